// The first code in a sandbox. It proves that the sandbox is cut off, sets a language up, and then serves requests.

/** @returns {Promise<string>} The first way out that is open, or "". None of the trials leaves the browser. */
async function findAWayOut() {
  const succeeds = (/** @type {() => unknown} */ attempt) => Promise.resolve().then(attempt).then(Boolean, () => false);
  if (self.origin !== "null") return "origin";
  // Some engines refuse a worker with no origin its storage, and WebKit gives it an empty one of its own.
  if (await succeeds(async () => (await indexedDB.databases()).length)) return "IndexedDB";
  if (await succeeds(async () => (await caches.keys()).length)) return "Cache Storage";
  // The frame's policy forbids even this. If it is allowed, the worker has not inherited the policy.
  if (await succeeds(() => fetch("data:,"))) return "fetch";
  return "";
}

/** These could flood the page's own thread with messages, or fill the disk. */
const UNWANTED = ["postMessage", "Worker", "BroadcastChannel", "reportError", "caches", "indexedDB"];

function silence() {
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of UNWANTED) Reflect.deleteProperty(holder, name);
  }
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
  addEventListener("error", (event) => event.preventDefault());
  addEventListener("unhandledrejection", (event) => event.preventDefault());
}

/** @param {MessagePort} port @param {ArrayBuffer} script @param {Bundle} files */
async function serve(port, script, files) {
  const wayOut = await findAWayOut();
  if (wayOut) return port.postMessage({ name: "NotIsolated", message: wayOut });
  const source = encodeURIComponent(new TextDecoder().decode(script));
  const { setUp } = await import(`data:text/javascript;charset=utf-8,${source}`);
  /** @type {Language} */
  const language = await setUp(files);
  silence();
  port.onmessage = ({ data: { text, args, request, limit } }) =>
    port.postMessage(request ? language.ask(request, limit) : language.start(text, args, limit));
  port.postMessage({ ready: true });
}

addEventListener("message", ({ data, ports: [port] }) => {
  serve(port, data.script, data.files)
    .catch((error) => port.postMessage({ name: "Unsupported", message: String(error) }));
}, { once: true });

postMessage("listening");
