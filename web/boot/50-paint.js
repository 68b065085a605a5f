// Turns the program's pictures into pixels. As an image, an SVG could not use the page's
// fonts, so its rectangles, paths and text are drawn on a canvas one by one.

function paintShape(context, shape, path) {
  const [fill, stroke] = ["fill", "stroke"].map((name) => shape.getAttribute(name) ?? "none");
  if (fill !== "none") {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (stroke === "none") return;
  context.strokeStyle = stroke;
  context.lineWidth = Number(shape.getAttribute("stroke-width"));
  context.lineCap = shape.getAttribute("stroke-linecap") ?? "butt";
  context.setLineDash(shape.getAttribute("stroke-dasharray")?.split(" ").map(Number) ?? []);
  context.stroke(path);
}

function outlineOf(rect) {
  const path = new Path2D();
  path.roundRect(...["x", "y", "width", "height", "rx"].map((name) => Number(rect.getAttribute(name))));
  return path;
}

function fontOf(run) {
  const inherited = (name) => run.closest(`[${name}]`)?.getAttribute(name) ?? "";
  return `${inherited("font-weight")} ${inherited("font-size")}px ${inherited("font-family")}`;
}

const runsOf = (text) => (text.firstElementChild ? [...text.children] : [text]);

function paintText(context, text) {
  let x = Number(text.getAttribute("x"));
  context.fillStyle = text.getAttribute("fill");
  context.textAlign = { middle: "center", end: "right" }[text.getAttribute("text-anchor")] ?? "left";
  for (const run of runsOf(text)) {
    context.font = fontOf(run);
    context.fillText(run.textContent, x, Number(text.getAttribute("y")));
    x += context.measureText(run.textContent).width;
  }
}

// paint(svg, scale) promises a canvas.
glue.paint = async (source, scale) => {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const fonts = new Set([...svg.querySelectorAll("text")].flatMap(runsOf).map(fontOf));
  await Promise.allSettled([...fonts].map((font) => document.fonts.load(font, svg.textContent)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(svg.getAttribute("width") * scale);
  canvas.height = Math.floor(svg.getAttribute("height") * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.scale(scale, scale);
  for (const shape of svg.children) {
    if (shape.localName === "text") paintText(context, shape);
    else paintShape(context, shape, shape.localName === "rect" ? outlineOf(shape) : new Path2D(shape.getAttribute("d")));
  }
  return canvas;
};

// png(canvas) promises the bytes of a file.
glue.png = async (canvas) => {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new Uint8Array(await blob.arrayBuffer());
};
