// The containers that judges give to JavaScript, which has no queue of its own.
"use strict";

/** @template T */
class Deque {
  /** @type {T[]} */
  #items;

  /** @param {Iterable<T>} [items] */
  constructor(items = []) { this.#items = [...items]; }

  /** @template U @param {U[]} items */
  static fromArray(items) { return new this(items); }

  /** @param {T} item */
  pushBack(item) {
    this.#items.push(item);
    return this;
  }

  /** @param {T} item */
  pushFront(item) {
    this.#items.unshift(item);
    return this;
  }

  /** @param {T} item @param {number} at */
  insert(item, at) { this.#items.splice(at, 0, item); }

  /** @param {number} index */
  at(index) { return this.#items.at(index) ?? null; }

  popFront() { return this.#items.shift() ?? null; }
  popBack() { return this.#items.pop() ?? null; }
  front() { return this.at(0); }
  back() { return this.at(-1); }
  size() { return this.#items.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#items = []; }
  toArray() { return [...this.#items]; }
}

/** @template T @extends {Deque<T>} */
class Queue extends Deque {
  /** @param {T} item */
  enqueue(item) { return this.pushBack(item); }

  /** @param {T} item */
  push(item) { return this.enqueue(item); }

  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}

/** @template T @extends {Queue<T>} */
class PriorityQueue extends Queue {
  #compare;

  /** @param {(a: T, b: T) => number} compare */
  constructor(compare) {
    super();
    this.#compare = compare;
  }

  /** @param {T} item */
  enqueue(item) {
    let [low, high] = [0, this.size()];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(/** @type {T} */ (this.at(middle)), item) > 0) high = middle;
      else low = middle + 1;
    }
    this.insert(item, low);
    return this;
  }
}

/** @template T @extends {PriorityQueue<T>} */
class MinPriorityQueue extends PriorityQueue {
  /** @param {(item: T) => number} [priority] */
  constructor(priority = Number) { super((a, b) => priority(a) - priority(b)); }
}

/** @template T @extends {PriorityQueue<T>} */
class MaxPriorityQueue extends PriorityQueue {
  /** @param {(item: T) => number} [priority] */
  constructor(priority = Number) { super((a, b) => priority(b) - priority(a)); }
}

module.exports = { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
