// The screens and the clock of a published game. The game itself is session.py, run by Pyodide.

const TICK = 1000 / 60, MOST_TICKS_OWED = 8, SWIPE = 20, PATIENCE = 45_000;
const RESULT_STAYS = 700; // ms in which the player's last frantic taps cannot start another game
const OFFLINE = "This game needs the internet, to fetch the Python that it runs on. " +
  "Check your connection, and load the page again.";

const part = (id) => document.getElementById(id);
const say = (id, text) => part(id).textContent === text || (part(id).textContent = text);
const body = document.body;
const { runtime, file, archive, identity } = JSON.parse(part("game").textContent);
const painter = new Painter(part("maze"));
const synth = new Synth({ store: "chase-page-muted", muted: false, onError: (words) => say("record", words) });
let session, report = {}, clock = 0, endedAt = -Infinity;
let mode = "loading"; // page.css lists the others

// Where a browser keeps nothing for this page, the best score lasts until the page is closed.
const best = {
  key: `chase-best ${identity}`, score: null, isNew: false,
  recall() {
    try {
      const kept = parseFloat(localStorage.getItem(this.key));
      if (kept > (this.score ?? -Infinity)) this.score = kept;
    } catch {}
  },
  offer(score) {
    this.recall(); // another tab may have done better
    this.isNew = Number.isFinite(score) && score > (this.score ?? 0);
    if (!this.isNew) return;
    this.score = score;
    try {
      localStorage.setItem(this.key, score);
    } catch {}
  },
};

function tell(action, ...values) {
  const [{ sounds = [], ...answer }, picture] = JSON.parse(session.do(action, ...values));
  report = { ...report, ...answer };
  if (picture) painter.show(...picture);
  if (sounds.length) synth.play(sounds);
  if (mode === "playing" && report.over) best.offer(report.score), (endedAt = performance.now());
  if (mode === "rewinding") show(mode);
  else if (mode !== "playing" || report.over || report.error) show(resting());
}

// The mode in which the game stands still at its latest tick.
function resting() {
  return report.error ? "broken" : report.over ? "over" : report.begun ? "paused" : "waiting";
}

const uses = (key) => report.controls.keys.includes(key);

// Screens

function show(next) {
  body.dataset.mode = mode = next;
  body.classList.toggle("titled", Boolean(report.titled));
  body.classList.toggle("won", Boolean(report.won));
  part("sound").setAttribute("aria-pressed", !synth.muted);
  part("pause").disabled = mode !== "playing";
  part("rewind").disabled = part("ask").disabled = !(report.begun || report.undo || mode === "playing");
  part("ask").hidden = !report.ghosts?.length;
  say("record", best.score === null ? "" : `Best ${best.score}`);
  if (mode === "rewinding") showPast();
  else if (mode !== "playing") showCard();
}

function showCard() {
  const touch = body.classList.contains("touch"), started = Boolean(report.ticks);
  const key = started && uses("space") ? "Enter" : "Space"; // a fire button must not wipe the result
  const [heading, button, prompt] = {
    waiting: [document.title, touch ? "Tap to play" : "Play", "Click, or press a key, to start"],
    paused: ["PAUSED", "Resume", "Press Space to go on"],
    over: [report.result, "Play again", `Press ${key} to play again`],
    broken: [started ? "The game has stopped" : "The game could not start", "Start again", ""],
  }[mode];
  const isNew = mode === "over" && best.isNew;
  say("heading", heading);
  say("play", button);
  say("prompt", touch ? "" : prompt);
  say("error", report.error);
  say("score", mode === "over" ? String(report.score ?? "") : "");
  say("best", isNew ? "New best!" : mode === "broken" ? "" : part("record").textContent);
  part("best").classList.toggle("new", isNew);
  part("choices").hidden = !started;
}

function showPast() {
  const [first, now, last] = report.ticks;
  Object.assign(part("slider"), { min: first, max: last, value: now });
  say("clock", `${(now / 60).toFixed(1)} s`);
  part("onwards").disabled = Boolean(report.error) || (report.over && now === last);
  part("undo").hidden = !report.undo;
  const ghosts = part("ghosts");
  if (ghosts.textContent !== report.ghosts.map(([, shown]) => shown).join("")) {
    ghosts.replaceChildren(...report.ghosts.map(([value, shown]) =>
      make("button", { value, onclick: () => tell("ask", value) }, shown)));
  }
  for (const each of ghosts.children) each.setAttribute("aria-pressed", each.value === report.asked);
  part("why").innerHTML = report.why || "Pick a ghost to ask why it turned."; // why.py escapes it
}

// What the player can do

function play() {
  if (mode === "over" && performance.now() - endedAt < RESULT_STAYS) return;
  if (mode === "broken") return restart();
  show("playing");
  tell("play");
  clock = performance.now() - TICK / 2; // half a tick's slack, so that each frame gets just one
}

