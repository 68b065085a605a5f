// Fetches the large files of the Code page. They are published gzipped, and unpacking them checks them.

/** The files of each bundle, by the names that they have once they are unpacked. */
const BUNDLES = {
  examiner: ["code/examiner.wasm"],
  javascript: ["code/javascript.js"],
  python: ["python/python.js", "python/pyodide.asm.wasm", "python/python_stdlib.zip"],
};

/** @typedef {keyof typeof BUNDLES} BundleName */

/** A download that gets nothing for this long is given up, so that it can be tried again. */
const PATIENCE = 30_000;

/** @param {string} name */
const published = (name) => window.wordLadder.data[`${name}.bin`];

/** @param {string} name @param {string} message */
export const namedError = (name, message) => Object.assign(new Error(message), { name });

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} arrived It is told how many have come so far.
 */
async function fetchUnpacked(name, cache, arrived) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), PATIENCE);
  let received = 0;
  const meter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), PATIENCE);
      received += chunk.length;
      arrived(received);
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(published(name).url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    const unpacked = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** The bundles that have been asked for. @type {Map<BundleName, {promised: Promise<Bundle>, report: Reporter}>} */
const downloads = new Map();

/** @param {BundleName} bundle @param {Reporter} report */
async function fetchBundle(bundle, report) {
  const names = BUNDLES[bundle];
  const total = names.reduce((sum, name) => sum + published(name).size, 0);
  const received = names.map(() => 0);
  const files = names.map(async (name, at) => {
    const arrived = (/** @type {number} */ bytes) => {
      received[at] = bytes;
      report(bundle, received.reduce((sum, part) => sum + part) / total);
    };
    // The HTTP cache may hold a wrong answer.
    const bytes = await fetchUnpacked(name, "force-cache", arrived).catch(() => fetchUnpacked(name, "reload", arrived));
    return [name.split("/")[1], bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * download fetches a bundle once, and again only after a failure. Only its latest caller gets reports.
 * @param {BundleName} bundle
 * @param {Reporter} report
 * @returns {Promise<Bundle>}
 */
export function download(bundle, report) {
  if (!("DecompressionStream" in window)) return Promise.reject(namedError("Unsupported", "DecompressionStream"));
  /** @type {Reporter} */
  const passOn = (stage, done) => downloads.get(bundle)?.report(stage, done);
  const promised = downloads.get(bundle)?.promised ?? fetchBundle(bundle, passOn).catch((error) => {
    downloads.delete(bundle);
    throw namedError("NotDownloaded", error.message);
  });
  downloads.set(bundle, { promised, report });
  return promised;
}

/** @param {BundleName} bundle @returns {Promise<boolean>} Whether the offline copy has it. */
export async function isSaved(bundle) {
  try {
    const copies = BUNDLES[bundle].map((name) => caches.match(published(name).url, { ignoreVary: true }));
    return (await Promise.all(copies)).every(Boolean);
  } catch {
    return false; // The origin is insecure, or storage is blocked.
  }
}
