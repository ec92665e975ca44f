// An element's role, value and declared states.

const lookup = (table) =>
  new Map(Object.entries(table).flatMap(([role, names]) => names.split(" ").map((name) => [name, role])));

const ROLE_BY_ARIA = lookup({
  BUTTON: "button",
  LINK: "link",
  TAB: "tab",
  TOGGLE: "checkbox radio switch",
  CHOOSER: "combobox",
  SLIDER: "slider",
  PROGRESS: "progressbar meter",
  OPTION: "option menuitem menuitemcheckbox menuitemradio treeitem",
  HEADING: "heading",
  IMAGE: "img",
  DIALOG: "dialog alertdialog",
  STATUS: "status alert",
  POPUP: "menu listbox tooltip",
  BAR: "navigation banner contentinfo complementary toolbar tablist menubar",
  SECTION: "region group radiogroup form article row tabpanel",
});

const ROLE_BY_TAG = lookup({
  BUTTON: "button summary",
  CHOOSER: "select",
  OPTION: "option",
  FIELD: "textarea",
  HEADING: "h1 h2 h3 h4 h5 h6 legend caption",
  IMAGE: "img svg",
  CANVAS: "canvas object embed",
  DIALOG: "dialog",
  STATUS: "output",
  PROGRESS: "progress meter",
  BAR: "nav header footer aside",
  SECTION: "section article fieldset form tr details",
});

const ROLE_BY_INPUT = lookup({
  BUTTON: "button submit reset image file color",
  TOGGLE: "checkbox radio",
  SLIDER: "range",
});

const attribute = (element, name) => element.getAttribute(name) ?? "";

// The checkbox or radio button that a label draws, when the input itself takes up no room.
function checkboxDrawnBy(element) {
  const control = element.localName === "label" ? element.control : null;
  return /checkbox|radio/.test(control?.type) && control.getBoundingClientRect().width < 2 ? control : null;
}

function roleOf(element) {
  const tag = element.localName;
  if (editors.has(element)) return "FIELD";
  if (tag === "input") return ROLE_BY_INPUT.get(element.type) ?? "FIELD";
  if (tag === "textarea") return "FIELD";
  if (element.isContentEditable && !element.parentElement?.isContentEditable) return "FIELD";
  const declared = element.hasAttribute("role") && ROLE_BY_ARIA.get(attribute(element, "role").trim().split(/\s+/)[0]);
  if (declared) return declared;
  if (checkboxDrawnBy(element)) return "TOGGLE";
  if (tag === "a" && element.hasAttribute("href")) return "LINK";
  return ROLE_BY_TAG.get(tag) ?? (/polite|assertive/.test(attribute(element, "aria-live")) ? "STATUS" : "OTHER");
}

// A code editor draws its own text, and takes keys in a small field that follows the caret. Its box is the field that a person sees.
let editors = new Map();

function findEditors() {
  editors = new Map();
  for (const keys of document.querySelectorAll("textarea:not([readonly], :disabled), [role=textbox]:not([contenteditable], input)")) {
    const followsTheCaret = [keys, parentOf(keys)].some((node) => getComputedStyle(node).position === "absolute");
    if (!followsTheCaret || keys.getClientRects().length === 0 || keys.offsetHeight > 30 || !keys.matches("[spellcheck=false], [autocorrect=off]")) continue;
    let box = parentOf(keys);
    for (let level = 0; level < 2 && box.offsetHeight < 40; level++) box = parentOf(box) ?? box;
    if (box.offsetHeight >= 40 && !box.matches("form, body, :has(select, button, input:not([type=hidden]))")) editors.set(box, keys);
  }
}

const isListBox = (element) => element.localName === "select" && (element.multiple || element.size > 1);

// Only the first font counts: a fallback such as "Segoe UI Symbol" ends many lists.
const isIconFont = (style) => /^[^,]*(icon|symbol|awesome)/i.test(style.fontFamily);

