// Gets the release's files to Python and to the service worker.

const coming = {};
const spares = new Map();
let files; // MicroPython's

async function inflate(file) {
  const stream = file.body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Whoever asks for a file that is already on its way shares that download.
const unpacked = (path) =>
  (coming[path] ??= download(path, path.endsWith(".bin") ? inflate : undefined).finally(
    () => delete coming[path],
  ));

// As in sw.js.
const cacheNamed = (name) => `bigtwo ${new URL(".", location.href)} ${name}`;
const isCached = async (path) =>
  !!(await caches.match(path, { cacheName: cacheNamed(release.id) }));

// A private tab has no cache of its own, so the service worker would download the start again.
// It finds copies of the largest files here, checks them, and then deletes this cache.
const spare = (path) => (response) => (spares.set(path, response.clone()), response);
async function handOver() {
  if (!host.workers().controller) {
    const cache = await caches.open(cacheNamed("spares"));
    for (const [path, response] of spares) await cache.put(path, response);
  }
  spares.clear();
}

// A file is the only way for bytes to reach Python. It reads them far sooner if it knows the size.
function write(path, bytes) {
  files.writeFile(path, bytes);
  return bytes.length;
}
