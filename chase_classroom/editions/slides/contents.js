// The list of a lecture's sittings, from which the presenter jumps to one.

/** What presenting.py has written down. A notebook that is shown in place has only its own tags. */
function planOf({ context, content }) {
  const { path } = context;
  const headings = content.widgets.filter(({ model }) => model.getMetadata("tags")?.includes("sitting"));
  const entry = (cell) => ({ file: path, cell: cell.model.id, title: sourceOf(cell).match(/[^#\s].*|$/)[0] });
  return context.model.getMetadata("talk") ?? { files: [path], sittings: headings.map(entry) };
}

/** Arrows or the clicker move through the list, Enter or a click chooses, and Esc leaves it. */
function offerSittings(sittings, current, choose) {
  const list = Object.assign(document.createElement("dialog"), { className: "chase-contents" });
  list.toggleAttribute("data-lm-suppress-shortcuts");
  for (const sitting of sittings) {
    const button = Object.assign(document.createElement("button"), { textContent: sitting.title });
    button.autofocus = sitting === current;
    button.onclick = () => {
      list.close();
      choose(sitting);
    };
    list.append(button);
  }
  list.onkeydown = (event) => {
    const way = event.key !== " " && (TURNS[event.key] ?? IDLE_TURNS[event.key]);
    if (!way) return;
    event.preventDefault();
    event.target[way > 0 ? "nextSibling" : "previousSibling"]?.focus();
  };
  list.onclose = () => list.remove();
  document.body.appendChild(list).showModal();
}
