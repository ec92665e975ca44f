// Lets the repeated parts of a large page that lie out of view share their styles, as reading them is most of a walk's cost.

const NAMES_ONE_ELEMENT = /^(id|href|src|title|alt|aria-label|for|name|value|on.*)$/;
// Among more siblings than this, a style sheet mostly tells only the odd from the even.
const MOST_SIBLINGS_TOLD_APART = 30;

// What the elements with the same markup, at the same place in twin parents, have in common.
function twinOf(element, outer) {
  const place = outer.children++;
  let key = element.localName + (place < MOST_SIBLINGS_TOLD_APART ? place : `%${place % 2}`);
  if (element.hasAttributes()) {
    for (const name of element.getAttributeNames()) key += NAMES_ONE_ELEMENT.test(name) ? ` ${name}` : ` ${name}=${element.getAttribute(name).replace(/\d{2,}/g, "")}`;
  }
  let twin = outer.twin.inner.get(key);
  if (!twin) outer.twin.inner.set(key, (twin = newTwin()));
  return twin;
}

const newTwin = () => ({ inner: new Map(), style: null, states: null });

// Asks the browser for each property once.
const remembering = (style) => Object.create(new Proxy({}, { get: (target, name, self) => Object.defineProperty(self, name, { value: style[name] })[name] }));

// Null unless the element shows plainly, and has no generated content.
function sharedStyleOf(element, twin) {
  if (!element.checkVisibility?.({ opacityProperty: true, visibilityProperty: true })) return null;
  if (twin.style) return twin.style;
  const style = remembering(getComputedStyle(element));
  const generates = ["::before", "::after"].some((pseudo) => getComputedStyle(element, pseudo).content !== "none");
  return (twin.style = style.opacity === "1" && !isVisuallyHidden(style) && !generates ? style : null);
}

// A control's state and the focus are in no attribute.
function sharedStatesOf(element, twin) {
  const hasItsOwn = !twin || /^(input|option|select|textarea|label)$|-/.test(element.localName) || editors.has(element) || element === element.getRootNode().activeElement;
  return hasItsOwn ? statesOf(element) : (twin.states ??= statesOf(element));
}
