// Changes an element from one piece of markup to the next, sparing whatever is alike in both, so that the browser
// parses, styles and lays out only the differences. The markup is package markup's: every element is closed, and
// every <, > and " of its text is escaped. This runs for every frame of a search, so it allocates little.
/* exported patcherOf */

/**
 * An element, or a run of text, which has no tag.
 * @typedef {object} Outline
 * @property {string} tag
 * @property {string} attributes As they are written.
 * @property {Outline[]} children
 * @property {string} source The whole of the markup.
 */

/** @type {Record<string, string>} */
const entities = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** @param {string} text */
const unescaped = (text) => (text.includes("&") ? text.replace(/&\w+;/g, (entity) => entities[entity]) : text);

/**
 * Reads the element or the text that starts at an index of some markup.
 * @param {string} markup
 * @param {number} start
 * @returns {Outline}
 */
function outline(markup, start) {
  if (markup[start] !== "<") {
    return { tag: "", attributes: "", children: [], source: markup.slice(start, markup.indexOf("<", start)) };
  }
  const tagEnd = markup.indexOf(">", start);
  const space = markup.indexOf(" ", start);
  const nameEnd = space >= 0 && space < tagEnd ? space : tagEnd;
  const children = [];
  let at = tagEnd + 1;
  while (!markup.startsWith("</", at)) {
    const child = outline(markup, at);
    if (!child.source) throw new Error(`An element is not closed: ${markup}`);
    children.push(child);
    at += child.source.length;
  }
  return {
    tag: markup.slice(start + 1, nameEnd),
    attributes: markup.slice(nameEnd, tagEnd),
    children,
    source: markup.slice(start, markup.indexOf(">", at) + 1),
  };
}

/**
 * Cut at their quotes, attributes are labels such as ` class=` and values in turn.
 * @param {Element} element
 * @param {Outline} old
 * @param {Outline} wanted
 */
function patchAttributes(element, old, wanted) {
  const before = old.attributes.split('"');
  const after = wanted.attributes.split('"');
  for (let i = 0; i + 1 < before.length; i += 2) {
    const isKept = before[i] === after[i] || after.some((piece, at) => at % 2 === 0 && piece === before[i]);
    if (!isKept) element.removeAttribute(before[i].slice(1, -1));
  }
  for (let i = 0; i + 1 < after.length; i += 2) {
    const isAlike = before[i] === after[i] && before[i + 1] === after[i + 1];
    if (!isAlike) element.setAttribute(after[i].slice(1, -1), unescaped(after[i + 1]));
  }
}

/**
 * A select holds a choice that its markup does not show, and so is never reused for another.
 * @param {Outline} old
 * @param {Outline} wanted
 */
const canBecome = (old, wanted) => old.tag === wanted.tag && (old.tag !== "select" || old.source === wanted.source);

/**
 * Children are matched by position, and from the first that does not match they are made afresh.
 * @param {Element} element
 * @param {Outline[]} old
 * @param {Outline[]} wanted
 */
function patchChildren(element, old, wanted) {
  const nodes = [];
  for (let node = element.firstChild; node; node = node.nextSibling) nodes.push(node);
  const isAsWritten = nodes.length === old.length; // A page translator may have been here.
  const shared = isAsWritten ? Math.min(old.length, wanted.length) : 0;
  let kept = 0;
  for (; kept < shared && canBecome(old[kept], wanted[kept]); kept++) patchNode(nodes[kept], old[kept], wanted[kept]);
  for (let i = kept; i < nodes.length; i++) nodes[i].remove();
  if (kept === wanted.length) return;
  element.insertAdjacentHTML("beforeend", wanted.slice(kept).map((part) => part.source).join(""));
}

/**
 * @param {Node} node
 * @param {Outline} old
 * @param {Outline} wanted
 */
function patchNode(node, old, wanted) {
  if (old.source === wanted.source) return;
  if (!wanted.tag) {
    node.textContent = unescaped(wanted.source);
    return;
  }
  const element = /** @type {Element} */ (node);
  if (old.attributes !== wanted.attributes) patchAttributes(element, old, wanted);
  patchChildren(element, old.children, wanted.children);
}

/**
 * Returns a function that changes an element, which was made from some markup, to any other markup.
 * @param {Element} element
 * @param {string} madeFrom
 * @returns {(markup: string) => void}
 */
function patcherOf(element, madeFrom) {
  let shown = outline(madeFrom, 0);
  return (markup) => {
    const wanted = outline(markup, 0);
    patchNode(element, shown, wanted);
    shown = wanted;
  };
}
