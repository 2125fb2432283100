// The third painter of chase.view.shapes. A shape arrives as its kind, then its fields in order.

const BACKGROUND = "#0b0d1f";
const FONT = "bold 100px DejaVu Sans Mono, Menlo, Consolas, monospace";
const EMOJI = "'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', sans-serif";
const sprites = new Map(), images = new Map();
let onImageLoaded;

function sheet(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas.getContext("2d"));
  return canvas;
}

// A function that gives something to paint, for a height in pixels; or nothing, until it is loaded.
function imageOf({ png, rows, colors, emoji }) {
  if (png) {
    const image = Object.assign(new Image(), { onload: onImageLoaded });
    image.src = `data:image/png;base64,${png}`;
    return () => image.naturalWidth && image;
  }
  if (emoji) {
    const sizes = {}; // letters are slow to paint, and copies of them are quick
    return (pixels) => {
      const size = Math.min(1024, Math.ceil(pixels / 4) * 4 || 4);
      return (sizes[size] ??= sheet(size, size, (pen) => {
        Object.assign(pen, { font: `${0.8 * size}px ${EMOJI}`, textAlign: "center", fillStyle: "#f2f4ff" });
        const ink = pen.measureText(emoji); // each font has its own idea of the middle
        pen.fillText(emoji, size / 2, (size + ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
      }));
    };
  }
  const palette = new Map(colors), letters = rows.map((row) => [...row]);
  const art = sheet(Math.max(...letters.map((row) => row.length)), rows.length, (pen) => {
    letters.forEach((row, y) => row.forEach((letter, x) => {
      if (palette.has(letter)) Object.assign(pen, { fillStyle: palette.get(letter) }).fillRect(x, y, 1, 1);
    }));
  });
  return () => art;
}

function finish(pen, color, line) {
  if (line) Object.assign(pen, { strokeStyle: color, lineWidth: line }).stroke();
  else Object.assign(pen, { fillStyle: color }).fill();
}

function trace(pen, points) {
  points.forEach(([x, y], index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
}

function disc(pen, x, y, radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

const KINDS = {
  Circle: (pen, x, y, radius, color, line) => (disc(pen, x, y, radius), finish(pen, color, line)),
  Rect(pen, x, y, width, height, color, line) {
    const seam = line ? 0 : 0.5 / pen.scaled; // or squares that abut show a hairline
    pen.rect(x - seam, y - seam, width + 2 * seam, height + 2 * seam);
    finish(pen, color, line);
  },
  Polygon: (pen, points, color) => (trace(pen, points), finish(pen, color)),
  Lines(pen, paths, color, line, dashed) {
    paths.forEach((path) => trace(pen, path));
    pen.setLineDash(dashed ? [2.5 * line] : []);
    finish(pen, color, line || 0.01);
    pen.setLineDash([]);
  },
  Dots(pen, points, radius, color) {
    points.forEach(([x, y]) => disc(pen, x, y, radius));
    finish(pen, color);
  },
  Tiles(pen, cells, colors, size) {
    cells.forEach(([x, y], index) => {
      const color = typeof colors === "string" ? colors : colors[index];
      draw(pen, [["Rect", x - size / 2, y - size / 2, size, size, color]]);
    });
  },
  Text(pen, x, y, text, color, size, align) {
    pen.save();
    pen.transform(size / 100, 0, 0, size / 100, x, y);
    Object.assign(pen, { font: FONT, fillStyle: color, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, 0, 0);
    pen.restore();
  },
  Sprite(pen, x, y, number, art) {
    if (art) sprites.set(number, art);
    KINDS.Group(pen, sprites.get(number), x, y);
  },
  Stamp(pen, x, y, width, height, angle, flip, key, data) {
    if (data && !images.has(key)) images.set(key, imageOf(data));
    const pixels = height * pen.scaled, image = images.get(key)(pixels);
    if (!image) return;
    pen.imageSmoothingEnabled = pixels <= image.height; // pixel art keeps its corners
    if (!angle && !flip) return pen.drawImage(image, x - width / 2, y - height / 2, width, height);
    pen.save();
    pen.translate(x, y);
    pen.rotate((angle * Math.PI) / 180);
    if (flip) pen.scale(-1, 1);
    pen.drawImage(image, -width / 2, -height / 2, width, height);
    pen.restore();
  },
  Group(pen, shapes, x, y, clip) {
    pen.save();
    pen.translate(x, y);
    if (clip) pen.rect(...clip), pen.clip();
    draw(pen, shapes);
    pen.restore();
  },
};

function draw(pen, shapes) {
  for (const [kind, ...fields] of shapes) {
    pen.beginPath();
    KINDS[kind](pen, ...fields);
  }
}

// A layer that has stopped changing is kept on a canvas, with all that lies behind it.
class Painter {
  layers = [];
  kept = [];
  good = 0; // how many of those are up to date

  constructor(canvas) {
    this.canvas = canvas;
    onImageLoaded = () => this.repaint();
  }

  repaint() {
    if (this.box) this.show(this.box, this.layers);
  }

  show(box, changed) {
    let first = changed.findIndex(Boolean);
    changed.forEach((layer, depth) => layer && (this.layers[depth] = layer));
    const [, , width, height] = (this.box = box);
    const { canvas, kept } = this, room = canvas.parentElement;
    const fits = Math.min(room.clientWidth / width, room.clientHeight / height);
    this.scale = Math.max(1, Math.floor(fits * devicePixelRatio));
    const size = { width: Math.ceil(width * this.scale), height: Math.ceil(height * this.scale) };
    if (size.width !== canvas.width || size.height !== canvas.height) {
      Object.assign(canvas, size).style.width = `${size.width / devicePixelRatio}px`;
      first = 0;
    }
    if (first < 0) return;
    this.good = Math.min(this.good, first);
    for (; this.good < first; this.good++) {
      const copy = (kept[this.good] ??= document.createElement("canvas"));
      if (copy.width !== size.width || copy.height !== size.height) Object.assign(copy, size);
      this.paint(copy, this.good, this.good + 1);
    }
    this.paint(canvas, first);
  }

  paint(canvas, from, to) {
    const pen = canvas.getContext("2d", { alpha: false }), { scale, box: [left, top] } = this;
    pen.resetTransform();
    if (from) pen.drawImage(this.kept[from - 1], 0, 0);
    else Object.assign(pen, { fillStyle: BACKGROUND }).fillRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", scaled: scale });
    for (const layer of this.layers.slice(from, to)) draw(pen, layer);
  }

  pointAt({ clientX, clientY }) {
    const [left, top, width, height] = this.box;
    const seen = this.canvas.getBoundingClientRect();
    return [
      left + (width * (clientX - seen.left)) / seen.width,
      top + (height * (clientY - seen.top)) / seen.height,
    ];
  }
}
