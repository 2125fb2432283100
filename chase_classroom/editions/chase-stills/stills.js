// A JupyterLab extension for games that are not running, and for lessons that are updated while
// they are open. It is plain JavaScript, with nothing to build, and never edits a notebook.
(() => {
  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const NO_KEYS = "A picture cannot be steered. Esc gives the keys back to JupyterLab.";
  const DUE = "has a new edition. Save, and run chase update in a terminal. Your work is kept.";
  const RELOADED = "has been updated. Run your sitting's cells again, from its first.";
  const SAVED = "had unsaved work. It is saved now. Run chase update again.";
  const COPY = "chase-stills:copy";
  const HAS_PICTURE = ".jp-Notebook:not(.jp-Deck *) .jp-OutputArea:has(img, canvas)";
  const THEIR_CANVAS = "canvas:not(.chase-view *)"; // made by a notebook itself, with ipycanvas
  const TAKES_KEYS = `.chase-view[data-connected], ${THEIR_CANVAS}, .cm-editor, input, textarea, select`;

  function say(node, text) {
    const line = document.createElement("p");
    Object.assign(line, { className: "chase-still-note", textContent: text });
    line.style = "margin: 4px 0; font-style: italic; color: var(--jp-content-font-color1)";
    node.append(line);
  }

  /** Only the page knows which widgets are dead: a notebook may have a kernel, but a new one. */
  function showStills(app) {
    for (const panel of app.shell.widgets("main")) {
      for (const { outputArea } of panel.content?.widgets ?? []) {
        outputArea?.widgets.forEach(({ node }, n) => showStill(node, outputArea.model.get(n)));
      }
    }
  }

  function showStill(row, output) {
    const node = output?.data[WIDGET] && row.querySelector(".jp-OutputArea-output");
    if (!node || node.querySelector(".chase-still-note")) return;
    const png = output.data["image/png"];
    if (node.firstChild?.data?.startsWith("Error displaying widget")) {
      node.replaceChildren();
      if (!png) return say(node, "To see this again, run this cell.");
      const picture = Object.assign(new Image(), { alt: output.data["text/plain"] });
      picture.src = `data:image/png;base64,${png}`;
      picture.style = `max-width: 100%; width: ${output.metadata["image/png"]?.width}px`;
      node.append(picture);
    } else if (node.dataset.mimeType !== "image/png") return; // as in a notebook not trusted
    const words = output.data["text/plain"];
    if (!/^<.*>$/s.test(words)) say(node, words); // a view's picture says by itself what to do
  }

  /**
   * JupyterLab shows no widget in a notebook that has outputs from elsewhere, as a lesson has
   * until all of it is run. A cell whose widget lives in this kernel was run here, so it is safe.
   */
  async function trustWhatRanHere(context) {
    const { sessionContext } = context;
    await Promise.all([context.ready, sessionContext.ready]);
    const reply = await sessionContext.session?.kernel?.requestCommInfo({});
    const isAlive = ({ data }) => Object.hasOwn(reply?.content.comms ?? {}, data?.[WIDGET]?.model_id);
    for (const cell of context.model.cells) {
      if (!cell.trusted && cell.outputs?.toJSON().some(isAlive)) cell.trusted = true;
    }
  }

  /** After a click on a picture, steering would add cells (a), delete them (d d) and so on. */
  function keepKeysFromCells() {
    let clicked = null;
    addEventListener("pointerdown", ({ target }) => (clicked = target.closest(HAS_PICTURE)), true);
    const hear = (event) => {
      const { key, target } = event;
      if (["Escape", "Enter", "Tab"].includes(key)) clicked = null;
      if (!clicked || !target.closest(".jp-Notebook") || target.closest(TAKES_KEYS)) return;
      if (event.ctrlKey || event.metaKey || event.altKey || !/^(.|Arrow\w+)$/u.test(key)) return;
      if (key === " " && target.matches("summary, button")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const picture = clicked.querySelector(".jp-OutputArea-output:has(img, canvas)");
      if (picture && !picture.textContent.includes(NO_KEYS)) say(picture, NO_KEYS);
    };
    addEventListener("keydown", hear, true);
  }

  /** The file, if `chase update` has rewritten it and nobody has saved it since. */
  async function updatedFile(app, context) {
    const get = (content) => app.serviceManager.contents.get(context.path, { content, hash: true });
    const known = context.contentsModel;
    // An update keeps a file's time, and any save would change it.
    const isRewritten = (f) => f.hash !== known.hash && f.last_modified === known.last_modified;
    if (!known?.hash || !isRewritten(await get(false))) return null;
    const file = await get(true);
    return isRewritten(file) && file.content.metadata.chase?.edition ? file : null;
  }

  /** JupyterLab would ask whether to overwrite or reload, and reloading loses unsaved work. */
  function followUpdates(app, context) {
    const save = context.save.bind(context);
    const tell = (words, type, actions = []) => {
      const [message, options] = [`${context.path} ${words}`, { autoClose: false, actions }];
      app.commands.execute("apputils:notify", { message, type, options });
    };
    async function catchUp() {
      const file = await updatedFile(app, context).catch(() => null);
      if (!file) return;
      if (context.model.dirty) {
        // The old edition goes back with the work in it, so the next update can merge the two.
        context._updateContentsModel(file);
        await save();
        return tell(SAVED, "warning");
      }
      const panels = [...app.shell.widgets("main")].filter((panel) => panel.context === context);
      const freeze = (inert) => panels.forEach(({ node }) => (node.inert = inert));
      freeze(true); // what was typed while the file is on its way would be lost
      await context.revert().finally(() => freeze(false));
      tell(RELOADED, "success");
    }
    context.ready.then(() => {
      const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
      const { due, command } = JSON.parse(config.chase ?? "{}"); // as `chase lab` found the folder
      const edition = context.model.getMetadata("chase")?.edition ?? "";
      if (due?.[context.path] !== edition) return;
      tell(DUE, "info", [{ label: "Copy the command", commandId: COPY, args: { command } }]);
    });
    let queue = Promise.resolve();
    const inTurn = (work) => (queue = queue.catch(() => {}).then(work));
    context.save = () => inTurn(() => catchUp().then(save));
    return () => inTurn(catchUp);
  }

  function watchForUpdates(app) {
    app.commands.addCommand(COPY, { execute: (args) => navigator.clipboard.writeText(args.command) });
    const followed = new WeakMap();
    const open = () => [...app.shell.widgets("main")].map(({ context }) => context);
    // Asking only when the student comes back leaves an idle server idle.
    const look = () => new Set(open()).forEach((context) => followed.get(context)?.());
    addEventListener("focus", look);
    app.shell.currentChanged?.connect(look);
    return () => {
      for (const context of open()) {
        if (!context?.model.cells || context.model.collaborative || followed.has(context)) continue;
        followed.set(context, followUpdates(app, context));
        trustWhatRanHere(context);
      }
    };
  }

  function activate(app) {
    const followNewTabs = watchForUpdates(app);
    const changes = new MutationObserver(() => {
      showStills(app);
      followNewTabs();
    });
    changes.observe(document.body, { childList: true, subtree: true });
    keepKeysFromCells();
  }

  // What JupyterLab asks of a prebuilt extension's entry point.
  const plugin = { id: "chase-stills:plugin", autoStart: true, activate };
  (window._JUPYTERLAB ??= {})["chase-stills"] = { init() {}, get: async () => () => plugin };
})();
