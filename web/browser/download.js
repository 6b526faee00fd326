// The one way to download. The build puts this in front of both boot.js and sw.js.

const STALL_MS = 10_000;

// Returns a function that puts `bark` off, or with false calls it off.
function watchdog(bark) {
  let timer;
  return (more = true) => {
    clearTimeout(timer);
    if (more) timer = setTimeout(bark, STALL_MS);
  };
}

// Gives up once nothing has come for a while, unless the caller watches instead with `heard`.
// `count` is told how many bytes have come.
// The response is a new one, since a redirected one cannot answer a navigation.
async function request(path, cache, { heard, count } = {}) {
  let bytes = 0;
  const stop = new AbortController();
  heard ??= watchdog(() => stop.abort());
  heard();
  const response = await fetch(path, { cache, signal: stop.signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const watched = new TransformStream({
    transform(chunk, stream) {
      heard();
      count?.((bytes += chunk.length));
      stream.enqueue(chunk);
    },
    flush: () => heard(false),
  });
  const headers = new Headers(response.headers);
  if (path.endsWith(".wasm")) headers.set("Content-Type", "application/wasm"); // few hosts know it
  return new Response(response.body.pipeThrough(watched), { headers });
}

// What `read` makes of a file. One that it refuses may be stuck in the browser's own cache.
async function download(path, read = (whole) => whole, count) {
  const get = async (cache) => {
    const response = await request(path, cache, { count });
    return new Response(await response.arrayBuffer(), response);
  };
  const first = await get();
  try {
    return await read(first);
  } catch {
    return read(await get("reload"));
  }
}
