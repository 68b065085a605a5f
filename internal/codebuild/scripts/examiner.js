// The worker that runs the examiner, and passes its requests to the sandbox. It trusts nothing that comes back.

const LONGEST_REPLY = 48 << 20;
/** A sandbox keeps its own time, and gets this much longer before it is ended, in milliseconds. */
const GRACE = { Python: 1500, JavaScript: 250 };
const ENDINGS = ["replied", "silent", "too-deep", "ended"];

/** @typedef {keyof typeof GRACE} LanguageName */

/** @type {Map<LanguageName, Promise<MessagePort>>} */
const sandboxes = new Map();
/** @type {LanguageName} */
let inUse = "Python";

/** @param {string} name @param {string} message */
const fail = (name, message) => postMessage({ failure: { name, message } });

/**
 * sandboxFor has the page start a sandbox if need be.
 * Its first message comes before it has seen any code, and so is believed.
 * @param {LanguageName} language
 * @returns {Promise<MessagePort>}
 */
function sandboxFor(language) {
  const promised = sandboxes.get(language) ?? new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data.ready ? resolve(port1) : fail(data.name, data.message));
    postMessage({ needs: language }, { transfer: [port2] });
  });
  sandboxes.set(language, promised);
  return promised;
}

/** @param {unknown} data @returns {data is Ending} */
const isAnEnding = (data) =>
  Array.isArray(data) && ENDINGS.includes(data[0]) && typeof data[1] === "string" && data[1].length <= LONGEST_REPLY;

/**
 * @param {object} request
 * @param {number} limit
 * @param {(...ending: Ending) => void} tell
 */
async function send(request, limit, tell) {
  const language = inUse;
  const port = await sandboxFor(language);
  const finish = (/** @type {Ending} */ ending, /** @type {boolean} */ isOver) => {
    clearTimeout(timer);
    port.onmessage = null;
    if (isOver) {
      port.close();
      sandboxes.delete(language);
      postMessage({ ends: language });
    }
    tell(...ending);
  };
  const timer = setTimeout(() => finish(["silent", ""], true), limit + GRACE[language]);
  port.onmessage = ({ data }) => {
    if (!isAnEnding(data)) return finish(["ended", "it returned more than can be read"], true);
    // Only Python is worth keeping after a time-out. A new worker is quick, and has none of the old one's garbage.
    const canGoOn = data[0] === "replied" || (data[0] === "silent" && language === "Python");
    finish(data, !canGoOn);
  };
  port.postMessage({ ...request, limit });
}

let reported = 0;

/** The Go program calls these, and adds examine. */
const script = {
  /** @type {(request: string) => void} */
  examine() {},

  /** @type {(language: LanguageName, text: string, args: string, limit: number, tell: () => void) => void} */
  start(language, text, args, limit, tell) {
    inUse = language;
    send({ text, args: JSON.parse(args) }, limit, tell);
  },

  /** @type {(request: string, limit: number, tell: () => void) => void} */
  ask(request, limit, tell) { send({ request }, limit, tell); },

  /** @param {number} progress */
  report(progress) {
    if (performance.now() - reported < 100) return;
    reported = performance.now();
    postMessage({ progress });
  },

  finish: (/** @type {string} */ result) => postMessage({ result }),
  fail: (/** @type {string} */ message) => fail("Error", message),
};

/** @param {WebAssembly.Module} compiled @param {string} wasmExec */
async function startGo(compiled, wasmExec) {
  importScripts(wasmExec);
  Reflect.set(globalThis, "examinerScript", script);
  const go = new Go();
  go.env = { GOGC: "300" };
  const instance = await WebAssembly.instantiate(compiled, go.importObject);
  go.run(instance).then(() => fail("Error", "the examiner has ended"));
}

let started = Promise.resolve();

onmessage = ({ data }) => {
  if (data.compiled) {
    started = startGo(data.compiled, data.wasmExec).catch((error) => fail("NotDownloaded", error.message));
  }
  if (data.warm) sandboxFor(data.warm);
  if (data.request) started.then(() => script.examine(data.request));
};
