// The language and the theme. They are remembered where the browser allows it.
const root = document.documentElement;
const words = JSON.parse(document.getElementById("words").textContent);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = id => document.getElementById(id);
root.classList.add("scripted");

/** A phrase is a key, and its numbers after spaces. */
function say(phrase) {
  const [key, ...numbers] = phrase.split(" ");
  const known = words[root.lang];
  const text = (numbers[0] === "1" && known[key + ".one"]) || known[key];
  return text.replace(/\{(\d)\}/g, (_, at) => numbers[at]);
}

function translate(within) {
  for (const element of all("[data-t]", within)) element.textContent = say(element.dataset.t);
  for (const element of all("[data-label]", within)) element.ariaLabel = say(element.dataset.label);
  for (const field of all("[placeholder]", within)) field.placeholder = field.ariaLabel;
}

function nextLanguage() {
  const codes = Object.keys(words);
  return codes[(codes.indexOf(root.lang) + 1) % codes.length];
}

function setLanguage(code) {
  root.lang = code;
  translate(document);
  document.title = document.querySelector("h1").textContent;
  for (const column of all("[data-platform]")) {
    all("[name=platform] option").find(option => option.value === column.dataset.platform).text = column.textContent;
  }
  byId("language").textContent = words[nextLanguage()].language;
}

function switchLanguage() {
  setLanguage(nextLanguage());
  withStorage(storage => storage.setItem("cukesight.language", root.lang));
}

function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  withStorage(storage => storage.setItem("cukesight.theme", root.dataset.theme));
}

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A sandboxed page has none.
  }
}

withStorage(storage => {
  const theme = storage.getItem("cukesight.theme");
  if (theme) root.dataset.theme = theme;
});

document.addEventListener("DOMContentLoaded", () => {
  let code = root.lang;
  withStorage(storage => code = storage.getItem("cukesight.language") ?? code);
  if (code !== root.lang && Object.hasOwn(words, code)) setLanguage(code);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#language")) switchLanguage();
  if (target.closest("#theme")) switchTheme();
});
