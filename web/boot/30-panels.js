// The loader and the failure panel of index.html.

const element = (id) => document.getElementById(`boot-${id}`);

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

// The panel that says this script is missing: hidden before first paint, then removed.
document.documentElement.dataset.booted = "";
parsed.then(() => element("absent").remove());

const failures = {
  download: {
    title: "The solver could not be downloaded",
    advice: "Check your connection, then try again.",
    buttons: ["retry"],
  },
  unsupported: {
    title: "This browser cannot run the solver",
    advice: "Word Ladder needs WebAssembly, which is turned off or too old here. Allow it for this site, or use a current Chrome, Edge, Firefox or Safari.",
    buttons: [],
  },
  crash: {
    title: "Word Ladder has stopped",
    advice: "Something went wrong. Reload to carry on from this link, or start afresh if it happens again.",
    buttons: ["reload", "afresh"],
  },
};

// showProgress takes the bytes of wasm received, after any decompression.
async function showProgress(received) {
  await parsed;
  const fraction = Math.min(received / site.wasmSize, 1);
  element("progress").value = fraction;
  element("percent").textContent = `${Math.floor(fraction * 100)}%`;
}

async function showLoader(shown) {
  await parsed;
  element("loader").hidden = !shown;
  if (shown) element("failure").hidden = true;
}

async function showFailure({ title, advice, buttons }) {
  await showLoader(false);
  element("failure").hidden = false;
  element("title").textContent = title;
  element("advice").textContent = advice;
  for (const button of element("failure").querySelectorAll("button")) {
    button.hidden = !buttons.some((id) => element(id) === button);
  }
  // Someone who is typing keeps the caret.
  if (buttons.length > 0 && !document.activeElement?.matches("input, textarea")) element(buttons[0]).focus();
}
