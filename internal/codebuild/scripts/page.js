// The Code page's script, which is fetched only when that page is opened. Package browser calls it.

import { download, isSaved } from "./downloads.js";
import { showEditor } from "./editor.js";
import { examine, prepare, stop } from "./examining.js";

window.wordLadder.code = {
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
