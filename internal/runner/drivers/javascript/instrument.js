// Inserts calls to a watcher into a learner's program, and leaves every line where it was.
"use strict";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {import("acorn").Function & Node} FunctionNode */

/** WATCHER is the global through which an instrumented program reports. */
const WATCHER = "wordladderWatcher";

/** @type {import("acorn").Options} */
const SYNTAX = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };

const LOOPS = ["ForStatement", "ForOfStatement", "ForInStatement", "WhileStatement", "DoWhileStatement"];

/** @param {Node} node @returns {Node[]} */
const childrenOf = (node) => Object.values(node).flat().filter((child) => typeof child?.type === "string");

/** @param {Node} node @returns {node is FunctionNode} */
const isFunction = (node) => node.type.includes("Function");

/** @param {Node} node */
const lineOf = (node) => node.loc?.start.line ?? 0;

/** @param {Node | null | undefined} pattern @returns {string[]} The names that a declaration or a pattern binds. */
function boundBy(pattern) {
  switch (pattern?.type) {
    case "Identifier": return [pattern.name];
    case "VariableDeclarator": return boundBy(pattern.id);
    case "AssignmentPattern": return boundBy(pattern.left);
    case "Property": return boundBy(pattern.value);
    case "VariableDeclaration": case "ArrayPattern": case "ObjectPattern": case "RestElement":
      return childrenOf(pattern).flatMap(boundBy);
    default: return [];
  }
}

/** @param {Node} node @returns {string[]} The names that are assigned anywhere within, declared or not. */
const assignedIn = (node) => [
  ...(node.type === "AssignmentExpression" ? boundBy(node.left) : []),
  ...(node.type === "ForOfStatement" ? boundBy(node.left) : []),
  ...(node.type === "VariableDeclaration" && node.kind === "var" ? boundBy(node) : []),
  ...childrenOf(node).flatMap(assignedIn),
];

/** @param {Node} node @returns {string[]} */
const declaredIn = (node) => childrenOf(node).filter((child) => child.type === "VariableDeclaration").flatMap(boundBy);

/**
 * @param {string[]} names
 * @returns {string} Code for a function that lists a getter for each name. A getter throws until its variable exists.
 */
function scopeOf(names) {
  const getters = [...new Set([...names, "this"])].map((name) => `["${name}",()=>${name}]`);
  return `()=>[${getters.join(",")}]`;
}

/** A Rewriter returns each part of a program with the calls in it. */
class Rewriter {
  /** @param {string} text */
  constructor(text) { this.text = text; }

  /**
   * @param {Node} node
   * @param {(child: Node) => string} rewrite
   * @returns {string} The node's own text, with each of its children rewritten.
   */
  splice(node, rewrite) {
    let [result, done] = ["", node.start];
    for (const child of childrenOf(node).sort((a, b) => a.start - b.start)) {
      if (child.start < done) continue; // A shorthand property has one name for its key and its value.
      result += this.text.slice(done, child.start) + rewrite(child);
      done = child.end;
    }
    return result + this.text.slice(done, node.end);
  }

  /** @param {Node} node @param {string[]} outer The names in scope round it. @returns {string} */
  rewrite(node, outer) {
    if (isFunction(node)) return this.rewriteFunction(node, outer);
    const names = [...outer, ...declaredIn(node)];
    return this.splice(node, (child) => this.rewriteChild(node, child, names));
  }

  /** @param {Node} parent @param {Node} child @param {string[]} names @returns {string} */
  rewriteChild(parent, child, names) {
    switch (parent.type) {
      case "BlockStatement":
        return this.statement(child, names);
      case "SwitchCase":
        return child === parent.test ? this.rewrite(child, names) : this.statement(child, names);
      case "IfStatement":
        return child === parent.test ? this.test(child, names) : `{${this.statement(child, names)}}`;
      case "ForStatement": case "ForOfStatement": case "ForInStatement": case "WhileStatement": case "DoWhileStatement":
        if (child !== parent.body) return this.rewrite(child, names);
        return `{${this.turns(parent, names)};{${this.statement(child, names)}}}`;
      case "ReturnStatement":
        return this.test(child, names);
      default:
        return this.rewrite(child, names);
    }
  }

