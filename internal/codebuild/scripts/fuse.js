// Ends a JavaScript program from within, when its time is up. A browser lets a worker that has been told to end run on
// for seconds, in which a program that hoards memory would take the whole tab down with it.

import { parse } from "acorn";

import { withTicks } from "../../runner/drivers/javascript/instrument.js";

const GLOBAL = "wordladderFuse";
const LONGEST_STRIDE = 128;

export class Fuse {
  due = Infinity;
  hasBlown = false;
  /** Reading the clock is slow, so it is read once in a stride of ticks, which lengthens while they come quickly. */
  stride = 1;
  ticksLeft = 0;
  lastRead = 0;

  constructor() { Object.defineProperty(globalThis, GLOBAL, { value: this }); }

  /** @param {string} text @returns {string} A program that cannot be parsed is left for the engine to complain of. */
  fit(text) {
    try {
      return withTicks(text, parse, `--${GLOBAL}.ticksLeft<0&&${GLOBAL}.readClock()`);
    } catch {
      return text;
    }
  }

  /** readClock throws at every tick once the time is up, since the program may catch the error. */
  readClock() {
    const now = performance.now();
    this.hasBlown = now > this.due;
    if (this.hasBlown) throw new Error("out of time");
    this.stride = now - this.lastRead < 1 ? Math.min(2 * this.stride, LONGEST_STRIDE) : 1;
    [this.ticksLeft, this.lastRead] = [this.stride, now];
  }

  /** @param {number} limit In milliseconds. @param {() => string} call @returns {Ending} */
  within(limit, call) {
    [this.due, this.hasBlown, this.stride, this.ticksLeft] = [performance.now() + limit, false, 1, 0];
    const reply = call();
    return this.hasBlown ? ["silent", ""] : ["replied", reply];
  }
}
