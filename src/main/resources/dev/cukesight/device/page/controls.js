// Operates the controls that the browser draws itself: lists, sliders, dates and files. FormControlGestures calls these.

function fireChangeEvents(control) {
  control.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

const enabledOptions = (id) => [...(element(id)?.querySelectorAll("option:enabled") ?? [])];

const optionsOf = (id) => element(id) && enabledOptions(id).map((option) => option.label);

// In a multiple-choice list, the options that are already chosen stay chosen.
function choose(id, index) {
  const option = enabledOptions(id)[index];
  if (!option) return false;
  option.selected = true;
  fireChangeEvents(option.closest("select"));
  return true;
}

async function sliderValue(id) {
  await new Promise(requestAnimationFrame);
  const slider = element(id);
  return slider && Number(slider.ariaValueNow ?? slider.value);
}

// Some controls take the focus on an inner or outer element.
function focusOn(id) {
  const control = element(id);
  if (!control) return null;
  const focusable = "input, textarea, select, button, a, summary, [tabindex], [contenteditable]";
  const target = control.matches(focusable) ? control : (control.querySelector(focusable) ?? control.closest(focusable));
  target?.focus();
  return !!target?.matches(":focus-within");
}

function selectIfFocused(id) {
  const field = element(id);
  if (!field?.matches(":focus-within") || field.readOnly) return false;
  if (field.isContentEditable) getSelection().selectAllChildren(field);
  else field.select?.();
  return true;
}

const isApple = () => /Mac|iP/.test(navigator.platform);

// Frameworks put their own setter on an input, and ignore a change event for a value that was set through that setter.
const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set;

// Sets a date field's value. Returns what was wrong, or an empty text.
function fill(id, text) {
  const input = element(id);
  if (!input) return null;
  if (input.readOnly || input.matches(":disabled")) return "it cannot be edited";
  input.focus();
  setValue.call(input, text);
  if (input.value !== text) return "it does not take that value";
  fireChangeEvents(input);
  return "";
}

let fileInput = null;
let expectsAFileInput = false;

const onlyFileInputIn = (node) => {
  const inputs = node.querySelectorAll("input[type=file]");
  return inputs.length === 1 ? inputs[0] : null;
};

// A file input is usually hidden, and so not in the tree. With no element, this finds the page's only file input.
function fileInputOf(node) {
  if (!node) return onlyFileInputIn(document);
  const control = node.closest("label")?.control ?? node;
  return control.type === "file" ? control : onlyFileInputIn(node);
}

// The input is in the first box that holds more than the label. Further out lie other fields.
function fileInputNear(start) {
  let node = start;
  const holdsOnlyTheLabel = () => node.textContent.trim().length <= start.textContent.trim().length + 2 && !node.querySelector("input, button");
  for (let level = 0; node && level < 4 && holdsOnlyTheLabel(); level++) node = parentOf(node);
  const input = node && onlyFileInputIn(node);
  const captions = input ? [...node.querySelectorAll("label, h1, h2, h3, h4, h5, h6, legend")] : [];
  const isAnothersCaption = (caption) => !encloses(caption, start) && !encloses(start, caption) && caption.control !== input && start.compareDocumentPosition(caption) & caption.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING;
  return input && !captions.some(isAnothersCaption) && start.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING ? input : null;
}

const stateOfFileInput = () => (!fileInput ? "NONE" : fileInput.matches(":disabled") ? "DISABLED" : "READY");

function findFileInput(id, near) {
  fileInput = (near ? fileInputNear : fileInputOf)(element(id));
  return stateOfFileInput();
}

const hasFileInput = () => stateOfFileInput() === "READY";
const foundFileInput = () => fileInput;

// The next input that asks for a file is noted, and opens no file chooser.
function expectFileInput(id, expects) {
  fileInput = null;
  expectsAFileInput = expects;
}

function catchFileInputs() {
  const isCaught = (input) => {
    if (!expectsAFileInput || input?.type !== "file") return false;
    fileInput = input;
    expectsAFileInput = false;
    return true;
  };
  addEventListener("click", (event) => isCaught(event.composedPath()[0]) && event.preventDefault(), true);
  // The click of an input that is in no document reaches no listener.
  for (const [owner, name] of [[HTMLElement.prototype, "click"], [HTMLInputElement.prototype, "showPicker"]]) {
    if (owner[name]) owner[name] = new Proxy(owner[name], { apply: (original, self, args) => (isCaught(self) ? undefined : Reflect.apply(original, self, args)) });
  }
}

function giveFile(id, name, type, base64) {
  if (!fileInput) return false;
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }));
  fileInput.files = transfer.files;
  fireChangeEvents(fileInput);
  return true;
}
