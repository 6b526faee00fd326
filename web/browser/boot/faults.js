// Says why the game cannot start or go on.

let fault, damaged;

function showFault(cause) {
  fault = cause;
  const box = document.getElementById("fault");
  box.hidden = !cause;
  for (const text of box.querySelectorAll("p")) text.hidden = text.id !== `fault-${cause}`;
}

function fail(cause) {
  if (fault && fault !== "start") return;
  showFault(cause);
  document.querySelector("dialog[open]")?.close();
  document.getElementById("retry").focus();
}

// The start gives no download up: it says that it has stalled, and takes that back if it comes.
const startWatch = watchdog(() => fail("start"));
const heard = () => startWatch(!host.arrived);

// notices.css knows a browser that is too old even to read this file.
function lack() {
  if (!window.DecompressionStream || !CSS.supports("height", "100dvh")) return "old";
  return typeof WebAssembly !== "object" && "wasm";
}

// In-app browsers put scripts of their own into the page, and those throw.
function noteError({ filename, reason }) {
  const ours = String(filename ?? reason?.stack).includes(new URL(".", import.meta.url).href);
  if (ours) fail(loading() ? "start" : "crash");
}

// A script that came damaged would come the same from the browser's own cache.
async function retry() {
  const scripts = damaged ? document.querySelectorAll("[rel=modulepreload]") : [];
  await Promise.allSettled(
    [...scripts].map(async ({ href }) => (await request(href, "reload")).blob()),
  );
  location.reload();
}

document.getElementById("retry").addEventListener("click", retry);
addEventListener("error", noteError);
addEventListener("unhandledrejection", noteError);
