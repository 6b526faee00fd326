// What has to happen before Python is up: choose the language, fetch and start Python, and keep
// hold of whatever the player does in the meantime.

const release = JSON.parse(document.getElementById("release").textContent);
const loading = () => document.body.dataset.phase === "loading";
const advance = (share) => (document.getElementById("loading").value += share);
const catalogues = {};
const written = [...document.querySelectorAll("[data-t]")];
const english = Object.fromEntries(written.map((node) => [node.dataset.t, node.textContent]));
let texts = {};
let files;

function fail(cause) {
  const fault = document.getElementById("fault");
  if (!fault.hidden) return;
  fault.hidden = document.getElementById(`fault-${cause}`).hidden = false;
  document.querySelector("dialog[open]")?.close();
  document.getElementById("retry").focus();
}

async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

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
  catalogues[tag] ??= { ...english, ...(await (await get(release.locales[tag])).json()) };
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

async function inflate(name) {
  const stream = (await get(release.archives[name])).body.pipeThrough(
    new DecompressionStream("deflate"),
  );
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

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
  get,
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
  install: async (name) => write(`/${name}`, await inflate(name)),
  writeFile: (path, buffer) => write(path, new Uint8Array(buffer)),
});

function keep(event) {
  const target = event.target.closest(event.type === "click" ? "[data-action]" : "[data-change]");
  if (!loading() || !target) return;
  host.early.push(target);
  if (event.type === "click") target.setAttribute("aria-busy", "true");
}

async function start() {
  const language = fetchLanguage(likelyLanguage())
    .catch(() => fetchLanguage("en"))
    .then(showLanguage);
  if (typeof WebAssembly !== "object") return language.finally(() => fail("wasm"));
  // Unless it is cached, the archive waits: the runtime comes sooner alone, and the archive then
  // arrives while PyScript sets itself up.
  const cached = host.workers().controller && inflate("start");
  const worded = language.then(() => advance(0.25));
  const { hooks } = await import(new URL(release.pyscript, location.href));
  advance(0.25);
  hooks.main.onReady.add(({ interpreter }) => {
    if (files) return; // it is called for each script, and the benchmarks add one
    files = interpreter.FS;
    // PyScript is about to import its own library, which is slow and which only Master needs.
    // This makes it look imported already, and index.html takes it back.
    interpreter.runPython("import sys; sys.modules['pyscript'] = sys");
    const installed = (cached || inflate("start")).then((bytes) => write("/start", bytes));
    // Never rejects: a failed download is left unhandled, so that it shows as a fault in starting.
    host.started = new Promise((done) => worded.then(() => installed).then(done));
    advance(0.3);
  });
  await worded;
}

document.getElementById("retry").addEventListener("click", () => location.reload());
document.addEventListener("click", keep);
document.addEventListener("change", keep);
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, () => fail(loading() ? "start" : "crash"));
}
setTimeout(() => loading() && fail("start"), 60_000); // a download that neither ends nor fails
start();
