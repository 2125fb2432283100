// Runs a lesson, starts the deck, and turns the pages that cutting.js makes.

const TURNS = { PageDown: 1, PageUp: -1 }; // wherever the keyboard is
const IDLE_TURNS = { ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1 };
const WANTS_KEYS = ".jupyter-widgets, .cm-editor, input, textarea, select";
const SHARP_PLOTS = "%config InlineBackend.figure_formats = ['retina']";

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 30));
}

class Talk {
  constructor(app, panel) {
    this.app = app;
    this.panel = panel;
    this.notebook = panel.content;
    this.stage = panel.node.querySelector(".jp-WindowedPanel-viewport");
    this.footer = document.createElement("footer");
    this.footer.className = "chase-footer";
    this.place = { cell: this.notebook.widgets[0], part: 0 }; // a piece that has to stay in view
    this.page = [];
    this.step = []; // the pieces that the last turn brought into view
    this.edits = new Edits(this);
    panel.node.toggleAttribute("data-lecture", planOf(panel).files.length > 1);
    panel.node.append(this.footer, this.edits.tools);
  }

  get showing() {
    return this.panel.hasClass("jp-Deck");
  }

  async begin() {
    const { app, panel, notebook, stage } = this;
    this.running = true;
    notebook.activeCellIndex = Number(sessionStorage.getItem(panel.context.path)); // before a reload
    await app.commands.execute("deck:start");

    const soon = () => (this.frame ??= requestAnimationFrame(() => this.refit()));
    new ResizeObserver(() => stage.offsetHeight === this.height || soon()).observe(stage);
    const onStage = ({ target }) => target.closest(".jp-deck-mod-onscreen");
    const games = new MutationObserver((changes) => changes.some(onStage) && soon());
    games.observe(stage, { subtree: true, attributeFilter: ["data-connected"] });
    addEventListener("resize", soon);
    // What is clicked stays in view, even if it grows and the slide is cut anew.
    const hold = ({ target }) => {
      this.place = this.page.find(({ node }) => node.contains(target)) ?? this.place;
    };
    stage.addEventListener("pointerdown", hold, true);
    stage.addEventListener("toggle", () => this.showing && this.writeFooter(), true);
    notebook.activeCellChanged.connect(() => this.turning || soon());
    stage.addEventListener("keyup", ({ target }) => target.closest("[data-lines]") && soon());
    soon();
    this.runAll().finally(() => {
      this.running = false;
      soon();
    });
  }

  /** The pages can be turned meanwhile, as a kernel takes some seconds to start. */
  async runAll() {
    const { app, panel, notebook } = this;
    await panel.sessionContext.ready;
    const { kernel } = panel.sessionContext.session;
    await kernel.info;
    await until(() => app.shell.currentWidget === panel); // which the command acts on
    kernel.requestExecute({ code: SHARP_PLOTS, silent: true });
    const { activeCell } = notebook;
    const run = app.commands.execute("notebook:run-all-cells");
    this.activate(activeCell);
    await run;
  }

