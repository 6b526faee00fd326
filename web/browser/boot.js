// What has to happen before Python is up: choose the language, fetch and start Python, and keep
// hold of whatever the player does in the meantime.

const release = JSON.parse(document.getElementById("release").textContent);
const loading = () => document.body.dataset.phase === "loading";
const advance = (share) => (document.getElementById("loading").value += share);
const catalogues = {};
const coming = {};
const written = [...document.querySelectorAll("[data-t]")];
const english = Object.fromEntries(written.map((node) => [node.dataset.t, node.textContent]));
let texts = {};
let files, fault, firstRuntime;

function showFault(cause) {
  fault = cause;
  const box = document.getElementById("fault");
  box.hidden = !cause;
  for (const text of box.querySelectorAll("p")) text.hidden = text.id !== `fault-${cause}`;
}

function fail(cause) {
  if (fault) return;
  showFault(cause);
  document.querySelector("dialog[open]")?.close();
  document.getElementById("retry").focus();
}

// The start never gives a download up: it says that it has stalled, and takes that back if it comes.
const startWatch = watchdog(() => fail("start"));
const heard = () => startWatch(!host.arrived);

function browserLanguage() {
  for (const tag of navigator.languages) {
    if (/^(zh|yue)\b/i.test(tag)) {
      return !/hans/i.test(tag) && /hant|-tw|-hk|-mo|^yue/i.test(tag) ? "zh-Hant" : "zh-Hans";
    }
    const base = tag.toLowerCase().split("-")[0];
    const known = { tl: "fil", in: "id" }[base] ?? base;
    if (known in release.locales) return known;
  }
  return "en";
}

// Python reads the link and the options properly later; this only saves showing English first.
function likelyLanguage() {
  try {
    const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
    return linked ?? JSON.parse(localStorage.getItem("bigtwo.options")).lang;
  } catch {
    return "auto";
  }
}

const resolve = (choice) => (Object.hasOwn(release.locales, choice) ? choice : browserLanguage());

async function fetchLanguage(choice) {
  const tag = resolve(choice);
  catalogues[tag] ??= {
    ...english,
    ...(await download(release.locales[tag], (file) => file.json())),
  };
  return tag;
}

function showLanguage(tag) {
  texts = catalogues[tag];
  if (document.documentElement.lang === tag) return;
  document.documentElement.lang = tag;
  for (const node of written) node.textContent = texts[node.dataset.t];
  for (const node of document.querySelectorAll("[data-t-label]")) {
    node.setAttribute("aria-label", texts[node.dataset.tLabel]);
  }
}

async function inflate(file) {
  const stream = file.body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Whoever asks for a file that is already on its way shares that download.
const unpacked = (path) =>
  (coming[path] ??= download(path, path.endsWith(".bin") ? inflate : undefined).finally(
    () => delete coming[path],
  ));

// A file is the only way for bytes to reach Python. It reads them far sooner if it knows the size.
function write(path, bytes) {
  files.writeFile(path, bytes);
  return bytes.length;
}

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
  download: unpacked,
  installOffer: false,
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

// notices.css knows a browser that is too old even to read this file.
function lack() {
  if (!window.DecompressionStream || !CSS.supports("height", "100dvh")) return "old";
  return typeof WebAssembly !== "object" && "wasm";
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
  const archive = () => download(release.archives.start, inflate, heard);
  // A preload would be sooner, but WebKit then fetches it twice. From the cache it comes untouched,
  // with the code that the browser has compiled for it.
  const offline = host.workers().controller;
  firstRuntime = offline ? fetch(release.runtime) : request(release.runtime, "default", heard);
  firstRuntime.catch(() => {}); // the loader will ask again
  // Unless it is cached, the archive waits: the runtime comes sooner alone, and the archive then
  // arrives while PyScript sets itself up.
  const cached = offline && archive();
  const worded = language.then(() => advance(0.25));
  const [pyscript, loader] = release.modules.map((path) => import(new URL(path, location.href)));
  const ready = pyscript.then(({ hooks }) => {
    advance(0.25);
    return new Promise((done) =>
      hooks.main.onReady.add(({ interpreter }) => {
        if (files) return; // it is called for each script, and the benchmarks add one
        files = interpreter.FS;
        // PyScript is about to import its own library, which is slow and which only Master needs.
        // This makes it look imported already, and index.html takes it back.
        interpreter.runPython("import sys; sys.modules['pyscript'] = sys");
        advance(0.3);
        done(cached || archive());
      }),
    );
  });
  const [bytes] = await Promise.all([ready, loader, worded]);
  host.arrived = true;
  heard();
  return write("/start", bytes);
}

// In-app browsers put scripts of their own into the page, and those throw.
function noteError({ filename, reason }) {
  const ours = String(filename ?? reason?.stack).includes(new URL(".", import.meta.url).href);
  if (ours) fail(loading() ? "start" : "crash");
}

document.getElementById("retry").addEventListener("click", () => location.reload());
document.addEventListener("click", keep);
document.addEventListener("change", keep);
addEventListener("error", noteError);
addEventListener("unhandledrejection", noteError);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or the browser may ask in the middle of a hand
  host.installOffer = event;
});
// It never rejects, since Python could not catch that.
host.started = new Promise((done) =>
  start().then(
    (size) => size && done(size),
    () => fail("start"),
  ),
);
