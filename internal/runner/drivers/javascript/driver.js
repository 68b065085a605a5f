// Calls a learner's function as its judge would. Package runner describes the requests and the replies.
"use strict";

const fs = require("node:fs");
const readline = require("node:readline");
const vm = require("node:vm");

const { WATCHER, instrument } = require("./instrument.js");
const containers = require("./judge.js");
const { Profiler, Recorder, Stopped, Watcher } = require("./recorder.js");

/** @typedef {() => (...args: unknown[]) => unknown} Program It returns the function, on an object of its own. */

const FILE = "solution.js";
const MARK = "\x1ewordladder ";
const [owner, functionName, container, wordsAt] = process.argv.slice(2);

/** @param {string} name */
const judgesRequire = (name) => (name.startsWith("@datastructures-js/") ? containers : require(name));

/** @param {string} text @returns {Program} */
function load(text) {
  const handle = owner
    ? `{ const object = new ${owner}(); return object.${functionName}?.bind(object) ?? ${owner}.${functionName}; }`
    : functionName;
  const body = vm.compileFunction(`${text}\n;return () => ${handle};`, ["module", "exports", "require"], { filename: FILE });
  const module = { exports: {} };
  return body(module, module.exports, judgesRequire);
}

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
    tooDeep: stack.includes("Maximum call stack"),
    outOfMemory: stack.includes("Invalid array length"),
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
  #instrumented;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.program = load(text);
  }

  /** @param {boolean} watched @param {string} start @param {string} goal @param {string[]} words */
  prepare(watched, start, goal, words) {
    /** @type {unknown[]} */
    const args = [start, goal];
    args.splice(Number(wordsAt), 0, { list: words, set: new Set(words), path: "words.txt" }[container]);
    if (watched) this.#instrumented ??= load(instrument(this.text, require("acorn").parse));
    const call = ((watched && this.#instrumented) || this.program)();
    return () => call(...args);
  }

  /** @param {string} request @returns {object} */
  answer(request) {
    const [mode, start, goal, ...words] = request.trim().split(" ");
    Reflect.set(globalThis, WATCHER, new Watcher());
    let watcher;
    try {
      const watched = mode === "record" || mode === "profile";
      const call = mode === "pace" ? () => goodSolution(start, goal, words) : this.prepare(watched, start, goal, words);
      if (watched) watcher = mode === "record" ? new Recorder(start.length) : new Profiler();
      Reflect.set(globalThis, WATCHER, watcher);
      const began = performance.now();
      const value = plain(call(), 0);
      return { value, seconds: (performance.now() - began) / 1000, ...watcher?.report() };
    } catch (error) {
      return { ...(error instanceof Stopped ? { cut: true } : describe(error)), ...watcher?.report() };
    }
  }
}

/** @param {object} reply */
const send = (reply) => process.stdout.write(`\n${MARK}${JSON.stringify(reply)}\n`);

function serve() {
  Object.assign(globalThis, containers);
  // The learner's prints are no part of the answer.
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
  try {
    const driver = new Driver(fs.readFileSync(FILE, "utf8"));
    readline.createInterface({ input: process.stdin }).on("line", (request) => send(driver.answer(request)));
    send({});
  } catch (error) {
    send(describe(error));
  }
}

serve();
