// The page's side of an examination. It starts the workers and joins them up; they then talk without it.
//
//   page ── examiner (a worker, with the checker) ══ sandbox (a worker with no origin, with the learner's code)
//     └──── frame (a page with a policy of its own, which the sandbox inherits) ────┘

import { download, isSaved, namedError } from "./downloads.js";

/** @typedef {{resolve: (result: string) => void, reject: (error: Error) => void, report: Reporter}} Errand */

/** @type {Promise<Worker> | null} */
let examiner = null;
/** @type {Promise<Window> | null} */
let frame = null;
/** @type {Errand | null} */
let errand = null;

/** @type {Reporter} */
const report = (stage, fraction) => errand?.report(stage, fraction);

/** @param {string} name */
const urlOf = (name) => window.wordLadder.data[name].url;

/** @returns {Promise<Window>} */
function openFrame() {
  const element = Object.assign(document.createElement("iframe"), { hidden: true, src: urlOf("code/sandbox.html") });
  return new Promise((resolve, reject) => {
    element.onload = () => {
      if (element.contentWindow && element.contentDocument?.documentElement.dataset.sandbox === "ready") {
        return resolve(element.contentWindow);
      }
      // A frame that has loaded and not started has been given the site's own policy by the host.
      const hasArrived = element.contentDocument?.documentElement.dataset.sandbox !== undefined;
      element.remove();
      frame = null;
      reject(namedError(hasArrived ? "Forbidden" : "NotDownloaded", "the sandbox did not start"));
    };
    document.body.append(element);
  });
}

/**
 * startSandbox replaces the sandbox of a language with a new one, which is to listen on a port.
 * @param {string} language
 * @param {MessagePort} port
 * @param {Promise<Worker> | null} askedBy
 */
async function startSandbox(language, port, askedBy) {
  const bundle = language === "Python" ? "python" : "javascript";
  frame ??= openFrame();
  const [files, sandboxes] = await Promise.all([download(bundle, report), frame]);
  if (askedBy !== examiner) return;
  if (bundle === "python") window.wordLadder.keepPack("python");
  report(`starting-${bundle}`, 0);
  sandboxes.postMessage({ language, script: files[`${bundle}.js`], files }, location.origin, [port]);
}

/** @param {Error} error */
function fail(error) {
  const failed = errand;
  errand = null;
  stop();
  failed?.reject(error);
}

/** @param {MessageEvent} event @param {Promise<Worker> | null} from */
function hear({ data, ports }, from) {
  if (from !== examiner) return;
  if (data.needs) startSandbox(data.needs, ports[0], from).catch((error) => from === examiner && fail(error));
  if (data.ends) frame?.then((sandboxes) => sandboxes.postMessage({ language: data.ends }, location.origin));
  if (data.progress !== undefined) report("checking", data.progress);
  if (data.failure) fail(namedError(data.failure.name, data.failure.message));
  if (data.result) {
    errand?.resolve(data.result);
    errand = null;
  }
}

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** @returns {Promise<Worker>} */
function startExaminer() {
  const started = download("examiner", report).then(async (files) => {
    compiled ??= await WebAssembly.compile(files["examiner.wasm"]);
    const worker = new Worker(urlOf("code/examiner.js"));
    worker.onmessage = (event) => hear(event, started);
    worker.onerror = (event) => {
      if (started === examiner) fail(namedError("NotDownloaded", event.message ?? "examiner.js"));
    };
    worker.postMessage({ compiled, wasmExec: new URL(window.wordLadder.wasmExec, location.href).href });
    return worker;
  });
  started.catch((error) => started === examiner && fail(error));
  return started;
}

/**
 * prepare gets ready for a program in some language, with nothing more than is on the device or is always needed.
 * @param {string} language
 */
export async function prepare(language) {
  examiner ??= startExaminer();
  const worker = await examiner.catch(() => null);
  if (language === "Python" && (await isSaved("python"))) worker?.postMessage({ warm: language });
}

/**
 * @param {string} request The JSON of package examination, as is the result.
 * @param {Reporter} reportTo
 * @returns {Promise<string>}
 */
export function examine(request, reportTo) {
  if (errand) stop();
  return new Promise((resolve, reject) => {
    errand = { resolve, reject, report: reportTo };
    examiner ??= startExaminer();
    examiner.then((worker) => worker.postMessage({ request }), () => {});
  });
}

/** stop ends the workers, whatever they are doing. */
export function stop() {
  examiner?.then((worker) => worker.terminate(), () => {});
  frame?.then((sandboxes) => sandboxes.postMessage({}, location.origin), () => {});
  errand?.reject(namedError("AbortError", "stopped"));
  [examiner, errand] = [null, null];
}