  /** Lay the slide out again, keeping in view whatever the presenter is working on. */
  refit() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    if (!this.showing) return;
    const { activeCell: cell, mode } = this.notebook;
    const held = this.page.find(({ node }) => node.contains(document.activeElement));
    if (mode === "edit") {
      const { line } = cell.editor.getCursorPosition();
      this.place = piecesOf(cell).find(({ to }) => !(to <= line)) ?? this.place;
    } else if (held) this.place = held;
    else if (cell !== this.place.cell && !this.step.some((piece) => piece.cell === cell)) {
      this.place = this.page.find((piece) => piece.cell === cell) ?? { cell, part: 0 };
    }
    this.layOut();
    this.giveKeysToGame();
  }

  /** A game takes the arrow keys when it comes into view, which may be long after its slide. */
  giveKeysToGame() {
    const views = this.step.map(({ node }) => node.querySelector(".chase-view[data-connected]"));
    const game = views.find(Boolean);
    if (game !== this.game && this.notebook.mode !== "edit") game?.focus({ preventScroll: true });
    this.game = game;
  }

  layOut() {
    const { widgets } = this.notebook;
    const cells = widgets.filter((cell) => cell.hasClass("jp-deck-mod-onscreen"));
    const slide = new Slide(this.stage, cells);
    const reached = ({ cell, part }) =>
      (widgets.indexOf(cell) - widgets.indexOf(this.place.cell) || part - this.place.part) <= 0;
    const piece = slide.pieces.findLast(reached) ?? slide.pieces[0];
    this.steps = slide.pages.flatMap(stepsOf);
    this.step = this.steps.find((step) => step.includes(piece)) ?? [];
    this.page = slide.pages.find((page) => page.includes(piece)) ?? [];
    slide.show(this.page);
    // An editor only guesses at lines that it has not drawn, and moves once it has drawn them.
    requestAnimationFrame(() => requestAnimationFrame(() => windTo(this.page)));
    this.height = this.stage.offsetHeight;
    this.notebook.outerNode.scrollTop = 0;
    this.first = widgets.indexOf(cells[0]);
    this.last = widgets.indexOf(cells.at(-1));
    this.writeFooter();
    this.edits.offerTools();
    sessionStorage.setItem(this.panel.context.path, this.notebook.activeCellIndex);
  }

  writeFooter() {
    const { widgets } = this.notebook;
    const count = (cells) => cells.filter((cell) => typeOf(cell) === "slide").length;
    const sofar = widgets.slice(0, this.first + 1).filter((cell) => typeOf(cell) !== "skip");
    const headings = sofar.flatMap(({ node }) => [...node.querySelectorAll("h1, h2")]);
    const turns = (steps) => steps.length + steps.flatMap(foldsOf).length;
    const before = turns(this.steps.slice(0, this.steps.indexOf(this.step)));
    const opened = foldsOf(this.step).filter((fold) => fold.open).length;
    const step = turns(this.steps) > 1 ? `.${before + opened + 1}` : "";
    const title = this.running ? "Running the lesson…" : headings.at(-1)?.textContent;
    const number = `${count(sofar)}${step} / ${count(widgets)}`;
    this.footer.textContent = `${number} · ${title?.replace("¶", "") ?? ""}`;
    this.footer.dataset.running = this.running;
  }

  /** Go one step on (1) or back (-1). Unfolding an answer is a step too. */
  turn(way) {
    const { notebook } = this;
    if (this.frame || this.running || notebook.mode === "edit") this.refit();
    const folds = foldsOf(this.step).filter(({ open }) => open === way < 0);
    if (folds.length) {
      folds.at(way > 0 ? 0 : -1).open = way > 0;
      return this.writeFooter();
    }
    const shown = (cell) => typeOf(cell) !== "skip";
    const step = this.steps[this.steps.indexOf(this.step) + way];
    const cell =
      way > 0
        ? notebook.widgets.slice(this.last + 1).find(shown)
        : notebook.widgets.slice(0, this.first).findLast(shown);
    const { files } = planOf(this.panel);
    const file = files[files.indexOf(this.panel.context.path) + way];
    if (step || cell) this.goTo(step?.[0] ?? { cell, part: way > 0 ? 0 : Infinity });
    else if (file) this.leaveFor(file, (cells) => cells.at(way > 0 ? 0 : -1));
  }

  goTo(place) {
    this.notebook.mode = "command";
    this.place = place;
    this.activate(place.cell);
    this.layOut();
    this.activate(this.step.at(-1)?.cell ?? place.cell); // the deck shows fragments up to it
    this.notebook.activeCell.node.focus({ preventScroll: true });
    this.game = null;
    this.giveKeysToGame();
  }

  activate(cell) {
    this.turning = true;
    this.notebook.deselectAll();
    this.notebook.activeCellIndex = this.notebook.widgets.indexOf(cell);
    this.turning = false;
  }

  /** Run from a cell to the end of this slide. Stay at `place`, unless a cell has `news` to show. */
  async runFrom(cell, place = this.place, news = hasFailed) {
    const { notebook, first, last } = this;
    const cells = notebook.widgets.slice(notebook.widgets.indexOf(cell), last + 1);
    this.activate(cell);
    notebook.extendContiguousSelectionTo(last);
    const run = this.app.commands.execute("notebook:run-cell");
    this.goTo(place);
    await run;
    this.refit();
    const found = cells.filter((cell) => typeOf(cell) !== "skip").find(news);
    if (!found || !this.showing || this.first !== first) return;
    this.goTo(hasCrashed(found) ? { cell: found, part: Infinity } : outputPlace(found));
  }

  /** Run the active cell and those after it on its slide. Show its output, or its check's verdict. */
  runActive() {
    const cell = this.notebook.activeCell;
    const isAnswer = cell.model.getMetadata("tags")?.some((tag) => tag.startsWith("exercise:"));
    this.runFrom(cell, outputPlace(cell), (c) => hasFailed(c) || (isAnswer && verdictOf(c)));
  }

  offerContents() {
    const { sittings } = planOf(this.panel);
    const sofar = this.notebook.widgets.slice(0, this.last + 1).map(({ model }) => model.id);
    const own = sittings.filter(({ file }) => file === this.panel.context.path);
    const current = own.findLast(({ cell }) => sofar.includes(cell)) ?? own[0];
    if (sittings.length) offerSittings(sittings, current, (sitting) => this.jump(sitting));
  }

  /** A lesson's first sitting begins with its title. */
  jump({ file, cell }) {
    const first = planOf(this.panel).sittings.find((sitting) => sitting.file === file);
    this.leaveFor(file, (cells) => cells.find(({ model }) => cell !== first.cell && model.id === cell));
  }

  /** Go to a file of the lecture: to the cell that `pick` finds among those shown, or the first. */
  async leaveFor(path, pick) {
    const panel = await this.app.commands.execute("docmanager:open", { path });
    const talk = await talkOf(this.app, panel);
    await until(() => talk.showing);
    const cells = talk.notebook.widgets.filter((cell) => typeOf(cell) !== "skip");
    talk.goTo({ cell: pick(cells) ?? cells[0], part: 0 });
  }

  /** Act on a key, and say whether to keep it from JupyterLab. */
  hear({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey || target.closest("dialog, .jp-Dialog, .jp-ModalCommandPalette")) {
      return false;
    }
    const idle = !target.closest(WANTS_KEYS) && !(key === " " && target.matches("summary"));
    const way = TURNS[key] ?? (idle ? IDLE_TURNS[key] : 0);
    if (way) this.turn(key === " " && shiftKey ? -1 : way);
    else if (key === "Home" && !target.closest(".cm-editor, input, textarea")) this.offerContents();
    else if (key === "Enter" && shiftKey) this.runActive();
    else return idle && key.length === 1; // a stray letter would add, delete or change cells
    return true;
  }
}

