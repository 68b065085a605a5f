// The interface's language. English is in the page and the program; any other is a data file.

const linkParameter = (name) => new URLSearchParams(location.hash.replace(/^[^?]*/, "")).get(name);
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

const messagesFile = (language) => `languages/${language}/messages.json`;
const speaks = (language) => language === "en" || messagesFile(language) in site.data;

// The choice is not with the other settings, in IndexedDB, since it has to be known before first paint.
const languageKey = "wordladder/1/interface";
let deviceStore = null;
try {
  deviceStore = window.localStorage;
} catch {
  // Storage is blocked, so a choice lasts for the visit.
}

// The link's language comes first, then the visitor's own choice, and then the browser's.
function visitorsLanguage() {
  const wishes = [linkParameter("ui"), deviceStore?.getItem(languageKey), ...navigator.languages];
  return wishes.map((wish) => wish?.toLowerCase().split("-")[0]).find(speaks) ?? "en";
}

// The panels of index.html show without the program, so they are translated here.
async function translatePanels(language) {
  const messages = language === "en" ? {} : JSON.parse(new TextDecoder().decode(await load(messagesFile(language))));
  await parsed;
  if (language !== glue.language) return;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.dataset.english ??= element.textContent;
    element.textContent = messages[element.dataset.say] ?? element.dataset.english;
  }
  if (!document.querySelector("[data-live]")) document.title = messages["site.name"] ?? document.title;
}

glue.showLanguage = (language) => {
  const { documentElement: root } = document;
  glue.language = root.lang = language;
  root.classList.add("translating");
  translatePanels(language)
    .catch(console.warn) // They stay as they were.
    .finally(() => root.classList.remove("translating"));
};

glue.rememberLanguage = (language) => {
  glue.showLanguage(language);
  glue.lasting = glue.lasting.replace(/(^|&)ui=[^&]*/, "");
  try {
    deviceStore?.setItem(languageKey, language);
  } catch {
    // Storage is full.
  }
};

function startInVisitorsLanguage() {
  const language = visitorsLanguage();
  if (language === "en") return;
  prefetch(messagesFile(language));
  glue.showLanguage(language);
}
