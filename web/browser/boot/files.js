// Gets files to Python, and tells it what the service worker has cached.

const coming = {};
let files; // MicroPython's file system

async function inflate(file) {
  const stream = file.body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Whoever asks for a file that is already on its way shares that download.
const unpacked = (path) =>
  (coming[path] ??= download(path, path.endsWith(".bin") ? inflate : undefined).finally(
    () => delete coming[path],
  ));
export { unpacked as download };

// The cache has the same name in sw.js.
export const isCached = async (path) =>
  !!(await caches.match(path, {
    cacheName: `bigtwo ${new URL(".", location.href)} ${release.id}`,
  }));

// A file is the only way for bytes to reach Python. It reads them far sooner if it knows the size.
export function writeFile(path, buffer) {
  files.writeFile(path, new Uint8Array(buffer));
  return buffer.byteLength;
}

export const fetchWeights = async (path) => writeFile(path, await unpacked(release.weights));

// Returns 0 for a damaged file, since Python could not catch an error from here.
export const inflateFile = (path) =>
  inflate(new Response(files.readFile(path))).then(
    (bytes) => writeFile(path, bytes),
    () => 0,
  );
