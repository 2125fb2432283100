// The keys that a game uses, by the names that it knows them by: on a keyboard, and under thumbs.

const WAYS = ["up", "left", "down", "right"], WASD = ["w", "a", "s", "d"];
const NAMES = {
  ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right",
  KeyW: "w", KeyA: "a", KeyS: "s", KeyD: "d", " ": "space", Enter: "enter",
};
const CAPS = { up: "↑", left: "←", down: "↓", right: "→", space: "Space", enter: "Enter" };
const ARROW = '<svg viewBox="0 0 24 24"><path d="m12 7 7 9H5z"/></svg>';

const capOf = (name) => CAPS[name] ?? name.toUpperCase();

// WASD go by their place, so that they steer on a French keyboard too.
function nameOf({ code, key }) {
  return NAMES[code] ?? NAMES[key] ?? (/^[a-z0-9]$/i.test(key) ? key.toLowerCase() : "");
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function keyButton(name, label) {
  const button = make("button", { tabIndex: -1 }, capOf(name));
  button.dataset.key = name;
  button.setAttribute("aria-label", label);
  return button;
}

function pad(names, used, player = "") {
  const buttons = names.flatMap((name, index) => {
    if (!used.includes(name)) return [];
    const button = keyButton(name, `${player} ${WAYS[index]}`.trim());
    button.innerHTML = ARROW;
    button.style.cssText = `grid-area: ${WAYS[index]}; --turn: ${-90 * index}deg`;
    return [button];
  });
  const isFlat = !used.includes(names[0]) && !used.includes(names[2]);
  const element = make("div", { className: isFlat ? "pad flat" : "pad" }, ...buttons);
  element.dataset.player = player;
  return buttons.length ? [element] : [];
}

// What goes under the left thumb, and under the right.
function hands({ steers, second, keys }) {
  const others = keys.filter((key) => !WAYS.includes(key) && !(second && WASD.includes(key)));
  const buttons = others.map((key) => keyButton(key, capOf(key)));
  const first = pad(WAYS, steers ? WAYS : keys, second ? "P1" : "");
  return second ? [pad(WASD, WASD, "P2"), [...buttons, ...first]] : [first, buttons];
}

function legend({ steers, second, keys, clicks }) {
  const others = keys.filter((key) => !(steers && WAYS.includes(key)));
  return [
    [steers ? WAYS : [], second ? "player 1" : "steer"],
    [second ? WASD : [], "player 2"],
    [others.filter((key) => !(second && WASD.includes(key))), ""],
    [clicks ? ["Click"] : [], ""],
    [[keys.includes("space") ? "Esc" : "space"], "pause"],
  ].filter(([names]) => names.length).map(([names, use]) => {
    const caps = names.map((name) => make("kbd", {}, CAPS[name] ?? (name[1] ? name : capOf(name))));
    return make("span", {}, ...caps, ` ${use}`);
  });
}

// Each finger holds the button that it is on, and may slide to another.
function listenToThumbs(hand, down, up) {
  const held = new Map();
  function hold(finger, button) {
    const before = held.get(finger);
    if (button === before) return;
    button ? held.set(finger, button) : held.delete(finger);
    if (before) before.classList.remove("down"), up(before.dataset.key);
    if (button) button.classList.add("down"), down(button.dataset.key);
  }
  hand.onpointerdown = hand.onpointermove = ({ pointerId, buttons, clientX, clientY }) => {
    const button = document.elementFromPoint(clientX, clientY)?.closest("[data-key]");
    if (buttons && hand.contains(button ?? null)) hold(pointerId, button);
  };
  hand.onpointerup = hand.onpointercancel = hand.onpointerleave = (event) => hold(event.pointerId);
  hand.oncontextmenu = (event) => event.preventDefault(); // a long press is a held key
}
