// The interface's language. English is in the page and the program; any other is a data file.

const linkParameter = (name) => new URLSearchParams(location.hash.replace(/^[^?]*/, "")).get(name);
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

// The panels of index.html show before the program does, so they are translated here.
async function translatePanels(file) {
  const messages = JSON.parse(new TextDecoder().decode(await prefetched.get(file).promised));
  await parsed;
  document.documentElement.lang = glue.language;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = messages[element.dataset.say] ?? element.textContent;
  }
}

function chooseLanguage() {
  const language = linkParameter("ui");
  const file = `languages/${language}/messages.json`;
  if (!site.data[file]) return;
  Object.assign(glue, { language, messages: file });
  prefetch(file);
  translatePanels(file).catch(console.warn); // English stays.
}

chooseLanguage();
