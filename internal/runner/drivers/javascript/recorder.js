// Watches an instrumented program line by line. It knows what a word is, and nothing of searching.
// Package finding describes what is reported.
"use strict";

const { Deque } = require("./judge.js");

/** @typedef {() => [string, () => unknown][]} Scope */
/** @typedef {{word: string} | {text: string} | {number: number} | {collection: number} | null} Held */

const MOST_STEPS = 40_000;
const MOST_ITEMS = 400;
/** A program whose collections explode is stopped at so many items in one of them, or characters in the recording. */
const [MOST_NESTED_ITEMS, LONGEST_RECORDING] = [200_000, 4_000_000];
const LONGEST_TEXT = 20;
const LONGEST_PRINT = 300;

/** Stopped ends a program of which enough has been seen. */
class Stopped extends Error {}

/** @param {unknown} value @returns {value is object} */
const isObject = (value) => typeof value === "object" && value !== null && value !== globalThis;

/** @param {unknown} value @returns {string} */
function shapeOf(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Deque) return "list";
  if (value instanceof Set) return "set";
  const isPlain = isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return value instanceof Map || isPlain ? "map" : "";
}

/** @param {object} value @param {number} most @returns {unknown[]} A map's items are pairs. */
function itemsOf(value, most) {
  if (value instanceof Deque) return value.toArray().slice(0, most);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList) return Array.prototype.slice.call(value, 0, most);
  return (value instanceof Set || value instanceof Map ? [...value] : Object.entries(value)).slice(0, most);
}

/** @param {unknown} value @param {number} depth @returns {unknown} Collections become arrays. */
function encode(value, depth, budget = { items: MOST_NESTED_ITEMS }) {
  if (--budget.items < 0) throw new Stopped();
  if (typeof value === "string" || Number.isInteger(value)) return value;
  if (!isObject(value) || depth > 3) return null;
  // An object within a collection is a record, such as {word, steps}, and the names of its fields are not words.
  const isRecord = depth > 0 && !(Symbol.iterator in value);
  const items = isRecord ? Object.values(value).slice(0, MOST_ITEMS) : itemsOf(value, MOST_ITEMS);
  return items.map((item) => encode(item, isRecord ? 4 : depth + 1, budget));
}

/** @param {unknown} value @returns {string} A value much as a console shows it, for which a worker has no function. */
function asPrinted(value, depth = 0) {
  const [deepest, most] = [3, 60];
  if (typeof value === "string" && depth > 0) return JSON.stringify(value);
  if (!isObject(value) || value instanceof Error) return String(value);
  if (depth >= deepest) return "…";
  const show = (/** @type {unknown} */ inner) => asPrinted(inner, depth + 1);
  const items = Array.from(itemsOf(value, most));
  if (shapeOf(value) === "list") return `[${items.map(show).join(", ")}]`;
  if (shapeOf(value) === "set") return `Set {${items.map(show).join(", ")}}`;
  const pairs = /** @type {[unknown, unknown][]} */ (items).map(([key, inner]) => `${asPrinted(key)}: ${show(inner)}`);
  return `${value instanceof Map ? "Map " : ""}{${pairs.join(", ")}}`;
}

/** @param {Scope} scope @returns {[string, unknown][]} The variables that exist, and the fields of their objects. */
function variablesOf(scope) {
  return scope().flatMap(([name, get]) => {
    let value;
    try {
      value = get();
    } catch {
      return [];
    }
    const fields = isObject(value) && !shapeOf(value) ? Object.entries(value) : [];
    return /** @type {[string, unknown][]} */ ([[name, value], ...fields.map(([key, v]) => [`${name}.${key}`, v])]);
  });
}

/** A Watcher is what an instrumented program calls. This one does nothing, for when nothing is being watched. */
class Watcher {
  /** @type {(line: number, scope: Scope) => void} */
  starts() {}

  /** @param {number} _line @param {Scope} _scope @param {unknown} [value] It is passed on. */
  ran(_line, _scope, value) { return value; }

  /** @type {(line: number, params: string[], scope: Scope) => void} */
  enter() {}

  leave() {}

  /** @type {(names: string[]) => void} These variables have been assigned, if only with what they held before. */
  renew() {}

  /** @type {(text: () => string) => void} The text is made only if it is kept. */
  print() {}

  /** @type {(error?: unknown) => object} It returns what to add to the reply. */
  report() { return {}; }
}

/** A Recorder notes each line that has run, with the variables that it changed. */
class Recorder extends Watcher {
  /** @type {object[]} */
  steps = [];
  /** @type {{line: number, variables: Map<string, string>}[]} */
  calls = [];
  /** @type {Map<object, {number: number, contents: string}>} */
  collections = new Map();
  deadline = performance.now() + 5000;
  printed = ""; // since the last step
  lastLine = 0;
  length = 0; // of the collections that have been noted, as JSON

