// glue is all that the Go program sees of this script.
const glue = (window.wordLadder = {
  // The names of the data files, with spaces between.
  files: Object.keys({ ...site.data, ...site.inline }).join(" "),
  // load(name) promises the bytes of a data file such as "words/4.txt".
  load,
  // arrived(name) gives those bytes at once if they came ahead of the program.
  arrived: (name) => (name in site.inline ? new TextEncoder().encode(site.inline[name]) : prefetched.get(name)?.bytes),
  // These are for the script of the Code page, which loadCode() promises to have run.
  data: site.data,
  wasmExec: site.wasmExec,
  keepPack,
  loadCode: () => loadScript(site.data["code/page.js"].url, () => glue.code).then(() => void keepPack("code")),
  // The interface's language.
  language: "en",
  // Go cannot hold a BigInt, which a count may need.
  formatInteger: (format, digits) => format.format(BigInt(digits)),
  // rest() promises a later turn. Unlike a timer, it is not slowed in a hidden tab.
  rest,
  // started() says that the first answer is on screen, so the network is free.
  started,
  // "", "saving", "ready", "failed" or "unavailable".
  offline: "",
  // Whether applyUpdate() would reload into a newer version.
  update: false,
  applyUpdate,
  // Whether install() would show the browser's prompt.
  installable: false,
  install,
  // Called when offline, update or installable has changed.
  onchange: null,
});

function publish(state) {
  if (Object.keys(state).every((key) => glue[key] === state[key])) return;
  Object.assign(glue, state);
  // Never from inside a call that Go is making.
  Promise.resolve().then(() => glue.onchange?.());
}

function rest() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

const prefetched = new Map();

function prefetch(name) {
  const file = { promised: request(name).then((bytes) => (file.bytes = bytes), () => null) };
  prefetched.set(name, file);
}

// Only the first load waits for a prefetch. A later one is a retry, and that may be stuck.
async function load(name) {
  const file = prefetched.get(name);
  const early = file?.bytes ?? file?.promised;
  if (file) file.promised = null;
  return (await early) ?? request(name);
}

// The requests under way, by name.
const requests = new Map();

// request gives up any earlier one for the file, behind which the browser would queue it, and answers both.
function request(name) {
  requests.get(name)?.controller.abort();
  const controller = new AbortController();
  const promised = fetchData(name, controller.signal).catch((error) => {
    if (controller.signal.aborted) return requests.get(name)?.promised ?? request(name);
    throw error;
  });
  const forget = () => controller.signal.aborted || requests.delete(name);
  requests.set(name, { controller, promised });
  promised.then(forget, forget);
  return promised;
}

// The integrity check refuses a truncated file and a host's fallback page alike.
async function fetchData(name, signal) {
  const file = site.data[name];
  if (!file) throw new Error(`${name} is not part of the site`);
  const get = async (cache) => {
    const response = await fetch(file.url, { cache, signal, integrity: file.integrity });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A language's words alone may have been fetched only to see whether a typed word is among them.
    if (file.pack && !name.includes("/words/")) keepPack(file.pack);
    return bytes;
  };
  // The HTTP cache may hold a wrong answer.
  return get("force-cache").catch(() => get("reload"));
}

let installPrompt = null;

function offerInstall(prompt) {
  installPrompt = prompt;
  publish({ installable: prompt !== null });
}

function install() {
  installPrompt?.prompt().catch(console.warn);
  offerInstall(null); // A prompt works once.
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offerInstall(event);
});
addEventListener("appinstalled", () => offerInstall(null));
