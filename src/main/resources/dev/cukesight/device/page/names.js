// What an element is called: its accessible name first, and then its other labels.

const { computeAccessibleName } = modules["./accessible-name"];
const singleSpaced = (text) => (text ?? "").replace(/\s+/g, " ").trim();

const NAMED_BY_CONTENT = /BUTTON|LINK|TAB|OPTION/;

// A browser searches the whole document for each control's labels, which takes seconds in a long table.
let labelled = new Set();
const findLabelled = () => (labelled = new Set([...document.querySelectorAll("label")].map((label) => label.control)));
const labelsOf = (element) => ("labels" in element && (labelled.has(element) || hostOf(element.getRootNode())) ? [...(element.labels ?? [])] : []);

// The standard's algorithm is slow, and has nothing to add for a plain box or a control that holds only text.
function accessibleNameOf(element, role) {
  const isPlain = NAMED_BY_CONTENT.test(role) ? !element.firstElementChild && element.localName !== "input" : labelsOf(element).length === 0 && element.localName !== "svg";
  if (element.localName === "form" || (isPlain && !element.hasAttribute("aria-labelledby"))) {
    return singleSpaced(element.localName === "form" ? wordsOfLabellers(element).join(" ") : "") || singleSpaced(attribute(element, "aria-label") || attribute(element, "alt"));
  }
  return singleSpaced(computeAccessibleName(element));
}

const wordsOfLabellers = (element) => attribute(element, "aria-labelledby").split(/\s+/).map((id) => element.getRootNode().getElementById(id)?.innerText ?? "");

// A label may also hold its dropdown, or a link to help.
function wordsOfLabel(label) {
  const whole = label.innerText ?? "";
  const without = (selector) => singleSpaced([...label.querySelectorAll(selector)].reduce((rest, part) => rest.replace(part.innerText, ""), whole));
  const asides = [...label.querySelectorAll("a, button")].some((part) => getComputedStyle(part).display !== "inline");
  return [without("select"), asides ? without("select, a, button") : ""];
}

function namesOf(element, role) {
  const accessible = accessibleNameOf(element, role);
  const labels = labelsOf(element).flatMap(wordsOfLabel);
  if (labels.length === 0 && !element.hasAttributes() && element.localName !== "select") return { name: accessible, more: [] };
  const others = ["title", "placeholder", "aria-placeholder"].map((name) => singleSpaced(attribute(element, name)));
  // A dropdown's empty first option serves as its placeholder.
  if (element.localName === "select" && !isListBox(element) && /^(|0|-1)$/.test(element.options[0]?.value)) others.push(singleSpaced(element.options[0].label));
  const [name = "", ...more] = new Set([accessible, ...labels, ...others].filter(Boolean));
  return { name, more };
}

// A name that only repeats what the control visibly says gives way to its other names.
function dropRepeatedName(entry, inside) {
  const withoutSpaces = (text) => text.replace(/\s/g, "");
  if (!NAMED_BY_CONTENT.test(entry.role) || entry.element.matches("[aria-label], [aria-labelledby]")) return;
  if (withoutSpaces(entry.name) === withoutSpaces(inside().map(({ role, text }) => (role === "TEXT" ? text : "")).join(""))) entry.name = entry.markup?.otherNames.shift() ?? "";
}
