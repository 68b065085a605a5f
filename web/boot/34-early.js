// What the visitor does on the prerendered page, kept for the program to take up when it starts.
/* exported showEarlyTyping, repeatEarlyActions */

/** The prerendered page, or null once the program has replaced it. @returns {HTMLElement | null} */
const waitingPage = () => document.querySelector(".app:not([data-live])");

const textFields = "textarea[id], input[type=text][id]";

/** The text of each field that has been typed in, by page and then by id. @type {Map<string, URLSearchParams>} */
const earlyTyping = new Map();

/**
 * What was done to each other control, in order, by the control's description.
 * @type {Map<string, (live: HTMLInputElement) => void>}
 */
const earlyActions = new Map();

/**
 * Describes a control well enough to find its twin in the page that the program draws.
 * @param {Element} control
 */
function describeControl(control) {
  const page = control.closest(".app")?.getAttribute("data-page");
  const name = control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
  return [page, control.localName, control.id || name].join(" ");
}

/**
 * Returns the control of the prerendered page that an event came from, if it matches a selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLInputElement | null}
 */
function earlyControl(event, selector) {
  const control = event.target instanceof Element ? event.target.closest(selector) : null;
  return waitingPage()?.contains(control) ? /** @type {HTMLInputElement} */ (control) : null;
}

/**
 * Writes the record that app/internal/host/typing.go describes.
 * @param {Event} event
 */
function rememberTyping(event) {
  const field = earlyControl(event, textFields);
  const page = waitingPage()?.dataset.page;
  if (!field || !page) return;
  const typed = earlyTyping.get(page) ?? new URLSearchParams();
  typed.set(field.id, field.value);
  earlyTyping.set(page, typed);
  glue.keep(`typed/${page}`, `\n?${typed}`);
}

/** Fills in a prerendered page that the visitor has come back to. */
function showEarlyTyping() {
  for (const [id, text] of earlyTyping.get(waitingPage()?.dataset.page ?? "") ?? []) {
    const field = /** @type {HTMLInputElement | null} */ (document.getElementById(id));
    if (field) field.value = text;
  }
}

/**
 * A button that is pressed again counts once, since nothing seemed to happen the first time.
 * @param {Event} event
 */
function rememberPress(event) {
  const button = earlyControl(event, "button");
  if (!button) return;
  earlyActions.set(describeControl(button), (live) => live.click());
  button.classList.add("pending");
  if (button.closest(".pair") && button.id !== "options") document.documentElement.classList.add("other-answer");
}

/** @param {Event} event */
function rememberChoice(event) {
  const control = earlyControl(event, "select, [type=checkbox], [type=radio], [type=file]");
  if (control?.type === "file") {
    glue.earlyFiles = control.files;
  } else if (control) {
    const { value, checked } = control;
    earlyActions.delete(describeControl(control)); // Of several radio buttons, the last one chosen must come last.
    earlyActions.set(describeControl(control), (live) => {
      Object.assign(live, { value, checked });
      live.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}

/**
 * Keeps a dropped file, which the browser would otherwise leave the site to show.
 * @param {DragEvent} event
 */
function rememberDrop(event) {
  if (!waitingPage() || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") glue.earlyFiles = event.dataTransfer.files;
}

/** Does it all again on the program's page, a step in each turn so that the page is drawn in between. */
async function repeatEarlyActions() {
  const page = document.querySelector(".app")?.getAttribute("data-page") ?? "";
  for (const id of earlyTyping.get(page)?.keys() ?? []) {
    document.getElementById(id)?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  for (const [description, repeat] of earlyActions) {
    const controls = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("button, select, input"));
    const live = [...controls].find((control) => describeControl(control) === description);
    if (live) repeat(live);
    await rest();
  }
}

addEventListener("input", rememberTyping);
addEventListener("click", rememberPress); // Enter in a form clicks its submit button, so this sees that too.
addEventListener("change", rememberChoice);
addEventListener("dragover", rememberDrop);
addEventListener("drop", rememberDrop);