  /** @param {number} letters */
  constructor(letters) {
    super();
    this.letters = letters;
  }

  /** @param {number} line */
  starts(line) {
    this.calls[this.calls.length - 1].line = line;
    this.lastLine = line;
  }

  /** @param {() => string} text */
  print(text) { this.printed += text(); }

  /** @param {number} line @param {Scope} scope @param {unknown} [value] */
  ran(line, scope, value) {
    this.lastLine = line;
    this.addStep(line, scope, {});
    return value;
  }

  /** @param {number} line @param {string[]} params @param {Scope} scope */
  enter(line, params, scope) {
    const from = this.calls.at(-1)?.line ?? 0;
    this.calls.push({ line, variables: new Map() });
    this.addStep(line, scope, { call: { from, params } });
  }

  leave() { this.calls.pop(); }

  /** @param {string[]} names */
  renew(names) {
    for (const name of names) this.calls[this.calls.length - 1].variables.set(name, "");
  }

  /** @param {number} line @param {Scope} scope @param {object} extra */
  addStep(line, scope, extra) {
    const isFull = this.steps.length >= MOST_STEPS || this.length > LONGEST_RECORDING;
    if (isFull || performance.now() > this.deadline) throw new Stopped();
    const known = this.calls[this.calls.length - 1].variables;
    /** @type {Record<string, Held>} */
    const set = {};
    /** @type {Record<number, object>} */
    const collections = {};
    for (const [name, value] of variablesOf(scope)) {
      const held = this.reference(value, collections);
      if (JSON.stringify(held) !== (known.get(name) ?? "null")) set[name] = held;
      known.set(name, JSON.stringify(held));
    }
    const printed = this.printed.slice(0, LONGEST_PRINT) || undefined;
    this.printed = "";
    this.steps.push({ line, depth: this.calls.length, set, collections, printed, ...extra });
  }

  /**
   * @param {unknown} value
   * @param {Record<number, object>} changed A collection that has changed is added to it.
   * @returns {Held}
   */
  reference(value, changed) {
    if (typeof value === "string" && value.length === this.letters) return { word: value };
    if (typeof value === "string") return value.length <= LONGEST_TEXT ? { text: value } : null;
    if (typeof value === "number") return value === (value | 0) ? { number: value } : null;
    if (!isObject(value) || !shapeOf(value)) return null;
    const known = this.collections.get(value) ?? { number: this.collections.size + 1, contents: "" };
    const items = encode(value, 0);
    const contents = JSON.stringify(items);
    if (contents !== known.contents) {
      changed[known.number] = { shape: shapeOf(value), items };
      this.length += contents.length;
    }
    this.collections.set(value, { number: known.number, contents });
    return { collection: known.number };
  }

  /** @param {unknown} [error] Its line is added, since not every engine gives one for evaluated code. */
  report(error) { return error ? { steps: this.steps, line: this.lastLine } : { steps: this.steps }; }
}

/** @typedef {{line: number, runs: number, seconds: number, large: object[]}} Cost */

/** @param {unknown} value */
const sizeOf = (value) => (isObject(value) ? itemsOf(value, Infinity).length : 0);

/** @param {Scope} scope */
function largeCollections(scope) {
  return variablesOf(scope)
    .map(([name, value]) => ({ name, shape: shapeOf(value), size: sizeOf(value) }))
    .filter(({ shape, size }) => shape && size >= 100);
}

/** A Profiler counts and times each line. The time of a call is its callee's. */
class Profiler extends Watcher {
  /** @type {Map<number, Cost>} */
  costs = new Map();
  /** @type {Cost} */
  running = { line: 0, runs: 0, seconds: 0, large: [] };
  /** @type {Cost[]} */
  callers = [];
  since = performance.now();
  deadline = this.since + 1000;

  /** @param {Cost} cost The line that runs from now on. */
  turnTo(cost) {
    const now = performance.now();
    this.running.seconds += (now - this.since) / 1000;
    [this.running, this.since] = [cost, now];
  }

  /** @param {number} line @param {Scope} scope */
  starts(line, scope) {
    const cost = this.costs.get(line) ?? { line, runs: 0, seconds: 0, large: [] };
    this.costs.set(line, cost);
    this.turnTo(cost);
    if (this.since > this.deadline) throw new Stopped();
    cost.runs++;
    if ((cost.runs & (cost.runs - 1)) === 0) { // Looking is slow, so it is done ever more rarely.
      cost.large = largeCollections(scope);
      this.since = performance.now();
    }
  }

  enter() { this.callers.push(this.running); }
  leave() { this.turnTo(this.callers.pop() ?? this.running); }
  report() { return { costs: [...this.costs.values()] }; }
}

module.exports = { Profiler, Recorder, Stopped, Watcher, asPrinted };
