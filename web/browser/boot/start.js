// Fetches and starts Python, and keeps hold of whatever the player does in the meantime.
// The build joins this folder into one script, boot.js, with this file last.

const release = JSON.parse(document.getElementById("release").textContent);
const loading = () => document.body.dataset.phase === "loading";
const advance = (share) => (document.getElementById("loading").value += share);
let firstRuntime;

// MicroPython cannot catch what JavaScript throws, and storage throws when blocked or full.
const orFalse =
  (action) =>
  (...values) => {
    try {
      return action(...values);
    } catch {
      return false;
    }
  };

// What Python calls.
const host = (window.bigtwoHost = {
  release,
  early: [],
  fail,
  request,
  handOver,
  isCached,
  download: unpacked,
  installOffer: false,
  // The browser's turn, so that the start screen answers. A start from the cache goes straight on.
  breathe: () =>
    !host.workers().controller && !document.hidden && new Promise((done) => setTimeout(done)),
  running: () => fault === "start" && showFault(),
  fetchLanguage,
  showLanguage,
  text: (key) => texts[key] ?? "",
  load: orFalse((kind, key) => window[kind].getItem(key)),
  save: orFalse((kind, key, text) => {
    if (typeof text === "string") window[kind].setItem(key, text);
    else window[kind].removeItem(key);
    return true;
  }),
  workers: orFalse(() => navigator.serviceWorker ?? false),
  install: async (name) => write(`/${name}`, await unpacked(release.archives[name])),
  // For MicroPython's loader, which asks again if the first will not compile.
  runtime() {
    const first = firstRuntime;
    firstRuntime = null;
    return first ?? request(release.runtime, "reload", heard);
  },
  writeFile: (path, buffer) => write(path, new Uint8Array(buffer)),
});

function keep(event) {
  const target = event.target.closest(event.type === "click" ? "[data-action]" : "[data-change]");
  if (!loading() || !target) return;
  host.early.push(target);
  if (event.type === "click") target.setAttribute("aria-busy", "true");
}

// PyScript puts code to install its Python library in front of a script. The build has left it out.
function skipLibrary(interpreter) {
  const run = interpreter.runPythonAsync;
  interpreter.runPythonAsync = (code) => {
    interpreter.runPythonAsync = run;
    return interpreter.runPythonAsync(code.split("del _pyscript\n")[1]);
  };
}

async function start() {
  // Nothing has been painted yet, so these two keep the start screen from shifting later.
  const lobby = document.getElementById("start");
  lobby.hidden = resolve(likelyLanguage()) !== "en";
  document.getElementById("resume").hidden = !host.load("localStorage", "bigtwo.match");
  const language = fetchLanguage(likelyLanguage())
    .catch(() => fetchLanguage("en"))
    .then(showLanguage)
    .finally(() => (lobby.hidden = false));
  if (lack()) return fail(lack());
  heard();
  const archive = () =>
    download(release.archives.start, (file) => inflate(spare(release.archives.start)(file)), heard);
  // A preload would be sooner, but WebKit then fetches it twice. From the cache it comes untouched,
  // with the code that the browser has compiled for it.
  const offline = host.workers().controller;
  firstRuntime = offline
    ? fetch(release.runtime)
    : request(release.runtime, "default", heard).then(spare(release.runtime));
  firstRuntime.catch(() => {}); // the loader will ask again
  // Unless it is cached, the archive waits: the runtime comes sooner alone, and the archive then
  // arrives while PyScript sets itself up.
  const cached = offline && archive();
  const worded = language.then(() => advance(0.25));
  const [pyscript, loader] = release.modules.map((path) => import(new URL(path, location.href)));
  const ready = pyscript.then(({ hooks }) => {
    // With no worker to run them, PyScript would still evaluate these from text, against the policy.
    for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
    advance(0.25);
    return new Promise((done) =>
      hooks.main.onReady.add(({ interpreter }) => {
        if (files) return; // it is called for each script, and the benchmarks add one
        files = interpreter.FS;
        skipLibrary(interpreter);
        advance(0.3);
        done(cached || archive());
        return host.breathe();
      }),
    );
  });
  const [bytes] = await Promise.all([ready, loader, worded]);
  host.arrived = true;
  heard();
  return write("/start", bytes);
}

document.addEventListener("click", keep);
document.addEventListener("change", keep);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or the browser may ask in the middle of a hand
  host.installOffer = event;
});
// It never rejects, since Python could not catch that.
host.started = new Promise((done) =>
  start().then(
    (size) => size && done(size),
    (error) => {
      damaged = error instanceof SyntaxError;
      fail(lack() || "start");
    },
  ),
);
