// Serves a driver's requests over standard input and output, in Node.
"use strict";

const fs = require("node:fs");
const readline = require("node:readline");

const { Driver } = require("./driver.js");

const MARK = "\x1ewordladder ";

/** @param {object} reply */
const send = (reply) => process.stdout.write(`\n${MARK}${JSON.stringify(reply)}\n`);

let files = 0;

/** @returns {string} A path that no case has had, since a program may rightly remember what it has read from one. */
function wordsFile() {
  const path = `words-${++files}.txt`;
  fs.renameSync("words.txt", path);
  return path;
}

const driver = new Driver(fs.readFileSync("solution.js", "utf8"), process.argv.slice(2), { require, wordsFile });
send(driver.start());
readline.createInterface({ input: process.stdin }).on("line", (request) => send(driver.answer(request)));
