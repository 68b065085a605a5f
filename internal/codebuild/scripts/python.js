// Python in the sandbox: the command's own driver, on CPython through Pyodide.

import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import driverText from "../../runner/drivers/python/wordladder_driver.py";
import pageText from "../../runner/drivers/python/wordladder_page.py";
import recorderText from "../../runner/drivers/python/wordladder_recorder.py";

const MOST_MEMORY = 1 << 30;
const WASM_PAGE = 1 << 16;
const SIGINT = 2;

/** capMemory makes Python raise MemoryError long before the browser would close the tab. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * An Alarm stands in for the buffer that Pyodide polls for signals. That is meant to be shared with another thread,
 * which a plain host cannot allow, so this one reads the clock. An endless loop then ends without a restart.
 */
class Alarm {
  due = Infinity;
  hasRung = false;

  get 0() {
    const now = performance.now();
    if (now < this.due) return 0;
    [this.hasRung, this.due] = [true, now + 50]; // The program may catch the exception.
    return SIGINT;
  }

  set 0(_cleared) {}
}

/** @param {Bundle} files */
async function startPython(files) {
  const { fetch } = globalThis;
  // The sandbox can fetch nothing, so Pyodide is handed what the page has fetched for it.
  globalThis.fetch = async (url) =>
    new Response(files[String(url).split("/").pop() ?? ""], { headers: { "Content-Type": "application/wasm" } });
  try {
    return await loadPyodide({
      createPyodideModule,
      indexURL: "sandbox:/",
      lockFileContents: JSON.stringify({ info, packages: {} }),
      env: { PYTHONHASHSEED: "0" }, // With one seed, a set has the same order in every run.
    });
  } finally {
    globalThis.fetch = fetch;
  }
}

/** @param {Bundle} files @returns {Promise<Language>} */
export async function setUp(files) {
  capMemory();
  const python = await startPython(files);
  python.FS.writeFile("wordladder_driver.py", driverText);
  python.FS.writeFile("wordladder_recorder.py", recorderText);
  python.FS.writeFile("wordladder_page.py", pageText);
  const { start, ask } = python.pyimport("wordladder_page");
  const alarm = new Alarm();
  python.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (alarm)));

  /** @param {number} limit @param {() => string} call @returns {Ending} */
  function within(limit, call) {
    [alarm.hasRung, alarm.due] = [false, performance.now() + limit];
    try {
      const reply = call();
      return alarm.hasRung ? ["silent", ""] : ["replied", reply];
    } catch (error) {
      if (alarm.hasRung) return ["silent", ""];
      // Python does not survive running out of the browser's own stack.
      return [/call stack|too much recursion/i.test(String(error)) ? "too-deep" : "ended", String(error)];
    } finally {
      alarm.due = Infinity;
    }
  }

  return {
    start: (text, args, limit) => within(limit, () => start(text, ...args)),
    ask: (request, limit) => within(limit, () => ask(request)),
  };
}
