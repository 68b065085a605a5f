// Times the wasm solver against JavaScript peers: node race.cjs WASM_EXEC_JS SOLVER_WASM.
// Courses come in as JSON, and each contender's seconds for each go out. The
// method is that of timing.go, with longer laps to dilute the call into the wasm.
"use strict";
const fs = require("node:fs");
const { UndirectedGraph } = require("graphology");
const { bidirectional } = require("graphology-shortest-path/unweighted");

const ROUNDS = 4, TURN_MS = 60, LAP = 250;

function adjacency(words) {
  const buckets = new Map(), near = words.map(() => []);
  words.forEach((word, id) => {
    const letters = [...word];
    for (let at = 0; at < letters.length; at++) {
      const pattern = letters.with(at, "_").join("");
      if (!buckets.has(pattern)) buckets.set(pattern, []);
      for (const other of buckets.get(pattern)) {
        near[id].push(other);
        near[other].push(id);
      }
      buckets.get(pattern).push(id);
    }
  });
  return near;
}

function graphologyPeer(words, near, pairs) {
  const graph = new UndirectedGraph();
  for (const word of words) graph.addNode(word);
  near.forEach((ids, id) => ids.forEach((other) => id < other && graph.addEdge(words[id], words[other])));
  const moves = new Int32Array(pairs.length);
  return {
    run(first, end) {
      for (let i = first; i < end; i++) moves[i] = bidirectional(graph, pairs[i][0], pairs[i][1]).length - 1;
    },
    answer: (i) => moves[i],
  };
}

// A two-ended search by whole layers over flat arrays, with component labels
// and stamps that need no clearing. A query allocates nothing.
class TypedSearch {
  constructor(words, near) {
    this.ids = new Map(words.map((word, id) => [word, id]));
    this.items = Int32Array.from(near.flat());
    this.starts = new Int32Array(words.length + 1);
    near.forEach((ids, id) => (this.starts[id + 1] = this.starts[id] + ids.length));
    this.component = new Int32Array(words.length).fill(-1);
    for (let root = 0; root < words.length; root++) {
      for (const stack = [root]; stack.length > 0; ) {
        const id = stack.pop();
        if (this.component[id] >= 0) continue;
        this.component[id] = root;
        stack.push(...near[id]);
      }
    }
    this.marks = new Int32Array(words.length);
    this.queue = new Int32Array(2 * words.length); // a half for each side
    this.epoch = 0;
  }

  distance(from, to) {
    const { starts, items, marks, queue } = this;
    const start = this.ids.get(from), goal = this.ids.get(to);
    if (start === undefined || goal === undefined || this.component[start] !== this.component[goal]) return -1;
    if (start === goal) return 0;
    const base = (this.epoch += 2);
    let head = 0, tail = 1, mine = base, otherHead = marks.length, otherTail = otherHead + 1;
    marks[(queue[head] = start)] = mine;
    marks[(queue[otherHead] = goal)] = mine ^ 1;
    for (let moves = 1; ; moves++) {
      if (otherTail - otherHead < tail - head) {
        const h = head, t = tail;
        head = otherHead, tail = otherTail, otherHead = h, otherTail = t, mine ^= 1;
      }
      for (const layerEnd = tail; head < layerEnd; head++) {
        const id = queue[head];
        for (let i = starts[id], end = starts[id + 1]; i < end; i++) {
          const next = items[i], mark = marks[next];
          if (mark < base) {
            marks[next] = mine;
            queue[tail++] = next;
          } else if (mark !== mine) {
            return moves;
          }
        }
      }
    }
  }
}

// Each peer has a loop of its own, so that the compiler can specialise it.
function typedPeer(words, near, pairs) {
  const search = new TypedSearch(words, near), moves = new Int32Array(pairs.length);
  return {
    run(first, end) {
      for (let i = first; i < end; i++) moves[i] = search.distance(pairs[i][0], pairs[i][1]);
    },
    answer: (i) => moves[i],
  };
}

function race({ words, pairs, moves }) {
  const near = adjacency(words);
  const contenders = Object.entries({
    solver: globalThis.prepareSolver(words.join(" "), pairs.flat().join(" ")),
    graphology: graphologyPeer(words, near, pairs),
    typed: typedPeer(words, near, pairs),
  }).map(([name, contender]) => ({ name, ...contender, best: Array(pairs.length / LAP).fill(Infinity) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, best } of contenders) {
      for (const start = performance.now(); performance.now() - start < TURN_MS; ) {
        for (let lap = 0; lap < best.length; lap++) {
          const before = performance.now();
          run(lap * LAP, (lap + 1) * LAP);
          best[lap] = Math.min(best[lap], performance.now() - before);
        }
      }
    }
  }
  for (const { name, answer } of contenders) {
    const i = moves.findIndex((want, i) => answer(i) !== want);
    if (i >= 0) throw new Error(`${name} makes ${pairs[i].join(" and ")} ${answer(i)} moves apart, not ${moves[i]}`);
  }
  return Object.fromEntries(contenders.map(({ name, best }) => [name, best.reduce((a, b) => a + b) / 1000]));
}

async function main(glue, wasm) {
  require(glue);
  const go = new Go();
  go.run((await WebAssembly.instantiate(fs.readFileSync(wasm), go.importObject)).instance);
  const seconds = JSON.parse(fs.readFileSync(0, "utf8")).map(race);
  console.log(JSON.stringify({ version: process.version, seconds }));
}

main(...process.argv.slice(2));
