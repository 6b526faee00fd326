// Serves one release, whole, from its own cache. The build puts RELEASE in front of this file:
// its id, and the integrity hash of each file that is needed at the start, later, or if asked for.

const PREFIX = `bigtwo ${registration.scope} `;
const CACHE = PREFIX + RELEASE.id;
const FILES = { ...RELEASE.start, ...RELEASE.later, ...RELEASE.asked };

// A file's address changes with its content, so a copy in any release's cache is the right one.
async function store(path) {
  const cache = await caches.open(CACHE);
  if (await cache.match(path)) return;
  const response = (await caches.match(path)) ?? (await fetch(path, { integrity: FILES[path] }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  await cache.put(path, response);
}

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.id)) throw new Error("another release is live");
  const paths = Object.keys(RELEASE.start);
  if (registration.active) {
    // An update has to work offline for everything that the old release did.
    paths.push(...Object.keys(RELEASE.later));
    const held = new Set();
    for (const name of await ownCaches()) {
      for (const request of await (await caches.open(name)).keys()) held.add(kind(request.url));
    }
    paths.push(...Object.keys(RELEASE.asked).filter((path) => held.has(kind(path))));
  }
  await Promise.all(paths.map(store));
  await (await caches.open(CACHE)).put("./", page);
}

const kind = (path) =>
  path
    .split("/")
    .pop()
    .replace(/\.[0-9a-f]{10}\./, ".");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function activate() {
  // The last whole release stays, for a tab that is still running it.
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match("./", { cacheName })));
  const kept = others.findLast((_, at) => pages[at]);
  await Promise.all(others.filter((name) => name !== kept).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(event, path) {
  if (path === "" || path === "index.html") {
    return (await caches.match("./", { cacheName: CACHE })) ?? fetch(event.request);
  }
  const cached = await caches.match(path);
  if (cached) return cached;
  const response = await fetch(event.request);
  if (path in FILES && response.ok && !response.headers.get("Content-Type")?.includes("html")) {
    const copy = response.clone();
    event.waitUntil(
      caches
        .open(CACHE)
        .then((cache) => cache.put(path, copy))
        .catch(() => {}),
    );
  }
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method === "GET" && address.startsWith(registration.scope)) {
    event.respondWith(respond(event, address.slice(registration.scope.length)));
  }
});
// "update", "later", or the path of a file that was fetched before this worker was in charge.
addEventListener("message", (event) => {
  if (event.data === "update") return skipWaiting();
  const paths = event.data === "later" ? Object.keys(RELEASE.later) : [event.data];
  event.waitUntil(Promise.allSettled(paths.filter((path) => path in FILES).map(store)));
});