const restart = () => tell("restart");

function pause() {
  if (mode !== "playing") return;
  synth.hush();
  mode = "paused";
  tell("pause");
}

function rewind() {
  pause();
  synth.hush();
  show("rewinding");
}

function leavePast() {
  mode = "paused";
  tell("look_at_present");
}

function keyDown(name) {
  const moves = WAYS.includes(name) || WASD.includes(name);
  if (mode === "waiting" || (mode === "paused" && moves)) play();
  if (mode === "playing") tell("key_down", name);
}

const keyUp = (name) => mode === "playing" && tell("key_up", name);

function onKey(event) {
  const { key, target } = event, name = nameOf(event), confirms = ["space", "enter"].includes(name);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (confirms && mode !== "playing" && target.matches("button:focus-visible")) return;
  if (key === "Escape") return mode === "rewinding" ? leavePast() : pause();
  if (!name && key.length > 1) return;
  event.preventDefault();
  const step = [-60, -1, 60, 1][Math.max(WAYS.indexOf(name), WASD.indexOf(name))];
  if (mode === "rewinding") return step && tell("seek", report.ticks[1] + step);
  if (event.repeat) return;
  if (mode === "playing") {
    if (name === "space" && !uses("space")) pause();
    else if (step || uses(name)) keyDown(name);
    else tell("press", event.shiftKey || key.length > 1 ? key : key.toLowerCase());
  } else if (step) keyDown(name);
  else if (mode === "over" && name === "space" && uses("space")) return;
  else if (mode === "waiting" || confirms) play();
}

function listenToStage() {
  let finger = null;
  part("stage").onpointerdown = (event) => {
    finger = event;
    if (mode === "rewinding") tell("point", ...painter.pointAt(event));
    else if (mode === "playing" && report.controls.clicks) tell("click", ...painter.pointAt(event));
  };
  part("stage").onclick = () => mode === "waiting" && play();
  part("stage").onpointermove = (event) => {
    if (!finger || !event.buttons || !report.controls.steers || mode === "paused") return;
    const dx = event.clientX - finger.clientX, dy = event.clientY - finger.clientY;
    if (event.pointerId !== finger.pointerId || Math.hypot(dx, dy) < SWIPE) return;
    finger = event;
    const way = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    keyDown(way);
    keyUp(way);
  };
}

function listen() {
  const [left, right] = hands(report.controls);
  part("left").append(...left);
  part("right").append(...right);
  part("legend").append(...legend(report.controls));
  for (const hand of ["left", "right"]) listenToThumbs(part(hand), keyDown, keyUp);
  listenToStage();

  // A phone lets sound begin only as a finger lifts.
  for (const kind of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(kind, () => synth.wake(), true);
  }
  addEventListener("keydown", onKey);
  addEventListener("keyup", (event) => nameOf(event) && keyUp(nameOf(event)));
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);
  // A button must not keep the focus, or Space would press it; but in an iframe, the page needs it.
  addEventListener("pointerdown", ({ pointerType }) => {
    window.focus();
    if (pointerType === "touch") body.classList.add("touch");
  });
  addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
  new ResizeObserver(() => painter.repaint()).observe(part("screen"));

  const actions = {
    play, restart, pause, onwards: play, done: leavePast, undo: () => tell("undo"),
    rewind: () => (mode === "rewinding" ? leavePast() : rewind()),
    ask: () => (rewind(), tell("ask_nearest")),
    sound: () => ((synth.muted = !synth.muted), synth.wake(), show(mode)),
  };
  for (const [id, action] of Object.entries(actions)) {
    part(id).onclick = (event) => (event.stopPropagation(), action());
  }
  part("slider").oninput = () => tell("seek", part("slider").valueAsNumber);
  requestAnimationFrame(frame);
}

function frame(now) {
  requestAnimationFrame(frame);
  const due = Math.floor((now - clock) / TICK);
  if (mode !== "playing" || due < 1) return;
  clock += due * TICK;
  tell("tick", Math.min(due, MOST_TICKS_OWED));
}

// Loading

function progress(step, words) {
  part("progress").value = step;
  say("prompt", words);
  return new Promise((done) => setTimeout(done, 20));
}

function giveUp(error) {
  report = { error };
  show("broken");
}

async function start() {
  body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  best.recall();
  const slow = setTimeout(() => say("prompt", "Still loading. Are you online?"), PATIENCE);
  addEventListener("unhandledrejection", () => mode === "loading" && giveUp(OFFLINE));
  try {
    window.python = await fetchPython(runtime, progress);
  } catch {
    return giveUp(OFFLINE);
  } finally {
    clearTimeout(slow);
  }
  await progress(4, "Starting the game…");
  session = window.session = startSession(window.python, archive, file);
  tell("open");
  if (report.ticks) listen();
}

start();
