// Says why the game cannot start or go on.

const QUIET_MS = 4000;
let fault;

function showFault(cause) {
  fault = cause;
  const box = document.getElementById("fault");
  box.hidden = !cause;
  for (const text of box.querySelectorAll("p")) text.hidden = text.id !== `fault-${cause}`;
}

export function fail(cause) {
  if (fault && fault !== "start") return;
  showFault(cause);
  document.querySelector("dialog[open]")?.close();
  document.getElementById("retry").focus();
}

// The start never gives up. It says that it has stalled, and takes that back if it goes on.
const startWatch = watchdog(() => fail("start"));
const hasArrived = (path) => performance.getEntriesByName(new URL(path, location.href)).length;
let quiet;

// PyScript's downloads show nothing until they end. So when none has ended for a while, this asks
// for the same file, to learn whether bytes are still coming. Browsers mostly share the two.
function listenIn() {
  const awaited = release.start.find((path) => !hasArrived(path));
  if (!awaited) return;
  request(awaited, "default", { heard: () => startWatch(loading()) })
    .then((response) => response.blob())
    .catch(() => {});
}

function heard() {
  clearTimeout(quiet);
  const waiting = loading() && !release.start.every(hasArrived);
  if (waiting) quiet = setTimeout(listenIn, QUIET_MS);
  startWatch(loading());
}

// Names what this browser lacks. One too old even to read this file is caught by notices.css.
function lack() {
  if (!window.DecompressionStream || !CSS.supports("height", "100dvh")) return "old";
  return typeof WebAssembly !== "object" && "wasm";
}

// In-app browsers put scripts of their own into the page, and those throw.
function noteError({ filename, reason, target }) {
  const ours = String(filename ?? target.src ?? reason?.stack).includes(
    new URL(".", import.meta.url).href,
  );
  if (ours) fail(loading() ? "start" : "crash");
}

// A file that came damaged would come the same from the browser's own cache.
async function retry() {
  const suspects = fault === "start" ? release.start.filter(hasArrived) : [];
  await Promise.allSettled(suspects.map(async (path) => (await request(path, "reload")).blob()));
  location.reload();
}

document.getElementById("retry").addEventListener("click", retry);
document.getElementById("fault-close").addEventListener("click", () => showFault());
addEventListener("error", noteError, true);
addEventListener("unhandledrejection", noteError);
