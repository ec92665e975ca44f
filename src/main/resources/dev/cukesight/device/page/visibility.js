// What a person could see of a box: whether it is clipped, scrolled away or covered.

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

const intersect = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
const around = (a, b) => ({ left: Math.min(a.left, b.left), top: Math.min(a.top, b.top), right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) });
const isEmpty = (rect) => rect.right - rect.left < 2 || rect.bottom - rect.top < 2;

// A line box is taller than its letters, so it may lose some of its height and still be read.
function fits(rect, area) {
  const part = intersect(rect, area);
  return part.right - part.left >= rect.right - rect.left - 2 && part.bottom - part.top >= (rect.bottom - rect.top) * 0.7;
}

function viewportRect() {
  const { width, height } = window === top && visualViewport ? visualViewport : { width: innerWidth, height: innerHeight };
  return { left: 0, top: 0, right: Math.max(width, 1), bottom: Math.max(height, 1) };
}

// A clip is two areas: what shows now, and what scrolling could show.
function documentClip() {
  const shown = viewportRect();
  const root = document.scrollingElement ?? document.documentElement;
  const rootStyle = getComputedStyle(document.documentElement);
  const style = rootStyle.overflow === "visible" && document.body ? getComputedStyle(document.body) : rootStyle;
  const scrolls = (overflow) => !/hidden|clip/.test(overflow) && window.frameElement?.scrolling !== "no";
  return { shown, reachable: scrollRange(root, shown, style, scrolls(style.overflowX), scrolls(style.overflowY)) };
}

function scrollRange(element, area, style, sideways, vertical) {
  const spareWidth = sideways ? Math.max(0, element.scrollWidth - element.clientWidth) : 0;
  const spareHeight = vertical ? Math.max(0, element.scrollHeight - element.clientHeight) : 0;
  const before = (offset, spare, reversed) => (spare === 0 ? 0 : reversed ? spare + offset : offset);
  const left = before(element.scrollLeft, spareWidth, style.direction === "rtl" || style.flexDirection === "row-reverse");
  const above = before(element.scrollTop, spareHeight, style.flexDirection === "column-reverse");
  return {
    left: area.left - left,
    top: area.top - above,
    right: area.right + spareWidth - left,
    bottom: area.bottom + spareHeight - above,
  };
}

// The clip for an element's content.
function clipInside(element, style, rect, outer) {
  if (style.overflow === "visible") return outer;
  const passesOverflowUp =
    element === document.documentElement ||
    (element === document.body && getComputedStyle(document.documentElement).overflow === "visible");
  if (passesOverflowUp || /^(inline|contents)$/.test(style.display)) return outer;
  const area = {
    ...EVERYWHERE,
    ...(style.overflowX !== "visible" && { left: rect.left, right: rect.right }),
    ...(style.overflowY !== "visible" && { top: rect.top, bottom: rect.bottom }),
  };
  const reachable = intersect(area, outer.reachable);
  const scrolls = (overflow) => /auto|scroll/.test(overflow);
  const vertical = scrolls(style.overflowY) || scrollsByScript(element, style);
  return {
    shown: intersect(area, outer.shown),
    reachable: isEmpty(reachable)
      ? reachable
      : scrollRange(element, reachable, style, scrolls(style.overflowX), vertical),
  };
}

function alphaOf(colour) {
  if (colour === "rgba(0, 0, 0, 0)") return 0;
  const alpha = /^rgba\(.*, ([\d.]+)\)$|\/ ([\d.]+)\)$/.exec(colour);
  return alpha ? Number(alpha[1] ?? alpha[2]) : 1;
}

function backgroundAlpha(style) {
  const image = style.backgroundImage;
  const solidGradient = image !== "none" && /gradient/.test(image) && !/rgba|\//.test(image);
  return solidGradient ? 1 : alphaOf(style.backgroundColor);
}

// The usual ways of keeping text for screen readers alone, and blur.
function isVisuallyHidden(style) {
  const filter = style.filter;
  return (
    (/absolute|fixed/.test(style.position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) ||
    /^(inset\((50|100)%\)|circle\(0)/.test(style.clipPath) ||
    (filter !== "none" && (/opacity\(0\)/.test(filter) || isBlurred(style)))
  );
}

const realParent = Object.getOwnPropertyDescriptor(Node.prototype, "parentElement").get;
const hostOf = (root) => (root instanceof ShadowRoot ? root.host : null);
const parentOf = (node) => unshadowed(unshadowed(node).assignedSlot ?? realParent.call(realNode(node)) ?? hostOf(unshadowed(node).getRootNode()));

function encloses(outer, inner) {
  const wanted = unshadowed(outer);
  for (let node = unshadowed(inner); node; node = parentOf(node)) if (node === wanted) return true;
  return false;
}

// The elements over an element at a point, from the top down. Behind a modal, the element is inert and in no stack.
function elementsOver(element, x, y) {
  const root = unshadowed(element.getRootNode());
  const isRelated = (other) => encloses(element, other) || encloses(other, element);
  // The top element alone is found much faster.
  const topmost = root.elementFromPoint(x, y);
  if (topmost && isRelated(topmost)) return [];
  const stack = root.elementsFromPoint(x, y).map(unshadowed);
  const own = stack.findIndex(isRelated);
  return own < 0 ? stack : stack.slice(0, own);
}

// A component draws its own face over its input or its text, within a box not much larger.
function isFaceOf(element, over) {
  if (over.closest("label")?.control === element) return true;
  const { height } = element.getBoundingClientRect();
  for (let box = parentOf(element), level = 0; box && level < 3; box = parentOf(box), level++) {
    if (box === document.body || box.getBoundingClientRect().height > height + 44) return false;
    if (encloses(box, over)) return element.matches("input, select") || backgroundAlpha(getComputedStyle(over)) < 0.05 || Number(getComputedStyle(over).opacity) < 0.2;
  }
  return false;
}

function isOpaqueAt(element, x, y, opacities) {
  const rect = element.getBoundingClientRect();
  const inside = x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom; // Not so for a ::backdrop.
  const style = getComputedStyle(element, inside ? null : "::backdrop");
  return isOpaque(element, style, opacities.get(element) ?? 0);
}

function isOpaque(element, style, opacity) {
  const isPhoto = /^(img|video|iframe)$/.test(element.localName) || /url\(/.test(style.backgroundImage);
  return (isPhoto ? 1 : backgroundAlpha(style)) * opacity >= 0.85;
}

const touches = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

function pointsIn(rect, count) {
  const y = (rect.top + rect.bottom) / 2;
  return Array.from({ length: count }, (_, i) => [rect.left + ((rect.right - rect.left) * (i + 0.5)) / count, y]);
}

// The middles of the areas where unrelated opaque boxes overlap a rectangle.
function intrusions(element, rect, solids) {
  const points = [];
  for (const solid of solids) {
    const shared = intersect(rect, solid.shown);
    const deep = shared.right - shared.left >= 4 && shared.bottom - shared.top >= Math.min(8, (rect.bottom - rect.top) * 0.35);
    if (deep && !encloses(solid.element, element) && !encloses(element, solid.element)) points.push(...pointsIn(shared, 1));
    if (points.length === 3) break;
  }
  return points;
}

// Hit-testing passes through click-through layers, though they cover all the same. An animation makes them solid
// for the length of a read, which changes nothing in the DOM and is never drawn.
function withPointerEvents(layers, read) {
  const overrides = layers.map((layer) => overrideStyle(layer, { pointerEvents: "auto" }));
  try {
    read();
  } finally {
    overrides.forEach((override) => override.cancel());
  }
}
