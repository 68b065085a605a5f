// The script of the frame in which sandboxes are made. A worker inherits the policy of the page that makes it, and this
// page's allows no request at all. A worker from a data: URL has no origin, and so none of the site's storage.

/** @type {Map<string, Worker>} */
const workers = new Map();

// A message with a port starts a language's sandbox. One without ends it, or ends them all if it names none.
addEventListener("message", ({ data, origin, source, ports }) => {
  if (origin !== location.origin || source !== parent) return;
  for (const [language, worker] of workers) {
    if (data.language && data.language !== language) continue;
    worker.terminate();
    workers.delete(language);
  }
  if (ports.length === 0) return;
  const refuse = (/** @type {string} */ message) => ports[0].postMessage({ name: "Unsupported", message });
  try {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(BOOTSTRAP)}`, { type: "module" });
    workers.set(data.language, worker);
    worker.onerror = (event) => refuse(event.message ?? "a worker could not be started");
    worker.onmessage = () => {
      // Nothing more is heard from it, since the learner's code could say anything.
      worker.onmessage = null;
      worker.onerror = (event) => event.preventDefault();
      worker.postMessage(data, [...ports]);
    };
  } catch (error) {
    refuse(String(error));
  }
});

document.documentElement.dataset.sandbox = "ready";
