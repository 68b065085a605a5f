// JavaScript in the sandbox: the command's own driver, on the browser's engine.

import * as acorn from "acorn";

import { Driver } from "../../runner/drivers/javascript/driver.js";
import { Fuse } from "./fuse.js";

/** @returns {Language} */
export function setUp() {
  const { stringify } = JSON;
  /** @type {Map<string, string>} */
  const files = new Map();
  const fs = { readFileSync: (/** @type {string} */ path) => files.get(path) };
  const modules = new Map(Object.entries({ acorn, fs }));
  const fuse = new Fuse();
  const surroundings = {
    adapt: fuse.fit,
    /** @param {string} name */
    require(name) {
      const module = modules.get(name.replace(/^node:/, ""));
      if (!module) throw new Error(`Cannot find module '${name}'`);
      return module;
    },
    /** @param {string[]} words */
    wordsFile(words) {
      const path = `words-${files.size}.txt`;
      files.set(path, `${words.join("\n")}\n`);
      return path;
    },
  };
  const pristine = new Set(Reflect.ownKeys(globalThis));
  /** @type {InstanceType<typeof Driver>} */
  let driver;
  return {
    start(text, args, limit) {
      // A variable that was never declared is a global, and a fresh start must not find it.
      for (const name of Reflect.ownKeys(globalThis)) if (!pristine.has(name)) Reflect.deleteProperty(globalThis, name);
      driver = new Driver(text, args, surroundings);
      return fuse.within(limit, () => stringify(driver.start()));
    },
    ask: (request, limit) => fuse.within(limit, () => stringify(driver.answer(request))),
  };
}
