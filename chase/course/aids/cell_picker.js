function render({ model, el }) {
  const { before, after, left, top, width, height, cells, why } = model.get("puzzle");
  el.innerHTML = `<div style="position: relative; display: inline-block; line-height: 0">
    <img alt="A maze: click a cell" class="chase-picker" style="cursor: crosshair;
      max-width: 100%">
    <div style="position: absolute; box-sizing: border-box; pointer-events: none;
      border: 3px dashed white; border-radius: 50%; display: none"></div></div>
    <div aria-live="polite" style="color: var(--jp-content-font-color1)"></div>`;
  const image = el.querySelector("img"), ring = image.nextElementSibling;
  image.onload = () => (image.width = image.naturalWidth / 2);
  image.src = before;
  image.onclick = (event) => {
    const box = image.getBoundingClientRect();
    const x = Math.round(((event.clientX - box.left) / box.width - left) / width);
    const y = Math.round(((event.clientY - box.top) / box.height - top) / height);
    Object.assign(ring.style, {
      display: "block", width: `${100 * width}%`, height: `${100 * height}%`,
      left: `${100 * (left + (x - 0.5) * width)}%`, top: `${100 * (top + (y - 0.5) * height)}%`,
    });
    image.src = after;
    image.classList.add("chase-picked");
    const right = cells.some((cell) => cell[0] === x && cell[1] === y);
    el.lastElementChild.innerHTML = (right ? `<b>✓ Yes, (${x}, ${y}).</b> `
      : `<b>✗ Not (${x}, ${y}).</b> The answer is framed. `) + why;
  };
  const onToggle = ({ target }) => {  // "Just tell me" frames the answer too
    if (!target.closest(".jp-OutputArea")?.contains(el)) return;
    const wanted = target.open || image.matches(".chase-picked") ? after : before;
    if (image.src !== wanted) image.src = wanted;
  };
  document.addEventListener("toggle", onToggle, true);
  return () => document.removeEventListener("toggle", onToggle, true);
}
export default { render };