/** A page comes into view in steps: each fragment begins one. */
function stepsOf(page) {
  const steps = [];
  for (const piece of page) {
    if (!steps.length || (piece.part === 0 && typeOf(piece.cell) === "fragment")) steps.push([]);
    steps.at(-1).push(piece);
  }
  return steps;
}

/** The answers that a clicker unfolds, in order. Of a prediction, that is the right one alone. */
function foldsOf(step) {
  const folds = step.flatMap(({ node }) =>
    node.matches("details") ? [node] : [...node.querySelectorAll("details")],
  );
  const wrong = (fold) => fold.querySelector("summary + div > b")?.textContent.startsWith("✗");
  const apart = ".chase-view, .jp-OutputArea:has(.chase-picked)";
  return folds.filter((fold) => !wrong(fold) && !fold.closest(apart));
}

const talks = new WeakMap(); // by panel, once begun
const beginnings = new WeakMap();

/** The talk in a notebook's panel. It is begun when it is first asked for. */
function talkOf(app, panel) {
  const begin = async () => {
    await Promise.all([panel.context.ready, panel.revealed]);
    talks.set(panel, new Talk(app, panel));
    await talks.get(panel).begin();
    return talks.get(panel);
  };
  if (!beginnings.has(panel)) beginnings.set(panel, begin());
  return beginnings.get(panel);
}

async function presentEachLesson() {
  await until(() => window.jupyterapp);
  const app = window.jupyterapp;
  await app.restored;
  const open = () => {
    const panel = app.shell.currentWidget;
    if (panel?.content?.outerNode) talkOf(app, panel);
    // The deck rubs out the style by which JupyterLab hides the tab that has been left.
    for (const tab of app.shell.widgets("main")) tab.node.toggleAttribute("data-left", tab !== panel);
  };
  app.shell.currentChanged.connect(open);
  open();

  const takeOver = (type, act) => {
    const listener = (event) => {
      const talk = talks.get(app.shell.currentWidget);
      if (!talk?.showing || !act(talk, event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, listener, true);
  };
  takeOver("keydown", (talk, event) => talk.hear(event));
  // The deck's own arrows go by cells, and know nothing of pages.
  takeOver("click", (talk, { target }) => {
    const arrow = target.closest(".jp-deck-mod-direction-forward, .jp-deck-mod-direction-back");
    if (arrow) talk.turn(arrow.matches(".jp-deck-mod-direction-back") ? -1 : 1);
    return arrow;
  });
}

presentEachLesson();
