// Calls a learner's function as its judge would, in Node or in a worker.
// Package runner describes the requests and the replies.
"use strict";

const { WATCHER, instrument } = require("./instrument.js");
const containers = require("./judge.js");
const { Profiler, Recorder, Stopped, Watcher, asPrinted } = require("./recorder.js");

/** @typedef {() => (...args: unknown[]) => unknown} Program It returns the function, on an object of its own. */

/**
 * @typedef {object} Surroundings What differs between Node and a worker.
 * @property {(name: string) => unknown} require It also gives Acorn, if that is there.
 * @property {(words: string[]) => string} wordsFile It returns the path of a file that has the case's words.
 * @property {(text: string) => string} [adapt] It may rewrite a program before that is loaded, keeping its lines.
 */

/** @param {unknown} value @param {number} depth @returns {unknown} Whatever is no answer becomes its description. */
function plain(value, depth) {
  if (value === undefined || value === null) return null;
  if (Number.isInteger(value) || (typeof value === "string" && depth > 0)) return value;
  const isCollection = Array.isArray(value) || value instanceof Set;
  if (isCollection && depth < 3) return [...value].map((item) => plain(item, depth + 1));
  return (typeof value === "string" ? JSON.stringify(value) : String(value)).slice(0, 200);
}

/** @param {unknown} error @returns {object} Its name, and the last line of the learner's that it passed through. */
function describe(error) {
  const stack = error instanceof Error ? error.stack ?? "" : "";
  return {
    error: String(error),
    line: Number(stack.match(/solution\.js:(\d+)/)?.[1] ?? 0),
    tooDeep: /Maximum call stack|too much recursion/.test(String(error)),
    outOfMemory: /Invalid (array|string) length|out of memory|allocation size overflow/i.test(String(error)),
  };
}

/**
 * goodSolution solves the problem in the usual way, to show how fast this machine is.
 * @param {string} start
 * @param {string} goal
 * @param {string[]} words
 */
function goodSolution(start, goal, words) {
  const unseen = new Set(words);
  const queue = [{ word: start, length: 1 }];
  for (const { word, length } of queue) {
    if (word === goal) return length;
    for (let at = 0; at < word.length; at++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const other = word.slice(0, at) + letter + word.slice(at + 1);
        if (unseen.delete(other)) queue.push({ word: other, length: length + 1 });
      }
    }
  }
  return 0;
}

/** A Driver holds a loaded program. What that keeps outside its function lasts from case to case, as on a judge. */
class Driver {
  /** @type {Program | undefined} */
  #program;
  /** @type {Program | undefined} */
  #instrumented;
  /** @type {InstanceType<typeof Watcher>} */
  #watcher = new Watcher();

  /** @param {string} text @param {string[]} args Those that every driver gets. @param {Surroundings} surroundings */
  constructor(text, [owner, functionName, container, wordsAt], surroundings) {
    this.text = text;
    this.owner = owner;
    this.functionName = functionName;
    this.container = container;
    this.wordsAt = Number(wordsAt);
    this.surroundings = surroundings;
  }

  /** @returns {object} The first reply, which says whether the program loaded. */
  start() {
    Object.assign(globalThis, containers);
    // The learner's prints are no part of the answer.
    for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
    console.log = (...values) => this.#watcher.print(() => values.map((value) => asPrinted(value)).join(" ") + "\n");
    try {
      this.#program = this.load(this.text);
      return {};
    } catch (error) {
      return error instanceof SyntaxError ? { ...describe(error), line: this.lineOfBadSyntax() } : describe(error);
    }
  }

  get parse() { return /** @type {typeof import("acorn")} */ (this.surroundings.require("acorn")).parse; }

  /** @returns {number} The parser is asked, since no engine says where the text that it evaluates went wrong. */
  lineOfBadSyntax() {
    try {
      instrument(this.text, this.parse);
      return 0;
    } catch (error) {
      const line = /** @type {{loc?: {line: number}}} */ (error).loc?.line ?? 0;
      return Math.min(line, this.text.trimEnd().split("\n").length);
    }
  }

  /** @returns {string} Code for the function, which may be a method, a declaration or only an export. */
  handle() {
    const name = this.functionName;
    const { owner } = this;
    const method = `{ const object = new ${owner}(); return object.${name}?.bind(object) ?? ${owner}.${name}; }`;
    if (this.owner) return method;
    return `(typeof ${name} === "function" ? ${name} : module.exports.${name} ?? module.exports)`;
  }

  /**
   * load forgives an error once the function exists, since a file may go on to test it or to read some input.
   * @param {string} text
   * @returns {Program}
   */
  load(text) {
    const strictness = /^\s*["']use strict/.test(this.text) ? '"use strict";' : "";
    const opening = `(function (module, exports, require, keep) {${strictness} keep(() => ${this.handle()});`;
    const adapted = this.surroundings.adapt?.(text) ?? text;
    const body = (0, eval)(`${opening}${adapted}\n})\n//# sourceURL=solution.js`);
    const module = { exports: {} };
    const require = (/** @type {string} */ name) =>
      (name.startsWith("@datastructures-js/") ? containers : this.surroundings.require(name));
    /** @type {Program[]} */
    const kept = [];
    try {
      body(module, module.exports, require, (/** @type {Program} */ program) => kept.push(program));
    } catch (error) {
      if (!exists(kept[0])) throw error;
    }
    return kept[0];
  }

  /** @param {boolean} watched @param {string} start @param {string} goal @param {string[]} words */
  prepare(watched, start, goal, words) {
    const forms = { list: () => words, set: () => new Set(words), path: () => this.surroundings.wordsFile(words) };
    /** @type {unknown[]} */
    const args = [start, goal];
    args.splice(this.wordsAt, 0, forms[/** @type {keyof typeof forms} */ (this.container)]());
    if (watched) this.#instrumented ??= this.load(instrument(this.text, this.parse));
    const call = /** @type {Program} */ (watched ? this.#instrumented : this.#program)();
    return () => call(...args);
  }

  /** @param {InstanceType<typeof Watcher>} watcher */
  watchWith(watcher) {
    this.#watcher = watcher;
    Reflect.set(globalThis, WATCHER, watcher);
  }

  /** @param {string} request @returns {object} */
  answer(request) {
    const [mode, start, goal, ...words] = request.trim().split(" ");
    this.watchWith(new Watcher());
    try {
      const watched = mode === "record" || mode === "profile";
      const call = mode === "pace" ? () => goodSolution(start, goal, words) : this.prepare(watched, start, goal, words);
      if (watched) this.watchWith(mode === "record" ? new Recorder(start.length) : new Profiler());
      const began = performance.now();
      const value = plain(call(), 0);
      return { value, seconds: (performance.now() - began) / 1000, ...this.#watcher.report() };
    } catch (error) {
      return { ...(error instanceof Stopped ? { cut: true } : describe(error)), ...this.#watcher.report(error) };
    }
  }
}

/** @param {Program} program */
function exists(program) {
  try {
    return typeof program() === "function";
  } catch {
    return false;
  }
}

module.exports = { Driver };
