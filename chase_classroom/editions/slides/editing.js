// The buttons for code that is typed on a slide. Each is shown only while it has something to do.

const isCode = (cell) => cell.model.type === "code";
const isRunning = (cell) => cell.model.executionState === "running";
const outputsOf = ({ model }) => model.outputs?.toJSON() ?? [];
const hasCrashed = (cell) => outputsOf(cell).at(-1)?.output_type === "error";
const verdictOf = (cell) => outputsOf(cell).map((o) => o.metadata?.chase?.status).find(Boolean);
const hasFailed = (cell) => hasCrashed(cell) || verdictOf(cell) === "failed";
const outputPlace = (cell) => ({ cell, part: piecesOf(cell).filter(({ input }) => input).length });

class Edits {
  constructor(talk) {
    this.talk = talk;
    this.cells = [...talk.notebook.widgets];
    this.originals = new Map(this.cells.map((cell) => [cell, sourceOf(cell)]));
    this.edited = []; // the cells that have been typed in, the latest last
    this.tools = Object.assign(document.createElement("div"), { className: "chase-tools" });
    this.buttons = {
      stop: this.button("Stop", () => talk.panel.sessionContext.session.kernel.interrupt()),
      run: this.button("Run from the edit to here", () => talk.runFrom(this.firstToRun())),
      restore: this.button("Restore the cell", () => this.restore(this.toRestore())),
    };
    for (const cell of this.cells) {
      cell.model.sharedModel.changed.connect((_, { sourceChange }) => {
        if (sourceChange) this.edited = [...this.edited.filter((other) => other !== cell), cell];
        this.frame ??= requestAnimationFrame(() => this.offerTools());
      });
    }
  }

  button(textContent, onclick) {
    const button = Object.assign(document.createElement("button"), { textContent, onclick });
    button.onmousedown = (event) => event.preventDefault(); // the keyboard stays where it is
    return this.tools.appendChild(button);
  }

  offerTools() {
    this.frame = null;
    const busy = this.cells.some(isRunning);
    this.buttons.stop.hidden = !busy;
    this.buttons.run.hidden = busy || !this.firstToRun();
    this.buttons.restore.hidden = busy || !this.toRestore();
  }

  /** The latest edit, or an earlier cell that has yet to run as it now stands. */
  firstToRun() {
    const sofar = this.talk.notebook.widgets.slice(0, this.talk.last + 1).filter(isCode);
    const latest = this.latestIn(sofar);
    const unrun = ({ model }) => model.isDirty || !model.executionCount;
    return sofar.find((cell) => cell === latest || (sourceOf(cell).trim() && unrun(cell)));
  }

  /** The latest change on this slide, or else the latest before it. */
  toRestore() {
    const { notebook, first, last } = this.talk;
    const sofar = notebook.widgets.slice(0, last + 1);
    return this.latestIn(sofar.slice(first)) ?? this.latestIn(sofar);
  }

  restore(cell) {
    cell.model.sharedModel.setSource(this.originals.get(cell));
    this.talk.runFrom(cell);
  }

  latestIn(cells) {
    const changed = (cell) => sourceOf(cell) !== this.originals.get(cell);
    return this.edited.findLast((cell) => cells.includes(cell) && changed(cell));
  }
}
