// The prerendered page, while it waits for the program.

const waitingPage = () => document.querySelector(".app:not([data-live])");
const pageFile = (language, page) => `pages/${language}/${page}.html`;

// The page that index.html comes with, and the one that the address and the language ask for.
let pageOnShow = pageFile("en", "solve");
let pageWanted = pageOnShow;

// swapPage puts the wanted page in the place of the one on show, which is hidden meanwhile.
async function swapPage() {
  const wanted = pageWanted;
  const html = new TextDecoder().decode(await load(wanted));
  await parsed;
  if (wanted !== pageWanted || !waitingPage()) return;
  waitingPage().outerHTML = html;
  pageOnShow = wanted;
}

// followLink keeps an opening example from passing for what the address names.
async function followLink() {
  if (document.querySelector("[data-live]")) return;
  const { classList } = document.documentElement;
  const named = pageFile(glue.language, /^#\/(\w+)/.exec(location.hash)?.[1]);
  pageWanted = named in site.data ? named : pageFile(glue.language, "solve");
  classList.toggle("other-answer", /[?&](?!ui=|embed=)/.test(location.hash));
  classList.toggle("other-page", pageWanted !== pageOnShow);
  if (pageWanted !== pageOnShow) await swapPage().catch(console.warn); // The program will draw it.
  classList.toggle("other-page", pageWanted !== pageOnShow);
  await parsed;
  if (!waitingPage() || !(linkParameter("from") || linkParameter("to"))) return;
  for (const input of document.querySelectorAll("#from, #to")) {
    input.defaultValue = linkParameter(input.id) ?? ""; // Unlike value, this spares what has been typed.
  }
}

// The ids of the buttons pressed too early, in order.
const pressed = new Set();

function rememberPress(event) {
  const button = event.target.closest?.("button[id]");
  if (!button || !waitingPage()?.contains(button)) return;
  pressed.add(button.id);
  button.classList.add("pending");
  if (button.closest(".pair") && button.id !== "options") document.documentElement.classList.add("other-answer");
}

function repeatPresses() {
  for (const id of pressed) document.getElementById(id)?.click();
}

startInVisitorsLanguage();
followLink();
addEventListener("hashchange", followLink);
// Enter in a form clicks its submit button, so this sees that too.
addEventListener("click", rememberPress);
addEventListener("submit", (event) => event.preventDefault());
