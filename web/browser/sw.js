// Serves one release, whole, from its own cache. The build puts RELEASE in front of this file:
// its id, and the SHA-256 of each file that is needed at the start, later, or if asked for.

const PREFIX = `bigtwo ${registration.scope} `;
const CACHE = PREFIX + RELEASE.id;
const FILES = { ...RELEASE.start, ...RELEASE.later, ...RELEASE.asked };

const own = (path) => caches.match(path, { cacheName: CACHE });
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// The only way into the cache for a file.
async function keep(path, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  if (btoa(String.fromCharCode(...new Uint8Array(digest))) !== FILES[path]) {
    throw new RangeError(`${path} is damaged`);
  }
  await (await caches.open(CACHE)).put(path, response);
}

// An earlier release's copy saves a download, if it is whole.
async function store(path) {
  if (await own(path)) return;
  await keep(path, await caches.match(path)).catch(() =>
    download(path, (response) => keep(path, response)),
  );
}

// The page has no hash, since some hosts add to it.
async function checkedPage(response) {
  const text = await response.clone().text();
  if (text.includes(RELEASE.id) && text.includes("</html>")) return response;
  throw new Error("the page is cut short, or another release is live");
}

const kind = (path) =>
  path
    .split("/")
    .pop()
    .replace(/\.[0-9a-f]{10}\./, ".");

async function install() {
  const page = await checkedPage(await request("./", "no-cache"));
  const paths = Object.keys(RELEASE.start);
  if (registration.active) {
    // An update has to work offline for everything that the old release did.
    paths.push(...Object.keys(RELEASE.later));
    const held = new Set();
    for (const name of await ownCaches()) {
      for (const { url } of await (await caches.open(name)).keys()) held.add(kind(url));
    }
    paths.push(...Object.keys(RELEASE.asked).filter((path) => held.has(kind(path))));
  }
  await Promise.all(paths.map(store));
  await (await caches.open(CACHE)).put("./", page);
}

async function activate() {
  // The last whole release stays, for a tab that is still running it.
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match("./", { cacheName })));
  const kept = others.findLast((_, at) => pages[at]);
  await Promise.all(others.filter((name) => name !== kept).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(event, path) {
  if (path === "" || path === "index.html") return (await own("./")) ?? fetch(event.request);
  if (!Object.hasOwn(FILES, path)) return (await caches.match(path)) ?? fetch(event.request);
  const cached = await own(path);
  if (cached) return cached;
  // The page gets it as it comes, so that it can tell slow from stalled.
  const response = await request(path, event.request.cache === "reload" ? "reload" : "default");
  // A damaged one is fetched again, which also takes it out of the browser's own cache.
  const kept = keep(path, response.clone()).catch(
    (error) => error instanceof RangeError && store(path),
  );
  event.waitUntil(kept.catch(() => {}));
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
addEventListener("message", (event) => event.data === "update" && skipWaiting());
