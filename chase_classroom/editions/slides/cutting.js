// Cuts a slide into pages that fit, by trying them in the browser. A slide is a row of pieces:
// paragraphs, list items, table rows, code and outputs. A page shows a run of them, and hides the
// rest. The cells stay whole, so they can be edited and run.

const ROOM = { width: 1232, margins: 56 }; // of a page, on a screen of 1280 x 720
const TYPE_SCALES = [1.2, 1.1, 1, 0.95, 0.9];
const LECTURE_SCALES = [1.6, 1.4]; // for lecture text, which is short and read from afar
const COLUMNS = 100; // of code, across a page at scale 1
// Of pictures and games. They are snug to spare a thin page, and smaller only if alone too tall.
const ZOOM = { least: 0.4, snug: 0.7, most: 1.6 };
const THIN = 0.22; // the share of a page that about three lines fill
const MOST_LINES = 28; // a listing that is longer goes over several pages
const LINES_A_PIECE = 12;
const MOST_PRINTED = 120; // lines of one output; an endless loop may print a million
const WHOSE_ANSWER = /^(Using y?our `?\w+`?( from lesson .*|\.)\n?)+$/; // said for a student alone

const unit = () => Math.min(innerWidth / 1280, innerHeight / 720);
const roomHeight = () => innerHeight - ROOM.margins * unit();
const isDrawn = (page) => page.some(({ node }) => node.querySelector("img, canvas"));
const typeOf = (cell) => cell.model.getMetadata("slideshow")?.slide_type;
const sourceOf = (cell) => cell.model.sharedModel.getSource();
const columnsOf = (text) => Math.max(...text.split("\n").map((line) => line.length));

function piecesOf(cell) {
  const find = (selector) => cell.node.querySelector(selector);
  let pieces = [];
  const unread = !cell.rendered && cell.model.getMetadata("lecture") === "";
  cell.node.toggleAttribute("data-unread", unread);
  if (cell.rendered) pieces = blocksOf(find(".jp-RenderedMarkdown"));
  else if (!unread && !cell.inputHidden && find(".cm-scroller")) {
    pieces = linesOf(find(".cm-scroller"), sourceOf(cell)).map((run) => ({ ...run, input: true }));
  }
  if (cell.node.toggleAttribute("data-asks", Boolean(cell.model.getMetadata("prediction")))) {
    pieces.push({ node: cell.outputArea.node });
  } else {
    cell.outputArea?.widgets.forEach(({ node }, n) => {
      if (node.toggleAttribute("data-aside", WHOSE_ANSWER.test(node.textContent))) return;
      const error = node.toggleAttribute("data-error", cell.model.outputs.get(n)?.type === "error");
      const text = node.querySelector(":scope > :is(.jp-RenderedText, .jp-RenderedHTMLCommon)");
      pieces.push(...(text?.children.length && !error ? blocksOf(text) : [{ node, error }]));
    });
  }
  return pieces.map((piece, part) => ({ ...piece, cell, part }));
}

/** The piece after a rule, `---` in Markdown, is `ruled`: it begins a page. */
function blocksOf(parent) {
  return [...(parent?.children ?? [])].flatMap((node) =>
    piecesIn(node).map((piece, n) => ({ ...piece, ruled: !n && node.matches("hr + *") })),
  );
}

function piecesIn(node) {
  if (node.matches("ol")) [...node.children].forEach((li, n) => (li.value = node.start + n));
  if (node.matches("ul, ol, table, tbody")) return blocksOf(node);
  if (node.matches("pre")) return linesOf(node, node.textContent.trimEnd(), MOST_PRINTED);
  return node.matches("hr, thead, style, tr:first-child:not(:has(td))") ? [] : [{ node }];
}

/** A listing as one piece or, if it is long, as runs of lines that end at its blank lines. */
function linesOf(node, text, most) {
  const lines = text.split("\n", most);
  const whole = { node, columns: columnsOf(lines.join("\n")) };
  if (lines.length <= MOST_LINES) return [whole];
  const pieces = [];
  lines.forEach((line, n) => {
    const fresh = n === 0 || (line.trim() && !lines[n - 1].trim());
    if (fresh || n - pieces.at(-1).from === LINES_A_PIECE) pieces.push({ ...whole, from: n, fresh });
    pieces.at(-1).to = n + 1;
  });
  return pieces;
}

/** Bring a page's share of each long listing into its frame. */
function windTo(page) {
  for (const { node, from } of page.toReversed()) {
    if (from >= 0) node.scrollTop = from * parseFloat(getComputedStyle(node).lineHeight);
  }
}

/** How much it hurts to turn the page between two pieces. One more page costs 10. */
function costOfCut(before, after) {
  if (before.node.matches("h1, h2, h3, h4")) return 100;
  if (after.cell.model.getMetadata("prediction")) return 90; // it asks about what is before it
  if (before.node === after.node) return after.fresh ? 2 : 8;
  if (before.cell !== after.cell) {
    if (typeOf(after.cell) === "fragment") return 0;
    if (before.cell.rendered) return after.cell.rendered ? 0 : 2; // prose leads in to code
    return before.input ? 3 : 1;
  }
  if (after.error) return 50; // an error stays under the code that has to be mended
  if (after.node.matches("details")) return before.node.matches("details") ? 0 : 50;
  if (after.node.matches("tr")) return 12;
  return after.cell.rendered && !after.node.matches("li") ? 3 : 5;
}

