// How far the visitor has come in the introduction: a screen's number, or "done". The header's Learn depends on it.

const bookmarkKey = "wordladder/1/introduction";
let bookmarkInMemory = "";

glue.bookmark = () => {
  try {
    return localStorage.getItem(bookmarkKey) ?? bookmarkInMemory;
  } catch {
    return bookmarkInMemory; // Storage is blocked, so the place lasts for the visit.
  }
};

/** @param {string} text */
glue.setBookmark = (text) => {
  bookmarkInMemory = text;
  try {
    localStorage.setItem(bookmarkKey, text);
  } catch {
    // Storage is blocked or full.
  }
};

// The prerendered header is a newcomer's, so its link is put right as it is followed.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest(".app:not([data-live]) .pages [href*=intro]");
  const place = glue.bookmark();
  if (!link || !place) return;
  link.setAttribute("href", place === "done" ? "#/learn" : `#/learn?mode=intro&screen=${Number(place) || 1}`);
});
