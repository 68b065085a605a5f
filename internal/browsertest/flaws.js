// Finds what a teacher would call a broken frame: a word cut off or covered, a control out of reach, a picture gone.
(() => {
  const SLACK = 1.5; // pixels
  const SMALLEST_TYPE = 8; // pixels
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isForScreenReaders(element);

  function isForScreenReaders(element) {
    for (let at = element; at; at = at.parentElement) {
      if (getComputedStyle(at).clipPath === "inset(50%)") return true;
    }
    return false;
  }

  // inkOf returns the box of each line of some text, less the room above and below its letters.
  function inkOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 1);
    return lines.map((line) => new DOMRect(line.x, line.y + line.height * 0.2, line.width, line.height * 0.6));
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const holds = (outer, inner) =>
    inner.left > outer.left - SLACK && inner.right < outer.right + SLACK &&
    inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;

  // windowsOf returns the boxes through which an element is seen. The page's is as tall as it can be scrolled.
  function windowsOf(element, mayScroll) {
    const height = mayScroll ? document.documentElement.scrollHeight : innerHeight;
    const windows = [new DOMRect(0, -scrollY, innerWidth, height)];
    for (let at = element; at !== document.body; at = at.parentElement) {
      if (getComputedStyle(at).overflow !== "visible") windows.push(at.getBoundingClientRect());
    }
    return windows;
  }

  // topmostAt scrolls the page, if it may, to bring a point clear of the bars that stick to its edges.
  function topmostAt(x, y, mayScroll) {
    const before = scrollY;
    if (mayScroll) scrollTo({ top: before + y - innerHeight / 2, behavior: "instant" });
    const found = document.elementFromPoint(x, y + before - scrollY);
    scrollTo({ top: before, behavior: "instant" });
    return found;
  }

  function isCovered(element, line, mayScroll) {
    return [line.left + 2, line.right - 2].some((x) => {
      const top = topmostAt(x, line.y + line.height / 2, mayScroll);
      const isSeeThrough = top?.matches("svg, canvas, path") || element.closest("g")?.contains(top);
      return !isSeeThrough && !top?.contains(element) && !element.contains(top);
    });
  }

  function flawsOfText(mayScroll) {
    const flaws = [];
    const drawn = [];
    const texts = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const [text, element] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
      if (!text || element.closest("select") || !isShown(element)) continue;
      const scale = element.getScreenCTM?.().a ?? 1;
      if (parseFloat(getComputedStyle(element).fontSize) * scale < SMALLEST_TYPE) flaws.push(`“${text}” is too small`);
      const windows = windowsOf(element, mayScroll);
      for (const line of inkOf(texts.currentNode)) {
        // These rows are samples, from which whole words may fall away.
        const hasFallenAway = element.closest(".record, .probes, .key-to-colours") && !windows.every((box) => overlap(box, line));
        if (hasFallenAway) continue;
        const other = drawn.find((earlier) => overlap(earlier.line, line));
        if (!windows.every((box) => holds(box, line))) flaws.push(`“${text}” is cut off`);
        else if (other) flaws.push(`“${text}” overlaps “${other.text}”`);
        else if (isCovered(element, line, mayScroll)) flaws.push(`“${text}” is covered`);
        drawn.push({ text, line });
      }
    }
    return flaws;
  }

  function flawsOfControls(mayScroll) {
    const isOutOfReach = (control) => {
      const box = control.getBoundingClientRect();
      const reaches = (share) => control.contains(topmostAt(box.x + box.width * share, box.y + box.height / 2, mayScroll));
      return box.width < 20 || box.height < 16 || ![0.2, 0.5, 0.8].every(reaches);
    };
    const controls = all(".stage :is(button, input, select, [role=button])").filter(isShown);
    return controls.filter(isOutOfReach).map((control) => `${control.ariaLabel ?? control.textContent} cannot be hit`);
  }

  function flawsOfPictures() {
    const hasVanished = (picture) => picture.clientHeight < 60 || picture.clientWidth < 200 || !picture.querySelector(".node");
    return all(".picture").filter(isShown).filter(hasVanished).map((picture) => `#${picture.id} has vanished`);
  }

  const look = () => document.querySelector(".stage").outerHTML;

  // settled waits until two frames in a row have drawn the same, as they do once everything has been measured.
  async function settled() {
    for (let before, calm = 0; calm < 2; before = look()) {
      await new Promise(requestAnimationFrame);
      calm = before === look() ? calm + 1 : 0;
    }
  }

  // seen returns what a class can see change: the text, the line that is running and the look of each word.
  const seen = () =>
    document.querySelector(".stage").innerText + all(".node, .listing g").map((e) => e.outerHTML).join("");

  async function flaws(mayScroll) {
    // Whatever lies under a bar that sticks can be scrolled out from under it.
    if (mayScroll) document.querySelector(".transport")?.style.setProperty("position", "static");
    await settled();
    return [...flawsOfText(mayScroll), ...flawsOfControls(mayScroll), ...flawsOfPictures()];
  }

  window.sweep = { flaws, seen };
})();
