// The prerendered page, while it waits for the program.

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
  showEarlyTyping();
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

startInVisitorsLanguage();
followLink();
addEventListener("hashchange", followLink);
addEventListener("submit", (event) => event.preventDefault());
