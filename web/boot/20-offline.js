// The page's side of the service worker: offline status and updates.

const version = document.documentElement.dataset.version;
let registration = null;
let latestReview = 0;
let updating = false;

// The packs that this page has used. The worker remembers those of earlier visits.
const packs = new Set();

async function keepPack(pack) {
  if (packs.has(pack)) return;
  packs.add(pack);
  if (glue.offline === "ready") publish({ offline: "saving" });
  await review();
}

// ask makes a request of a worker (see sw.js) and promises {ok, version}.
function ask(worker, request) {
  return new Promise((resolve) => {
    const finish = (reply) => {
      worker.removeEventListener("statechange", giveUp);
      resolve(reply);
    };
    const giveUp = () => worker.state === "redundant" && finish({ ok: false, version: null });
    const channel = new MessageChannel();
    channel.port1.onmessage = (event) => finish(event.data);
    worker.addEventListener("statechange", giveUp);
    worker.postMessage({ request, version, packs: [...packs] }, [channel.port2]);
    giveUp();
  });
}

function keepOffline() {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", review);
  } catch {
    // The origin is insecure, or the browser withholds workers.
    publish({ offline: "unavailable" });
    return;
  }
  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => document.hidden || register());
  register();
}

// register installs the worker if need be, and otherwise looks for an update.
async function register() {
  try {
    const existing = await navigator.serviceWorker.getRegistration();
    const installed = existing?.active && existing.scope === new URL(".", location.href).href;
    if (!installed) publish({ offline: "saving" });
    registration = installed ? existing : await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    if (installed) registration.update().catch(() => {}); // It fails whenever the server is out of reach.
  } catch (error) {
    const blocked = error.name === "NotSupportedError" || error.name === "SecurityError";
    publish({ offline: blocked ? "unavailable" : "failed" });
    return;
  }
  registration.onupdatefound = review;
  review();
}

// review works the status out afresh. Of several under way, only the last speaks.
async function review() {
  if (!registration || updating) return;
  const turn = ++latestReview;
  const report = (state) => turn === latestReview && publish(state);
  const [installing, waiting, active] = [registration.installing, registration.waiting, registration.active].map(
    (worker) => (worker?.state === "redundant" ? null : worker),
  );
  for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", review);
  const unready = installing || waiting || active?.state === "activating" ? "saving" : "failed";
  if (active?.state !== "activated") return report({ offline: unready });

  // A forced reload runs the new version already, so there is nothing to offer.
  const next = waiting && (await ask(waiting, "version")).version;
  if (next === version && (await ask(waiting, "activate")).ok) return;

  let cache = await ask(active, "check");
  if (!cache.ok) {
    report({ offline: "saving" });
    cache = await ask(active, "fill");
  }
  const controlled = navigator.serviceWorker.controller !== null;
  const newest = next || (controlled && cache.version) || version;
  report({ offline: cache.ok && controlled ? "ready" : unready, update: newest !== version });
}

// applyUpdate reloads this page, and no other, into the newest version saved.
async function applyUpdate() {
  if (updating) return;
  updating = true;
  if (await activateWaiting()) location.reload();
  updating = false;
}

// activateWaiting reports false if a version is waiting but can no longer be completed.
async function activateWaiting() {
  let waiting;
  try {
    waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  } catch {
    return true;
  }
  if (!waiting?.scriptURL.startsWith(new URL("sw.js", location.href).href)) return true;
  const replaced = new Promise((resolve) => waiting.addEventListener("statechange", resolve));
  if (!(await ask(waiting, "activate")).ok) {
    publish({ update: false });
    return false;
  }
  await replaced;
  return true;
}
