// Fetch Python, and start session.py in it.

const HEARTBEAT = 250, SIGINT = 2;

// Pyodide keeps looking in this for a signal. It expects memory that another thread writes, which
// needs headers that a file on disk cannot have. This one answers by the clock: see watchdog.py.
const heartbeat = {
  due: 0,
  get 0() {
    const now = Date.now();
    if (now < this.due) return 0;
    this.due = now + HEARTBEAT;
    return SIGINT;
  },
  set 0(taken) {},
};

async function fetchPython(runtime, progress) {
  await progress(1, "Loading, about 14 MB the first time…");
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  await progress(2, "Loading, about 14 MB the first time…");
  return loadPyodide({ indexURL: runtime });
}

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function startSession(python, archive, file) {
  python.unpackArchive(bytesOf(archive), "zip", { extractDir: "/page" });
  python.runPython("import sys; sys.path.append('/page/package')");
  const session = python.pyimport("chase.view.page.session").Session(`/page/${file}`);
  session.watchdog.listen();
  python.setInterruptBuffer(heartbeat);
  return session;
}