// The name that the markup gives an icon or a picture.
function pictureNameOf(element) {
  if (!/^(svg|img|i)$|icon$/.test(element.localName)) return attribute(element, "data-icon");
  const file = element.querySelector("use")?.href.baseVal ?? (/^data:/.test(element.src) ? "" : element.src ?? "");
  return [...["data-icon", "data-testid", "name", "icon"].map((name) => attribute(element, name)), file.split(/[/#]/).pop()].join(" ");
}

function hintsOf(element) {
  if (!element.hasAttributes() && !/^svg$|-/.test(element.localName)) return "";
  const markup = ["class", "id", "type", "data-type"].map((name) => attribute(element, name)).join(" ");
  const custom = element.localName.includes("-") ? element.localName : "";
  const words = `${markup} ${custom} ${pictureNameOf(element)}`.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z]+/g);
  return (words ?? []).slice(0, 40).join(" ");
}

// A password never leaves the page.
function valueOf(element) {
  if (element.isContentEditable || editors.has(element)) return element.innerText.trim();
  return element.type === "password" ? "•".repeat(element.value.length) : element.value;
}

// A control's value, or a native list's options.
function contentOf(element, role) {
  if (role === "FIELD") return valueOf(element);
  if (element.type === "file") return [...(element.files ?? [])].map((file) => file.name).join("\n");
  if (element.localName === "select") return [...element.options].map((option) => singleSpaced(option.label)).join("\n");
  const now = /SLIDER|PROGRESS/.test(role) ? attribute(element, "aria-valuenow") || String(element.value ?? "") : "";
  const most = Number(attribute(element, "aria-valuemax") || element.max || 100);
  return role === "PROGRESS" && now ? `${Math.round((1000 * now) / most) / 10}%` : now;
}

// The text that a form control draws itself, which is in no text node.
function drawnTextOf(element, role) {
  if (element.localName === "select") return { text: isListBox(element) ? "" : singleSpaced(element.selectedOptions[0]?.label) };
  if (element.localName === "option") return { text: singleSpaced(element.label) };
  if (element.localName === "input" && /button|submit|reset/.test(element.type)) {
    return { text: singleSpaced(element.value || { submit: "Submit", reset: "Reset" }[element.type]) };
  }
  if (role !== "FIELD" || element.isContentEditable || editors.has(element)) return { text: "" };
  return element.value ? { text: singleSpaced(valueOf(element)) } : { text: singleSpaced(element.placeholder), placeholder: true };
}

// The traits that the markup states outright.
const DECLARED = Object.entries({
  DISABLED: ":disabled, [aria-disabled=true]",
  SELECTED: ":checked, [aria-checked=true], [aria-selected=true], [aria-pressed=true], [aria-current]:not([aria-current=false], [aria-current=''])",
  UNSELECTED: "[aria-selected=false], [aria-pressed=false]",
  MIXED: "input[type=checkbox]:indeterminate, [aria-checked=mixed]",
  EXPANDED: "[aria-expanded=true], details[open] > summary",
  COLLAPSED: "[aria-expanded=false], details:not([open]) > summary",
  REQUIRED: ":required, [aria-required=true]",
  INVALID: ":user-invalid, [aria-invalid=true]",
  READ_ONLY: "input[readonly], textarea[readonly], [aria-readonly=true]",
  LOADING: "[aria-busy=true]",
  FOCUSED: ":focus",
  PASSWORD: "input[type=password]",
  RADIO: "input[type=radio], [role=radio]",
  SWITCH: "[role=switch]",
  NATIVE_LIST: "select",
  SEARCH: "input[type=search], [role=searchbox], :is(search, [role=search]) input",
  TOOLBAR: "[role=toolbar]",
  OPENS_MENU: "[aria-haspopup=menu], [aria-haspopup=true]",
  EDITOR: "textarea, [contenteditable]:not([contenteditable=false])",
  OPENS_LIST: "[role=combobox], [aria-haspopup=listbox]",
  SUBMITS: "form button:not([type]), [type=submit]",
  FORM: "form, [role=form]",
  ROW: "li, tr, [role=row], [role=listitem]",
  TABLE: "table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]",
  CELL: "td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",
  SPANS_ROWS: ":is(td, th)[rowspan]:not([rowspan='1']), [aria-rowspan]:not([aria-rowspan='1'])",
  TERM: "dt, [role=term]",
  COLUMN_HEADER: "thead td, th:not([scope=row]), [role=columnheader]",
  LIST: "ul, ol, [role=list], [role=listbox], [role=tree]",
  NAVIGATION: "nav, [role=navigation], [role=menubar]",
  HEADER: "header, [role=banner], [role=toolbar]",
  FOOTER: "footer, tfoot, [role=contentinfo]",
  SIDEBAR: "aside, [role=complementary]",
  TOOLTIP: "[role=tooltip]",
});

const ANY_DECLARED = DECLARED.map(([, selector]) => selector).join();

function statesOf(shown) {
  const element = checkboxDrawnBy(shown) ?? shown;
  const states = {};
  if (element.matches(ANY_DECLARED)) for (const [trait, selector] of DECLARED) if (element.matches(selector)) states[trait] = true;
  if (element.checked === true) states.SELECTED = true; // A web component has the property alone.
  if (editors.has(element)) Object.assign(states, { EDITOR: true, CODE_EDITOR: true, FOCUSED: element.matches(":focus-within") });
  if (isListBox(element)) states.LIST = true;
  // A button that has a label, and that expands, holds a choice.
  if (element.localName === "button" && (states.EXPANDED || states.COLLAPSED) && labelsOf(element).length) states.OPENS_LIST = true;
  if (element.localName === "input" && element.type.startsWith("date")) states.DAY_FIRST = isDayFirst();
  return states;
}

let dayFirst;

function isDayFirst() {
  dayFirst ??= new Intl.DateTimeFormat().formatToParts(0)[0].type === "day";
  return dayFirst;
}

// Where a link leads. A script's address and a bare "#" lead nowhere.
const addressOf = (element) => (element.localName === "a" && !/^\s*(#?!?$|javascript:)/i.test(attribute(element, "href")) ? String(element.href).slice(0, 500) : "");

// The browser shows its validation message in a bubble, at the invalid field, which it gives the focus.
const refusedAt = new WeakMap();
addEventListener("invalid", (event) => refusedAt.set(event.target, { event, inputs }), true);
function validationBubbleOf(element) {
  const refusal = refusedAt.get(element);
  return refusal?.inputs === inputs && !refusal.event.defaultPrevented && element.matches(":focus") ? element.validationMessage : "";
}

function markupOf(element, role) {
  const { name, more } = namesOf(editors.get(element) ?? element, role);
  const markup = { otherNames: more, address: addressOf(element), inputType: element.localName === "input" ? element.type : "", bubble: validationBubbleOf(element) };
  return more.length || markup.address || markup.inputType || markup.bubble ? { name, markup } : { name };
}
