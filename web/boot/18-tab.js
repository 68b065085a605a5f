// Text that lasts as long as the tab. It is in memory too, for when sessionStorage is blocked or full.

/** @type {Map<string, string>} */
const keptInMemory = new Map();

/** @param {string} key */
const tabKey = (key) => `wordladder/1/tab/${key}`;

/** @type {Storage | null} */
let tabStore = null;
try {
  tabStore = window.sessionStorage;
} catch {
  // Storage is blocked, so a reload forgets the text.
}

/**
 * Sets a key, or removes it if the text is empty.
 * @param {string} key
 * @param {string} text
 */
glue.keep = (key, text) => {
  keptInMemory.set(key, text);
  try {
    tabStore?.removeItem(tabKey(key)); // If the new text does not fit, the old must not come back in its place.
    if (text) tabStore?.setItem(tabKey(key), text);
  } catch {
    // Storage is full.
  }
};

/**
 * @param {string} key
 * @returns {string}
 */
glue.kept = (key) => keptInMemory.get(key) ?? tabStore?.getItem(tabKey(key)) ?? "";
