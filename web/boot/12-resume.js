// An installed app is launched at the site's bare address. It opens instead where it was left.

const lastViewKey = `wordladder/1/last-view${location.pathname}`;

function resumeLastView() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches || "standalone" in navigator && navigator.standalone;
  if (!isInstalled || window.top !== window) return;
  const store = window.localStorage;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isALaunch = !location.hash && arrival?.type !== "reload"; // Starting afresh after a crash is a reload.
  const lastView = store.getItem(lastViewKey);
  if (isALaunch && lastView?.startsWith("#/")) history.replaceState(null, "", lastView);

  const remember = () => {
    try {
      store.setItem(lastViewKey, location.hash);
    } catch {
      // Storage is full, so the next launch opens on an earlier view.
    }
  };
  // A phone may close a hidden app without a word.
  document.addEventListener("visibilitychange", remember);
  addEventListener("pagehide", remember);
}

try {
  resumeLastView();
} catch {
  // Storage is blocked, so the app opens on its first page.
}
