// The service worker keeps one version of the site, whole, in a cache of its own.
// The build supplies `site`: {version, files: [{url, integrity, pack, packed}]}. A file
// that has a pack belongs to another language or to the Code page, and is kept only once its pack has been used.

const scope = self.registration.scope;
// A URL holds no space, so this is no prefix of the names used at another path.
const cachePrefix = `wordladder ${scope} `;
const cacheName = cachePrefix + site.version;
const page = "index.html";
const files = new Map(site.files.map((file) => [file.url, file]));
const everything = [...files.keys(), page];

const isHashed = (name) => /\.[0-9a-f]{12}(\.\w+)?$/.test(name);
const lookUp = (name, cacheName) => caches.match(scope + name, { cacheName, ignoreVary: true });
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix));

// nameOf gives a URL's path within the site, or null if it is outside.
function nameOf(url) {
  const bare = url.replace(/[?#].*/, "");
  return bare.startsWith(scope) ? bare.slice(scope.length) || page : null;
}

// saved finds a file. A hashed name means the same bytes in any version's cache.
async function saved(name) {
  const current = await lookUp(name, cacheName);
  if (current || !isHashed(name)) return current;
  for (const other of await ownCaches()) {
    const response = await lookUp(name, other);
    if (response) return response;
  }
}

// download rejects unless the server has this very version of the file.
async function download(name) {
  if (name === page) return downloadPage();
  const file = files.get(name);
  return file.packed ? downloadWasm(file) : downloadExactly(file);
}

// The wasm is saved unpacked, so that no later start has that to do.
async function downloadWasm(file) {
  const body = await unpackedWasm(file);
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

// The page may have fetched either form, and neither should be downloaded after the other.
async function unpackedWasm(file) {
  if (!self.DecompressionStream) return (await downloadExactly(file)).body;
  const cachedOnly = { cache: "only-if-cached", mode: "same-origin", integrity: file.integrity };
  const plain = await fetch(file.url, cachedOnly).catch(() => null);
  if (plain?.ok) return plain.body;
  return (await downloadExactly(file.packed)).body.pipeThrough(new DecompressionStream("gzip"));
}

function downloadExactly({ url, integrity }) {
  const get = async (cache) => {
    const response = await fetch(url, { cache, integrity });
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    // Some hosts redirect NAME.html, and a redirected response may not answer the navigation of a frame.
    return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
  };
  // The HTTP cache saves a second download of the wasm, but may hold a wrong answer.
  return get("force-cache").catch(() => get("reload"));
}

// Some hosts add to HTML, so the page is known by its version and not by its hash.
// Many redirect index.html, and a redirected response may not answer a navigation.
async function downloadPage() {
  const response = await fetch(page, { cache: "reload" });
  const html = await response.text();
  if (!response.ok || !html.includes(site.version)) throw new Error(`${page} is not version ${site.version}`);
  return new Response(html, { headers: response.headers });
}

// A pack is marked as wanted by an empty entry, which a new version finds in the caches of the old.
const markOf = (pack) => `packs/${pack}`;

async function markPacks(packs) {
  const cache = await caches.open(cacheName);
  await Promise.all(packs.map((pack) => cache.put(scope + markOf(pack), new Response())));
}

async function wantedPacks() {
  const wanted = new Set();
  for (const pack of new Set(site.files.map((file) => file.pack).filter(Boolean))) {
    for (const name of await ownCaches()) if (await lookUp(markOf(pack), name)) wanted.add(pack);
  }
  return wanted;
}

async function missing() {
  const packs = await wantedPacks();
  const needed = [...site.files.filter((file) => !file.pack || packs.has(file.pack)).map((file) => file.url), page];
  const found = await Promise.all(needed.map((name) => lookUp(name, cacheName)));
  return needed.filter((_, i) => !found[i]);
}

// fill completes the cache or rejects. What it did fetch is kept for the next try.
async function fill() {
  await markPacks([...(await wantedPacks())]);
  const cache = await caches.open(cacheName);
  const save = async (name) => cache.put(scope + name, (await saved(name)) ?? (await download(name)));
  const results = await Promise.allSettled((await missing()).map(save));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

// prune deletes other versions' caches once nothing can need them: no page is
// open but the given one, which runs this version, and no update is on its way.
async function prune(client) {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.some((other) => other.id !== client.id && nameOf(other.url) === page)) return;
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

// The requests that a page may make. Pages of other versions make them too, so
// neither these nor the form of the reply may change.
const requests = {
  async version() {},
  async check(client, version) {
    if (version === site.version) {
      await self.clients.claim(); // A forced reload leaves a page without its worker.
      await prune(client);
    }
    if ((await missing()).length > 0) throw new Error("the cache is incomplete");
  },
  fill,
  async activate() {
    await fill();
    await self.skipWaiting();
  },
};

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const request = requests[event.data?.request];
  if (!request) return;
  const reply = (ok) => event.ports[0].postMessage({ ok, version: site.version });
  const marked = event.data.packs?.length ? markPacks(event.data.packs) : Promise.resolve();
  event.waitUntil(marked.then(() => request(event.source, event.data.version)).then(() => reply(true), () => reply(false)));
});

// Anything that is not the site's own, such as another app below it, is left to the browser.
self.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method !== "GET" || name === null) return;
  if (!everything.includes(name) && !isHashed(name)) return;
  event.respondWith(saved(name).catch(() => null).then((response) => response ?? fetch(event.request)));
});
