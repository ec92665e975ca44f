import { el } from "./dom.js";

/** A labelled text input with room for an error message, which typing clears. */
export function createField(label, attributes) {
  const id = label.toLowerCase();
  const input = el("input", {
    id,
    name: id,
    type: "text",
    required: true,
    spellcheck: "false",
    "aria-describedby": `${id}-error`,
    oninput: () => setError(""),
    ...attributes,
  });
  const error = el("p", { id: `${id}-error`, class: "field-error" });
  const element = el("div", { class: "field" }, el("label", { for: id }, label), input, error);

  function setError(message) {
    error.textContent = message;
    input.setAttribute("aria-invalid", String(message !== ""));
  }

  /** Shows what is wrong with the value, if anything, and says whether it is valid. */
  function validate() {
    let message = "";
    if (input.value.trim() === "") message = `${label} is required`;
    else if (input.validity.typeMismatch) message = `${label} is not valid`;
    setError(message);
    return message === "";
  }

  return { element, input, validate };
}
