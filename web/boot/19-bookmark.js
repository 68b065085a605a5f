// How far the visitor has come in the introduction: a screen's number, or "done". The header's Learn depends on it.
/* global deviceStore */

const bookmarkKey = "wordladder/1/introduction";
let bookmarkInMemory = ""; // for when storage is blocked

glue.bookmark = () => deviceStore?.getItem(bookmarkKey) ?? bookmarkInMemory;

/** @param {string} text */
glue.setBookmark = (text) => {
  bookmarkInMemory = text;
  try {
    deviceStore?.setItem(bookmarkKey, text);
  } catch {
    // Storage is full.
  }
};

// The prerendered header is a newcomer's, so its link is put right as it is followed.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(".app:not([data-live]) .pages [href*=intro]");
  const place = glue.bookmark();
  if (!link || !place) return;
  link.setAttribute("href", place === "done" ? "#/learn" : `#/learn?mode=intro&screen=${Number(place) || 1}`);
});
