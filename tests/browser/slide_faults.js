// What is wrong with the slide on screen, judged only by what the browser has laid out.
(least) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(`.jp-Deck .jp-deck-mod-onscreen ${selector}`)];
  const seen = (node) => node.checkVisibility({ visibilityProperty: true });
  const name = (node) => `${node.tagName}.${node.classList[0]} "${node.textContent.slice(0, 40)}"`;
  const unit = Math.min(innerWidth / 1280, innerHeight / 720);
  const floor = document.querySelector(".jp-Deck .chase-footer").getBoundingClientRect().top;
  const outer = document.querySelector(".jp-Deck .jp-WindowedPanel-outer");
  if (outer.scrollHeight > outer.clientHeight || outer.scrollWidth > outer.clientWidth) {
    faults.push("overflow: the slide scrolls");
  }

  const visible = all("*").filter((node) => seen(node) && !node.closest(".cm-layer, .cm-announced"));
  for (const node of visible) {
    const box = node.getBoundingClientRect();
    const style = getComputedStyle(node);
    if (!box.width || !box.height) continue;
    (window.shown ??= new WeakSet()).add(node);
    // The lines of a long listing that belong to its other pages lie outside it.
    const paged = node.closest("[data-lines]");
    const upright = (paged ?? node).getBoundingClientRect();
    if (upright.top < 0 || upright.bottom > floor + 1 || box.left < 0 || box.right > innerWidth) {
      faults.push(`overflow: ${name(node)} is off the slide`);
    }
    const wide = style.overflowX !== "visible" && node.scrollWidth > node.clientWidth + 2;
    const tall = style.overflowY !== "visible" && node.scrollHeight > node.clientHeight + 4;
    // A text box is there to be typed in, and may hold any amount.
    if ((wide || (tall && node !== paged)) && !node.matches("textarea, input")) {
      faults.push(`overflow: ${name(node)} is cut off ${wide ? "at the side" : "below"}`);
    }
    if ([...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim())) {
      const size = parseFloat(style.fontSize) * node.currentCSSZoom;
      const prose = node.matches(".jp-MarkdownOutput :is(p, li)") ? "prose" : "code";
      const kind = node.closest(".chase-view") ? "controls" : prose;
      if (size < least[kind] * unit - 0.01) faults.push(`small type: ${name(node)} is ${size} px`);
    }
  }

  for (const canvas of all("canvas").filter(seen)) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    if (pixels.every((pixel) => pixel === pixels[0])) faults.push("blank canvas");
  }
  for (const image of all("img").filter(seen)) {
    if (!image.naturalWidth || image.getBoundingClientRect().width < 100) faults.push("no picture");
  }

  const some = (selector) => visible.filter((node) => node.matches(selector));
  const heldBack = all(".jp-InputArea").some((node) => node.checkVisibility() && !seen(node));
  // Lecture text is short on purpose, so a heading with a line beneath it is a slide.
  const stated = jupyterapp.shell.currentWidget.content.widgets.some(
    ({ model, node }) =>
      model.getMetadata("lecture") && some("h3 + p").some((line) => node.contains(line)),
  );
  if (!heldBack && !stated && !some("img, canvas, h1, details, .jp-OutputArea-output").length) {
    const prose = some(".jp-MarkdownOutput").map((node) => node.innerText).join(" ");
    const lines = some(".cm-line").length + prose.length / 50;
    if (lines <= 2) faults.push(`thin: ${some(".jp-InputArea").map(name)}`);
  }
  for (const area of some(".jp-OutputArea").filter((node) => /Predict\./.test(node.textContent))) {
    if (area.querySelector("[data-off]")) faults.push(`split prediction: ${name(area)}`);
  }
  return faults;
}
