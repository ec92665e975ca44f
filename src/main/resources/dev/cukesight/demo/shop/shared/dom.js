const isPresent = (value) => value !== false && value !== null && value !== undefined;

/**
 * Builds an element. Attributes named `on...` become listeners, and string children always become
 * text nodes. Attributes and children that are false, null or undefined are left out.
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (isPresent(value)) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, by the same rules as `el`. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(isPresent));
}
