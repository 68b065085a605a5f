// Getting the wasm compiled, from the offline copy or from the network.

// WrongFile means that the server answered, but not with this version's wasm.
class WrongFile extends Error {}

async function fetchWasm(file, cache) {
  const response = await fetch(file.url, { cache });
  if (response.status === 404 || response.status === 403) throw new WrongFile(`${file.url} is gone`);
  if (!response.ok) throw new Error(`${file.url}: HTTP ${response.status}`);
  return response;
}

const [thisScript] = performance.getEntriesByName(document.currentScript.src);
const hostCompresses = thisScript?.encodedBodySize < thisScript?.decodedBodySize;

// A host's own compression is best, since the browser undoes it on another thread. Many hosts
// have none, or none for wasm, and from those it comes packed. Safari can unpack from 16.4 on.
async function download(cache) {
  const canUnpack = "DecompressionStream" in window;
  if (hostCompresses || !canUnpack) {
    const response = await fetchWasm(site.wasm, cache);
    if (response.headers.has("Content-Encoding") || !canUnpack) return [site.wasm, response.body];
    response.body.cancel();
  }
  const response = await fetchWasm(site.wasm.packed, cache);
  return [site.wasm.packed, response.body];
}

async function measure(file, stream) {
  const reader = stream.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    showProgress(Math.min(received / file.size, 1));
  }
  if (received !== file.size) throw new WrongFile(`${file.url}: ${received} of ${file.size} bytes`);
}

function compileStream(file, stream) {
  const unpacked = file === site.wasm ? stream : stream.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

function mayHaveOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // The page is not secure, or is sandboxed.
  }
}

// The offline copy was checked and unpacked when it was saved, and needs no progress bar.
async function compileSaved() {
  try {
    const saved = await caches.match(site.wasm.url);
    return saved && (await WebAssembly.compileStreaming(saved));
  } catch {
    return null; // Storage is blocked, or the copy is damaged.
  }
}

async function compile(cache) {
  const saved = mayHaveOfflineCopy() && (await compileSaved());
  if (saved) return saved;
  const [file, body] = await download(cache);
  const [toMeasure, toCompile] = body.tee();
  const measured = measure(file, toMeasure);
  const compiled = compileStream(file, toCompile);
  // A bad download fails to compile as well, and is the better explanation.
  await Promise.allSettled([measured, compiled]);
  await measured;
  return compiled;
}

// This file runs first, so that the wasm is on its way while the rest of the script reads storage.
const firstCompilation = typeof WebAssembly === "object" ? compile("default") : null;
