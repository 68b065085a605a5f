// Prepares the page for go-app, then downloads and runs the program.

// go-app panics on a "%" that starts no escape.
function repairFragment() {
  const repaired = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (repaired !== location.hash) history.replaceState(history.state, "", repaired);
}

// As it starts, go-app deletes whatever in storage looks expired, other apps' keys included, and
// throws if site data is blocked. The program reaches storage only through this script, so go-app gets an empty stand-in.
function standInForStorage(name) {
  const value = { length: 0, key: () => null, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };
  Object.defineProperty(window, name, { value, configurable: true });
}

// A frame that is sandboxed without allow-forms has no submit events, so the buttons make their own.
function submitByScript(event) {
  const form = event.target.closest?.("button[type=submit]")?.form;
  if (!form) return;
  event.preventDefault();
  form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
}

// likelyFiles is only a guess, made to save a round trip: Go decides what a word is.
function likelyFiles() {
  const isBare = !/[?&](?!ui=|embed=)/.test(location.hash);
  const language = linkParameter("lang") ?? (isBare ? glue.language : "en");
  const list = language === "en" ? site.english : JSON.parse(site.inline[`languages/${language}/list.json`] ?? "{}");
  if (linkParameter("words") ?? linkParameter("list")) return [list.blocked];
  const letters = [...(linkParameter("from") ?? list.example?.[0] ?? "").normalize("NFKC").trim()].length;
  const words = [list.words, list.accents].map((folder) => `${folder}/${letters}.txt`);
  if (location.hash.startsWith("#/play")) return [...words, list.calendar, list.blocked];
  if (location.hash.startsWith("#/learn")) return [...words, list.blocked, "languages/en/block.rot13.txt"];
  return location.hash.startsWith("#/words") ? [...words, list.blocked] : words;
}

// loadScript knows that a script has run by what it leaves behind, since a host may answer with some other page.
function loadScript(url, hasRun) {
  return new Promise((resolve, reject) => {
    if (hasRun()) return resolve();
    const script = document.createElement("script");
    script.src = url;
    script.onload = script.onerror = () => (hasRun() ? resolve() : reject(new Error(`${url} did not load`)));
    document.head.append(script);
  });
}

// Safari 15 does not know the policy that allows WebAssembly, and refuses it as it would eval.
const isUnsupported = (error) => error instanceof WebAssembly.CompileError || error instanceof EvalError;

// What Retry does; null unless a download has failed.
let retry = null;

async function start(compilation, isARetry) {
  retry = null;
  showProgress(0);
  showLoader(true);
  const [wasm, exec] = await Promise.allSettled([compilation, loadScript(site.wasmExec, () => window.Go)]);
  const error = wasm.reason ?? exec.reason;
  if (!error) return run(wasm.value).catch((error) => (isUnsupported(error) ? showFailure("unsupported") : crash(error)));
  console.warn(error);
  if (isUnsupported(error)) return showFailure("unsupported");
  // If the file stays wrong the site has moved on, and only a new page knows its new name.
  const outdated = error instanceof WrongFile && isARetry;
  retry = outdated ? reload : () => start(compile("reload"), true);
  showFailure("download");
}

// Go would grow its memory by half a megabyte at a time, and each growth costs the browser up to some milliseconds.
// These pages of 64 KiB are enough for ordinary use, and take no real memory until they are written.
const heapPages = 320;

async function run(module) {
  const go = new Go();
  // With a small heap, the default would collect several times before the first answer.
  go.env = { GOGC: "300", GOMEMLIMIT: "512MiB" };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  instance.exports.mem.grow(heapPages);
  await parsed;
  // A trap or a stack overflow escapes from a callback without ending go.run.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || event.filename?.includes("wasm")) crash(event.error);
  });
  await go.run(instance);
  throw new Error("the Go program exited");
}

function crash(error) {
  console.error(error);
  glue.onchange = null;
  showFailure("crash");
}

// reload takes a waiting update along, since that may be the cure.
function reload() {
  activateWaiting().finally(() => location.reload());
}

let hasStarted = false;

function started() {
  if (hasStarted) return;
  hasStarted = true;
  showLoader(false);
  if (!glue.embedded) keepOffline(); // A reader of someone else's page has not asked for the whole site.
  Promise.resolve().then(repeatEarlyActions); // Never from inside a call that Go is making.
}

if (firstCompilation) {
  start(firstCompilation, false);
  new Set(likelyFiles().filter((name) => name in site.data)).forEach((name) => prefetch(name));
} else {
  showFailure("unsupported");
}

repairFragment();
addEventListener("popstate", repairFragment);
addEventListener("click", submitByScript);
standInForStorage("localStorage");
standInForStorage("sessionStorage");

addEventListener("online", () => retry?.());

parsed.then(() => {
  element("retry").onclick = () => retry?.();
  element("reload").onclick = reload;
  element("afresh").onclick = () => {
    history.replaceState(null, "", location.pathname);
    reload();
  };
});
