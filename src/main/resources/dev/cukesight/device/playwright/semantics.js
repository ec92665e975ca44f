// What an element is and what it is called. Joined with the other scripts here into one private scope.

const lookup = (table) =>
  new Map(Object.entries(table).flatMap(([role, names]) => names.split(" ").map((name) => [name, role])));

const ROLE_BY_ARIA = lookup({
  BUTTON: "button",
  LINK: "link",
  TAB: "tab",
  TOGGLE: "checkbox radio switch",
  CHOOSER: "combobox",
  OPTION: "option menuitem menuitemcheckbox menuitemradio treeitem",
  HEADING: "heading",
  IMAGE: "img",
  DIALOG: "dialog alertdialog",
  STATUS: "status alert",
  POPUP: "menu listbox tooltip",
  BAR: "navigation banner contentinfo complementary toolbar tablist menubar",
  SECTION: "region group form article row tabpanel",
});

const ROLE_BY_TAG = lookup({
  BUTTON: "button summary",
  CHOOSER: "select",
  FIELD: "textarea",
  HEADING: "h1 h2 h3 h4 h5 h6 legend caption",
  IMAGE: "img svg",
  CANVAS: "canvas object embed",
  DIALOG: "dialog",
  STATUS: "output",
  BAR: "nav header footer aside",
  SECTION: "section article fieldset form tr details",
});

const ROLE_BY_INPUT = lookup({
  BUTTON: "button submit reset image file color",
  TOGGLE: "checkbox radio",
  OTHER: "range",
});

// Through getAttribute, because a form's fields can shadow its properties.
const attribute = (element, name) => Element.prototype.getAttribute.call(element, name) ?? "";

// The checkbox that a label is drawn in place of, when the checkbox itself takes up no room.
function standsInFor(element) {
  const control = element.localName === "label" ? element.control : null;
  return /checkbox|radio/.test(control?.type) && control.getBoundingClientRect().width < 2 ? control : null;
}

function roleOf(element) {
  const tag = element.localName;
  if (tag === "input") return ROLE_BY_INPUT.get(element.type) ?? "FIELD";
  if (element.isContentEditable && !element.parentElement?.isContentEditable) return "FIELD";
  const declared = ROLE_BY_ARIA.get(attribute(element, "role").trim().split(/\s+/)[0]);
  if (declared) return declared;
  if (standsInFor(element)) return "TOGGLE";
  if (tag === "a" && element.hasAttribute("href")) return "LINK";
  return ROLE_BY_TAG.get(tag) ?? (/polite|assertive/.test(attribute(element, "aria-live")) ? "STATUS" : "OTHER");
}

const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

function nameOf(element) {
  const root = element.getRootNode();
  const labellers = attribute(element, "aria-labelledby").split(/\s+/).filter(Boolean);
  const labels = labellers.length ? labellers.map((id) => root.getElementById(id)) : [...(element.labels ?? [])];
  return (
    tidy(labels.map((label) => label?.innerText ?? "").join(" ")) ||
    tidy(attribute(element, "aria-label") || attribute(element, "alt") || attribute(element, "title")) ||
    tidy(attribute(element, "placeholder"))
  );
}

function hintsOf(element) {
  const markup = ["class", "id", "type", "data-type"].map((name) => attribute(element, name)).join(" ");
  const custom = element.localName.includes("-") ? element.localName : "";
  const words = `${markup} ${custom}`.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z]+/g);
  return (words ?? []).slice(0, 40).join(" ");
}

// A password never leaves the page.
function valueOf(element) {
  if (element.isContentEditable) return element.innerText.trim();
  return element.type === "password" ? "•".repeat(element.value.length) : element.value;
}

// The text that a form control draws itself, which is in no text node.
function drawnTextOf(element, role) {
  if (element.localName === "select") return { text: tidy(element.selectedOptions[0]?.label) };
  if (element.localName === "input" && /button|submit|reset/.test(element.type)) {
    return { text: tidy(element.value || { submit: "Submit", reset: "Reset" }[element.type]) };
  }
  if (role !== "FIELD" || element.isContentEditable) return { text: "" };
  return element.value ? { text: tidy(valueOf(element)) } : { text: tidy(element.placeholder), placeholder: true };
}

function statesOf(shown) {
  const element = standsInFor(shown) ?? shown;
  const isTrue = (name) => attribute(element, name) === "true";
  const current = attribute(element, "aria-current");
  return {
    DISABLED: element.matches(":disabled") || isTrue("aria-disabled"),
    SELECTED: element.checked === true || isTrue("aria-checked") || isTrue("aria-selected") || (!!current && current !== "false"),
    UNSELECTED: attribute(element, "aria-selected") === "false",
    FOCUSED: element.matches(":focus"),
    ROW: element.matches("li, tr, [role=row], [role=listitem]"),
    NATIVE_LIST: element.localName === "select",
    PASSWORD: element.localName === "input" && element.type === "password",
  };
}