class Slide {
  constructor(stage, cells) {
    this.stage = stage;
    this.cells = cells;
    this.pieces = cells.flatMap(piecesOf);
    for (const node of stage.querySelectorAll("[data-off], [data-lines]")) {
      delete node.dataset.off;
      delete node.dataset.lines;
    }
    const columns = this.pieces.map((piece) => piece.columns ?? 1);
    this.widestCode = Math.max(TYPE_SCALES.at(-1), COLUMNS / Math.max(1, ...columns));
    this.scale(TYPE_SCALES.at(-1), 1);
    this.beside = cells.filter((cell) => this.hasRoomBeside(cell));
    this.pages = this.unfolded(() => this.cut());
  }

  /** Show one page, as large as it can be. */
  show(page) {
    this.only(page);
    this.unfolded(() => {
      const fits = (type, zoom) => this.scale(type, zoom) <= 1;
      const drawn = isDrawn(page);
      const isLecture = this.cells.some(({ model }) => model.getMetadata("lecture"));
      const all = isLecture ? [...LECTURE_SCALES, ...TYPE_SCALES] : TYPE_SCALES;
      const scales = all.filter((scale) => scale <= 1 || !drawn); // pictures come first
      const type = scales.find((scale) => fits(scale, 1)) ?? scales.at(-1);
      let [low, high] = fits(type, 1) ? [1, ZOOM.most] : [ZOOM.least, 1];
      while (high - low > 0.02) {
        const middle = (low + high) / 2;
        if (fits(type, middle)) low = middle;
        else high = middle;
      }
      const spare = Math.max(0, 1 - this.scale(type, low));
      this.stage.style.setProperty("--above", `${0.4 * spare * roomHeight()}px`);
    });
    windTo(page);
  }

  /** The cheapest way to cut: few pages, evenly filled and none thin, turned at natural places. */
  cut() {
    const { pieces } = this;
    const best = [{ cost: 0, pages: [] }];
    for (let end = 1; end <= pieces.length; end++) {
      for (let start = end - 1; start >= 0; start--) {
        const page = pieces.slice(start, end);
        if (page.slice(1).some(({ ruled }) => ruled)) break;
        this.only(page);
        let filled = this.filled();
        const snug = filled > 1 && page.length > 1;
        if (snug && isDrawn(page)) {
          filled = this.scale(TYPE_SCALES.at(-1), ZOOM.snug);
          this.scale(TYPE_SCALES.at(-1), 1);
        }
        if (snug && filled > 1) break;
        const flaw = snug ? 20 : filled < THIN ? 60 : 0;
        const turn = start ? costOfCut(pieces[start - 1], pieces[start]) : 0;
        const cost = best[start].cost + 10 + turn + flaw + 6 * (1 - filled) ** 2;
        if (!(best[end]?.cost <= cost)) best[end] = { cost, pages: [...best[start].pages, page] };
      }
    }
    return best.at(-1).pages;
  }

  only(page) {
    const shown = new Set(page.flatMap(this.boxesOf));
    for (const box of this.pieces.flatMap(this.boxesOf)) {
      box.toggleAttribute("data-off", !shown.has(box));
    }
    for (const { node, to } of page.filter((piece) => piece.to)) {
      node.dataset.lines = "";
      node.style.setProperty("--lines", to - page.find((piece) => piece.node === node).from);
    }
    for (const cell of this.cells) {
      const own = page.filter((piece) => piece.cell === cell);
      const both = own.some(({ input }) => input) && own.some(({ input }) => !input);
      cell.node.toggleAttribute("data-beside", both && this.beside.includes(cell));
    }
  }

  /** A piece, and all that holds it up to its cell. */
  boxesOf({ node, cell }) {
    const boxes = [node];
    while (boxes.at(-1) !== cell.node) boxes.push(boxes.at(-1).parentElement);
    return boxes;
  }

  /** Whether a cell's picture fits to the right of its code. */
  hasRoomBeside(cell) {
    const picture = cell.node.querySelector(".jp-RenderedImage img");
    if (!picture || sourceOf(cell).split("\n").length < 4) return false;
    const width = Number(picture.getAttribute("width")) || picture.naturalWidth;
    const columns = columnsOf(sourceOf(cell));
    cell.node.style.setProperty("--columns", columns);
    return (columns + 4) / COLUMNS + width / ROOM.width <= 1;
  }

  /** Measure with every answer unfolded, so that unfolding one moves nothing off the page. */
  unfolded(measure) {
    const folded = this.cells.flatMap(({ node }) => [
      ...node.querySelectorAll(".jp-RenderedHTMLCommon details:not([open])"),
    ]);
    for (const details of folded) details.open = true;
    const result = measure();
    for (const details of folded) details.open = false;
    return result;
  }

  scale(type, zoom) {
    for (const { node } of this.cells) {
      node.style.setProperty("--type", type);
      node.style.setProperty("--code", Math.min(type, this.widestCode));
      node.style.setProperty("--zoom", zoom * unit());
      // A game's maze gives way before its controls do, as they have to be read.
      const game = zoom < 1 ? Math.min(1, zoom / ZOOM.snug) : Math.min(zoom, 1.25);
      node.style.setProperty("--game-zoom", game * unit());
      node.style.setProperty("--maze-zoom", Math.min(1, zoom / game));
    }
    return this.filled();
  }

  filled() {
    return this.stage.offsetHeight / roomHeight();
  }
}
