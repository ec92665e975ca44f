// What a script's "end:" and "plant:" may use. None of it is the product's.
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const textOf = (node) => node?.textContent.replace(/\s+/g, " ").trim() ?? "";
const texts = (selector) => $$(selector).map(textOf);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** What the app serves at a path, to whoever is signed in. */
const served = async (path) => (await fetch(path)).text();

const shop = () => ({
  quantities: {},
  orders: [],
  ...JSON.parse(sessionStorage.getItem("fern-and-clay")),
});
const f7Page = () => $(".view-main")?.getAttribute("data-page");
const waypoint = () => JSON.parse(localStorage.getItem("waypoint"));
const trip = (name) => waypoint().trips.find((each) => each.name === name);

/** Calls `act` once for each element that matches and has the text, as soon as it appears. */
function whenShown(selector, text, act) {
  const seen = new WeakSet();
  new MutationObserver(() => {
    for (const node of $$(selector)) {
      if (seen.has(node) || !textOf(node).includes(text)) continue;
      seen.add(node);
      act(node);
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Calls `act` before the app hears of a tap. Unless it returns true, the app never does. */
function onTap(selector, text, act) {
  const listener = (event) => {
    const node = event.target.closest?.(selector);
    if (!node || !textOf(node).includes(text) || act(node) === true) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", listener, true);
}
