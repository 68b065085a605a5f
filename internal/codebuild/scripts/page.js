// The Code page's script, which is fetched only when that page is opened. Package browser calls it.

import { download, isSaved } from "./downloads.js";
import { showEditor } from "./editor.js";
import { examine, prepare, stop } from "./examining.js";

// The script runs twice if the page is opened again while it is on its way, and there must be only one editor.
window.wordLadder.code ??= {
  showEditor,
  prepare,
  examine,
  stop,
  hasPython: () => isSaved("python"),
  /** @param {Reporter} report */
  async fetchPython(report) {
    await download("python", report);
    await window.wordLadder.keepPack("python");
  },
};
