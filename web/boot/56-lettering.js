// Paints the text of an element on a canvas that lies over it. New text in the document has to be laid out, which is
// the largest single cost of a fast search's queue. Painted text does not, so long as the boxes round it stay the same.
/* global patcherOf, unescaped */

/**
 * Where one run of text stands on the canvas, in CSS pixels, and how it looks.
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} baseline
 * @property {number} room
 * @property {string} font
 * @property {string} colour
 */

// Cut at this, markup is tags and runs of text in turn.
const runOfText = />([^<]+)</;

/**
 * Returns what decides the boxes of some markup: all of it, but only the lengths of its words.
 * @param {string} markup
 */
const shapeOf = (markup) => markup.replace(/ data-word="[^"]*"|>[^<]+</g, (part) => String(part.length));

/**
 * Fits a canvas to its box, and finds a spot for each run of text beside it. Text that is out of sight has none.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} element
 * @returns {(Spot | null)[]}
 */
function findSpots(pen, element) {
  const box = pen.canvas.getBoundingClientRect();
  pen.canvas.width = Math.round(box.width * devicePixelRatio);
  pen.canvas.height = Math.round(box.height * devicePixelRatio);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.direction = "ltr";
  const spots = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = /** @type {HTMLElement} */ (texts.currentNode.parentElement);
    const style = getComputedStyle(parent);
    range.selectNode(texts.currentNode);
    const lines = range.getClientRects();
    if (lines.length === 0 || parent.closest(".hidden")) {
      spots.push(null);
      continue;
    }
    const font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.font = font;
    spots.push({
      x: lines[0].left - box.left,
      baseline: lines[0].top - box.top + (pen.measureText("x").fontBoundingBoxAscent ?? 0.8 * lines[0].height),
      room: parent.getBoundingClientRect().right - lines[0].left,
      font,
      colour: style.color,
    });
  }
  return spots;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(Spot | null)[]} spots
 * @param {string[]} texts
 */
function paintTexts(pen, spots, texts) {
  pen.clearRect(0, 0, pen.canvas.width / devicePixelRatio, pen.canvas.height / devicePixelRatio);
  /** @type {Spot | undefined} */
  let last;
  spots.forEach((spot, i) => {
    if (!spot) return;
    if (spot.font !== last?.font) pen.font = spot.font;
    if (spot.colour !== last?.colour) pen.fillStyle = spot.colour;
    pen.fillText(unescaped(texts[i]), spot.x, spot.baseline, spot.room);
    last = spot;
  });
}

/**
 * Returns a patcher that paints the text of any markup which ends in a canvas. Attributes are patched as usual, and
 * the document's own text catches up whenever the boxes change.
 * @param {HTMLElement} element
 * @param {string} madeFrom
 * @returns {(markup: string) => void}
 */
glue.patcher = (element, madeFrom) => {
  const patch = patcherOf(element, madeFrom);
  /** @type {{shape: string, texts: string[], spots: (Spot | null)[], pen: CanvasRenderingContext2D} | null} */
  let laidOut = null;
  const resizing = new ResizeObserver(() => (laidOut = null));
  return (markup) => {
    if (!markup.endsWith("</canvas></div>")) {
      laidOut = null;
      patch(markup);
      return;
    }
    const pieces = markup.split(runOfText);
    const texts = pieces.filter((_, i) => i % 2 === 1);
    const shape = shapeOf(markup);
    if (laidOut?.shape === shape) {
      const kept = laidOut.texts;
      patch(pieces.map((piece, i) => (i % 2 === 1 ? `>${kept[(i - 1) / 2]}<` : piece)).join(""));
    } else {
      patch(markup);
      const canvas = /** @type {HTMLCanvasElement} */ (element.lastElementChild);
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      element.dataset.painted = "";
      resizing.observe(element);
      laidOut = { shape, texts, pen, spots: findSpots(pen, element) };
    }
    paintTexts(laidOut.pen, laidOut.spots, texts);
  };
};
