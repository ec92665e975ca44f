export const ios = location.pathname.startsWith("/ios/");

/** The first on Android, and the second on iOS. */
export const pick = (onAndroid, onIos) => (ios ? onIos : onAndroid);

/** An element. An attribute named "onX" is a listener for the event "X". */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const nav = h("ion-nav");

export const icon = (name, slot) => h("ion-icon", { name, slot, "aria-hidden": "true" });

export const wordButton = (label, onclick) => h("ion-button", { onclick }, label);

/** With no label, it has no accessible name, as in many a real app. */
export const iconButton = (name, label, onclick, more = {}) =>
  h("ion-button", { "aria-label": label, onclick, ...more }, icon(name, "icon-only"));

export const wideButton = (label, onclick, more = {}) =>
  h("ion-button", { expand: "block", class: "ion-margin", onclick, ...more }, label);

export const list = (...rows) => h("ion-list", { inset: ios }, ...rows);

export const row = (...parts) => h("ion-item", {}, ...parts);

export const link = (label, onclick) =>
  h("ion-item", { button: true, onclick }, h("ion-label", {}, label));

export const fact = (label, value) =>
  row(h("ion-label", {}, label), h("ion-note", { slot: "end" }, value));

export function field(label, object, key, type = "text") {
  const onionInput = (event) => (object[key] = event.target.value);
  const attributes = { label, type, value: object[key], onionInput };
  return row(h("ion-input", { ...attributes, "label-placement": pick("floating", "stacked") }));
}

export function toggle(label, object, key, changed = () => {}) {
  const onionChange = (event) => changed((object[key] = event.detail.checked));
  return row(h("ion-toggle", { checked: object[key], onionChange }, label));
}

export function select(label, options, object, key, changed = () => {}) {
  const onionChange = (event) => changed((object[key] = event.detail.value));
  return row(
    h(
      "ion-select",
      { label, value: object[key], interface: pick("alert", "action-sheet"), onionChange },
      options.map((option) => h("ion-select-option", { value: option }, option)),
    ),
  );
}

/** A part of a page that follows the state. */
export function live(holder, draw) {
  const redraw = () => holder.replaceChildren(...[draw()].flat().filter(Boolean));
  addEventListener("saved", redraw);
  redraw();
  return holder;
}

/** `back` is the word beside the arrow on iOS. A page without it is one of the app's roots. */
export function page({ title, back, buttons = [], below }, ...content) {
  const leading = back
    ? h("ion-back-button", { text: ios && back })
    : !ios && h("ion-menu-button");
  return h(
    "div",
    {},
    h(
      "ion-header",
      {},
      h(
        "ion-toolbar",
        { color: !ios && "primary" },
        h("ion-buttons", { slot: "start" }, leading),
        h("ion-title", {}, title),
        h("ion-buttons", { slot: "end" }, buttons),
      ),
      below,
    ),
    h("ion-content", { color: ios && "light" }, ...content),
  );
}
