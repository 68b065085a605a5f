// The prerendered page, while it waits for the program.

const waitingPage = () => document.querySelector(".app:not([data-live])");

// followLink keeps the opening example from passing for what the address names.
async function followLink() {
  const page = /^#\/(\w+)/.exec(location.hash)?.[1] ?? "solve";
  const { classList } = document.documentElement;
  classList.toggle("other-page", page !== "solve");
  classList.toggle("other-answer", page !== "solve" || location.hash.includes("?"));
  await parsed;
  if (!waitingPage()) return;
  for (const tab of document.querySelectorAll(".pages a")) tab.ariaCurrent = tab.hash === `#/${page}` ? "page" : null;
  if (!linkParameter("from") && !linkParameter("to")) return;
  // Unlike value, this spares what has been typed.
  for (const id of ["from", "to"]) document.getElementById(id).defaultValue = linkParameter(id) ?? "";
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

followLink();
addEventListener("hashchange", followLink);
// Enter in a form clicks its submit button, so this sees that too.
addEventListener("click", rememberPress);
addEventListener("submit", (event) => event.preventDefault());
