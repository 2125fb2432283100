// The page's half of a CanvasView: what ipycanvas cannot do. It keeps game keys from JupyterLab
// while letting the ways out through, and tells Python when nobody is looking.

const WAYS_OUT = /^(Tab|Escape|PageUp|PageDown|F\d+)$/;
const TYPING = "textarea, input:not([type=checkbox]), [contenteditable=true]";
const MENU_KEYS = ["ArrowUp", "ArrowDown", " ", "Enter"];

function connect(model, root, signal) {
  const on = (target, type, listener, capture = false) =>
    target.addEventListener(type, listener, { signal, capture });
  const send = (event, more) => model.send({ event, ...more });
  const mine = (element) => element.closest(".chase-view") === root;
  const onCanvas = ({ target }) => target.matches(".chase-canvas") && mine(target);
  const takeFocus = () => root.focus({ preventScroll: true });

  // The view holds the focus, never its canvas, which would swallow every key.
  root.tabIndex = 0;
  root.setAttribute("role", "application");
  root.setAttribute("aria-label", model.get("label"));
  on(root, "focusin", (event) => {
    for (const canvas of root.querySelectorAll("canvas")) canvas.tabIndex = -1;
    if (event.target.matches("canvas") && mine(event.target)) takeFocus();
  });
  on(root, "click", ({ target, detail }) => {
    // Whoever tabbed to a button stays on it, unless it is one that is about to be hidden.
    if (!mine(target) || !(detail || target.closest(".chase-leaves"))) return;
    if (target.closest("button")) takeFocus();
    if (target.closest(".widget-checkbox")) setTimeout(takeFocus); // after its label has passed it on
  });
  // A game must not start with its player below the edge of the window.
  on(root, "click", (event) => {
    const mayStart = onCanvas(event) || event.target.closest(".chase-row > button");
    if (!mayStart || !root.matches(".chase-game") || !mine(event.target)) return;
    root.querySelector(".chase-canvas").scrollIntoView({ block: "nearest" });
  });
  on(root, "change", ({ target }) => target.matches("select") && mine(target) && takeFocus());
  let pointedAt = null; // a menu that is closed with no change says nothing, and keeps the focus
  on(root, "focusout", ({ target }) => target === pointedAt && (pointedAt = null));
  on(root, "pointerdown", ({ target }) => {
    pointedAt = target.closest(".widget-dropdown")?.querySelector("select");
    if (target.closest(".noUi-target") && mine(target)) setTimeout(takeFocus);
  });

  // The pad steers when the finger lands, so the click that comes when it lifts is dropped.
  const padButton = ({ target }) => mine(target) && target.closest(".chase-pad button");
  on(root, "pointerdown", (event) => {
    if (!padButton(event) || event.button) return;
    takeFocus();
    padButton(event).click();
  });
  const dropOnPad = (event) => {
    if (!padButton(event) || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click", "contextmenu"]) on(root, type, dropOnPad, true);

  const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;
  const isUndo = (event) =>
    isShortcut(event) && /^[zy]$/i.test(event.key) && model.get("undo") && !event.target.matches(TYPING);
  const isWayOut = (event) =>
    (isShortcut(event) && !isUndo(event)) || WAYS_OUT.test(event.key) || (event.key === "Enter" && event.shiftKey);
  // Jupyter Notebook 7 hears a key before the view does, so that steering with D, D would delete
  // the cell. The window hears it earlier still, and marks the view for as long as keys are ours.
  const claim = (event) => {
    if (root.contains(event.target)) root.toggleAttribute("data-lm-suppress-shortcuts", !isWayOut(event));
  };
  on(window, "keydown", claim, true);

  on(root, "keydown", (event) => {
    const { key, code, shiftKey: shift, target } = event;
    if (key === "Escape") root.closest(".jp-Cell")?.focus({ preventScroll: true });
    if (isWayOut(event)) return;
    event.stopPropagation();
    if (isUndo(event)) {
      event.preventDefault();
      return send("key", { key: /z/i.test(key) && !shift ? "undo" : "redo" });
    }
    const pressing = target.matches("button, input, summary") && [" ", "Enter"].includes(key);
    const sliding = target.matches(".noUi-handle") && key !== " ";
    const choosing = target.matches("select") && target !== pointedAt && MENU_KEYS.includes(key);
    if (pressing || sliding || choosing || target.matches(TYPING)) return;
    if (target.matches("select") && key.length === 1) takeFocus();
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow")) send("key", { key, code, shift });
  });

  // Only a game that asks which keys are held is told of those that come up.
  on(root, "keyup", ({ key, code }) => root.matches(".chase-holds") && send("release", { key, code }));

  // The browser remembers whether sound is on, for every view at once, and each game's best score.
  const onError = (error) => send("news", { error });
  const synth = new Synth({ store: "chase-notebook-muted", muted: true, onError });
  const tellSound = () => root.matches(".chase-game") && send("news", { muted: synth.muted });
  on(window, "chase-mute", tellSound);
  on(root, "click", ({ target }) => {
    if (!target.closest(".chase-mute")) return;
    synth.muted = !synth.muted;
    dispatchEvent(new Event("chase-mute"));
  });
  for (const type of ["pointerdown", "keydown"]) on(root, type, () => synth.wake(), true);
  const keepBest = ({ title, score }) => {
    const best = Math.max(score, Number(localStorage.getItem(`chase-best ${title}`) ?? score));
    localStorage.setItem(`chase-best ${title}`, best);
    send("news", { best });
  };

  // ipycanvas would report every move of the mouse, and stop the wheel from scrolling the page.
  // A drag that began elsewhere, on a slider perhaps, has to pass.
  let held = false;
  const hush = (event) => {
    if (event.target.matches("canvas") && (held || !event.buttons)) event.stopPropagation();
  };
  for (const type of ["mousemove", "mouseout", "wheel", "touchstart", "touchmove", "touchend"]) {
    on(root, type, hush, true);
  }
  on(root, "lostpointercapture", () => (held = false));
  let move = null;
  const point = (kind, { target, clientX, clientY }) => {
    const { left, top, width, height } = target.getBoundingClientRect();
    return { kind, x: (clientX - left) / width, y: (clientY - top) / height };
  };
  const sendMove = () => {
    if (move) send("mouse", move);
    move = null;
  };
  on(root, "pointerdown", (event) => {
    if (!onCanvas(event) || event.button) return;
    event.target.setPointerCapture(event.pointerId);
    held = true;
    takeFocus();
    send("mouse", point("down", event));
  });
  on(root, "pointermove", (event) => {
    if (!onCanvas(event) || !(held || model.get("hover"))) return;
    if (!move) setTimeout(sendMove, 30);
    move = point(held ? "drag" : "move", event);
  });
  on(root, "pointerup", (event) => {
    if (!onCanvas(event) || event.button) return;
    sendMove();
    send("mouse", point("up", event));
  });

  on(root, "focusout", (event) => root.contains(event.relatedTarget) || send("blur"));
  on(document, "visibilitychange", () => document.hidden && send("away"));
  let seen = false;
  const sight = new IntersectionObserver((changes) => {
    const now = changes.at(-1).isIntersecting;
    if (seen && !now) send("away");
    seen = now;
  });
  sight.observe(root);

  // A panel or an error that opens below the edge of the window would go unnoticed.
  let height = Infinity;
  const size = new ResizeObserver(() => {
    const grew = root.offsetHeight > height;
    height = root.offsetHeight;
    if (grew && !held && root.contains(document.activeElement)) {
      root.scrollIntoView({ block: "nearest" });
      root.querySelector(":scope > .chase-dismiss")?.scrollIntoView({ block: "nearest" });
    }
  });
  size.observe(root);

  // view.css narrows a canvas that is too tall for the window, and needs its shape for that.
  const measure = () => {
    for (const canvas of root.querySelectorAll(".chase-canvas")) {
      canvas.style.setProperty("--chase-aspect", canvas.width / canvas.height);
    }
  };
  const shapes = new MutationObserver(measure);
  shapes.observe(root, { subtree: true, childList: true, attributeFilter: ["width", "height", "class"] });
  measure();

  // Answering from an animation frame shows that the page is really painting.
  const hear = ({ ping, focus, sounds, hush, result }) => {
    if (hush) synth.hush();
    if (sounds) synth.play(sounds);
    if (result) keepBest(result);
    if (focus) takeFocus();
    if (ping) requestAnimationFrame(() => send("pong", { frame: ping }));
  };
  model.on("msg:custom", hear);
  signal.addEventListener("abort", () => {
    sight.disconnect();
    size.disconnect();
    shapes.disconnect();
    model.off("msg:custom", hear);
  });
  root.dataset.connected = "true";
  send("ready", { density: devicePixelRatio });
  tellSound();
}

// JupyterLab 4.7 keeps every connection to a widget for good, and the widget too, by way of the
// connection's listeners. So those of a closed widget are swapped for one that holds nothing.
function ignore() {}

async function releaseOnClose(manager, id) {
  const part = await manager.get_model(id);
  const { comm } = part;
  part.once("comm:close", () => {
    comm.on_msg(ignore);
    comm.on_close(ignore);
  });
}

export default {
  initialize({ model }) {
    model.on("msg:custom", ({ closing = [] }) => {
      // A page that was loaded later may not know them all.
      Promise.allSettled(closing.map((id) => releaseOnClose(model.widget_manager, id)));
    });
    model.send({ event: "hello" });
  },
  render({ model, el }) {
    const life = new AbortController();
    const attach = () => {
      const root = el.closest(".chase-view");
      if (life.signal.aborted) return;
      if (root) connect(model, root, life.signal);
      else setTimeout(attach, 20);
    };
    attach();
    return () => life.abort();
  },
};