  /** @param {Node} node @param {string[]} names */
  starts(node, names) { return `${WATCHER}.starts(${lineOf(node)},${scopeOf(names)})`; }

  /** @param {Node} node @param {string[]} names */
  ran(node, names) { return `${WATCHER}.ran(${lineOf(node)},${scopeOf(names)})`; }

  /** @param {Node} loop @param {string[]} names @returns {string} The start of a turn, in which its variables are new. */
  turns(loop, names) {
    const renewed = loop.type === "ForOfStatement" ? boundBy(loop.left) : [];
    return `${WATCHER}.renew(${JSON.stringify(renewed)});${this.starts(loop, names)};${this.ran(loop, names)}`;
  }

  /** @param {Node} node @param {string[]} names @returns {string} An expression that is a step of its own. */
  test(node, names) {
    const value = this.rewrite(node, names);
    return ` (${this.starts(node, names)},${WATCHER}.ran(${lineOf(node)},${scopeOf(names)},(${value})))`;
  }

  /** @param {Node} node @param {string[]} names @returns {string} */
  statement(node, names) {
    const text = this.rewrite(node, names);
    switch (node.type) {
      case "ExpressionStatement": case "VariableDeclaration":
        return `${this.starts(node, names)};${text};${this.ran(node, names)};`;
      case "ForStatement": case "ForOfStatement": case "ForInStatement": case "WhileStatement":
        return `${this.starts(node, names)};${text}`; // Its heading may throw.
      case "ReturnStatement":
        return node.argument ? text : `${this.ran(node, names)};${text}`;
      case "BreakStatement": case "ContinueStatement": case "ThrowStatement":
        return `${this.ran(node, names)};${text}`;
      default:
        return text;
    }
  }

  /** @param {FunctionNode} node @param {string[]} outer @returns {string} */
  rewriteFunction(node, outer) {
    const params = node.params.flatMap(boundBy);
    const names = [...outer, ...assignedIn(node), ...params];
    const enter = `${WATCHER}.enter(${lineOf(node)},${JSON.stringify(params)},${scopeOf(names)})`;
    const leave = `${WATCHER}.leave()`;
    return this.splice(node, (child) => {
      if (child !== node.body) return this.rewrite(child, outer);
      // A generator leaves its body without finishing it, so its steps count as its caller's.
      if (node.generator || node.async) return this.rewrite(child, names);
      if (node.expression) return `(()=>{${enter};try{return${this.test(child, names)}}finally{${leave}}})()`;
      return `{${enter};try${this.rewrite(child, names)}finally{${leave}}}`;
    });
  }
}

/**
 * @param {string} text
 * @param {typeof import("acorn").parse} parse
 * @returns {string}
 */
function instrument(text, parse) {
  return new Rewriter(text).rewrite(parse(text, SYNTAX), []);
}

/**
 * withTicks makes a program run some code at each turn of a loop and at each call.
 * @param {string} text
 * @param {typeof import("acorn").parse} parse
 * @param {string} tick An expression.
 * @returns {string}
 */
function withTicks(text, parse, tick) {
  const rewriter = new Rewriter(text);
  /** @param {Node} node @returns {string} */
  const rewrite = (node) => rewriter.splice(node, (child) => {
    const inner = rewrite(child);
    if (LOOPS.includes(node.type) && "body" in node && child === node.body) return `{${tick};${inner}}`;
    if (!isFunction(node) || child !== node.body) return inner;
    if (child.type !== "BlockStatement") return `(${tick},${inner})`;
    // A directive such as "use strict" counts only while it comes first.
    return child.body.some((statement) => "directive" in statement) ? inner : `{${tick};${inner.slice(1)}`;
  });
  return rewrite(parse(text, SYNTAX));
}

module.exports = { WATCHER, instrument, withTicks };
