// A page with embed=1 is a guest in someone else's, whose focus, scrolling and history it leaves alone.

glue.embedded = linkParameter("embed") === "1";
// These parameters hold for the whole visit, so the program adds them to every address.
glue.lasting = ["embed", "ui"].filter(linkParameter).map((name) => `${name}=${encodeURIComponent(linkParameter(name))}`).join("&");
document.documentElement.classList.toggle("embedded", glue.embedded);

// focus(element) does nothing in a guest that the visitor is not using.
glue.focus = (element) => {
  if (!glue.embedded || document.hasFocus()) element?.focus({ preventScroll: glue.embedded });
};

// reveal(element) scrolls as little as will show it. scrollIntoView would move the host's page too.
glue.reveal = (element) => {
  if (!glue.embedded) return element.scrollIntoView({ block: "nearest" });
  const scrolls = (box) => /auto|scroll/.test(getComputedStyle(box).overflowY);
  const room = parseFloat(getComputedStyle(element).scrollMarginBottom);
  for (let box = element.parentElement; box; box = box.parentElement) {
    const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    if (scrolls(box)) box.scrollTop += Math.max(inner.bottom + room - outer.bottom, 0) + Math.min(inner.top - outer.top, 0);
  }
};

// A guest's links open the whole site, in a tab of its own.
addEventListener("click", (event) => {
  const anchor = glue.embedded && event.target.closest?.("a[href]");
  if (anchor) Object.assign(anchor, { target: "_blank", rel: "noopener" });
});
