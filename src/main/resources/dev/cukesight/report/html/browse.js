// What is shown follows the address: "#ID" is a feature or anything in one, and "#?..." is a search.
const FILTERS = ["q", "status", "platform", "tag"];
const texts = new WeakMap();
const byId = id => document.getElementById(id);
const plain = text => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[“”]/g, '"').replace(/[‘’]/g, "'").toLowerCase();
const lists = (list, item) => !item || list.split(" ").includes(item);

/** Its steps, messages and tags, and the titles and descriptions that it stands under. */
function textOf(scenario) {
  if (!texts.has(scenario)) {
    const above = [".definition", ".section", ".feature"].map(kind => scenario.closest(kind).firstElementChild);
    const titles = above.filter(first => first.localName === "header").flatMap(header => all(".searched", header));
    const steps = all(".attempt", scenario).map(attempt => attempt.dataset.text);
    const row = byId("row-" + scenario.id)?.querySelectorAll("td:not(:last-child)") ?? [];
    texts.set(scenario, plain([scenario.dataset.tags, ...steps, ...[...titles, ...row].map(part => part.textContent)].join("\n")));
  }
  return texts.get(scenario);
}

function matches(scenario, { q, status, platform, tag }) {
  const attempts = all(".attempt", scenario);
  // An attempt that was retried shows with the one after it, and only the last one counts.
  for (const attempt of attempts.reverse()) {
    attempt.hidden = "retried" in attempt.dataset ? attempt.nextElementSibling.hidden : !lists(attempt.dataset.on, platform);
  }
  const there = attempts.filter(attempt => !attempt.hidden && !("retried" in attempt.dataset));
  const ended = status === "flaky"
    ? there.some(attempt => "flaky" in attempt.dataset)
    : (platform ? there : [scenario]).some(each => !status || each.dataset.status === status);
  return ended && lists(scenario.dataset.tags, tag) && q.every(word => textOf(scenario).includes(word));
}

function filter(wanted) {
  const active = FILTERS.some(name => wanted[name]);
  if (!active && !root.classList.contains("filtered")) return false;
  root.classList.toggle("filtered", active);
  const search = { ...wanted, q: plain(wanted.q).split(/\s+/).filter(Boolean) };
  let count = 0;
  for (const scenario of all(".scenario")) {
    scenario.hidden = !matches(scenario, search);
    byId("row-" + scenario.id)?.toggleAttribute("hidden", scenario.hidden);
    if (!scenario.hidden) count++;
  }
  for (const holder of all(".examples, .definition, .section, .feature")) {
    holder.hidden = active && !holder.querySelector(".scenario:not([hidden])");
  }
  byId("found").hidden = !active;
  const line = byId("found").firstElementChild;
  line.dataset.t = "found " + count;
  line.textContent = say(line.dataset.t);
  return active;
}

function show(views) {
  for (const view of all(".view")) view.classList.toggle("shown", views.has(view));
  for (const link of all("nav a")) {
    link.ariaCurrent = views.size === 1 && views.has(byId(link.hash.slice(1))) ? "page" : null;
  }
}

function reveal(target) {
  for (let part = target; part; part = part.parentElement) {
    if (part.localName === "details") part.open = true;
  }
  if (target.matches(".step")) {
    target.classList.add("linked");
    target.querySelector(".evidence")?.setAttribute("open", "");
  }
  if (target.matches(".view")) scrollTo(0, 0);
  else target.scrollIntoView();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function follow() {
  const place = location.hash.slice(1);
  const query = new URLSearchParams(place.startsWith("?") ? place : "");
  const wanted = Object.fromEntries(FILTERS.map(name => [name, query.get(name) ?? ""]));
  for (const name of FILTERS) {
    const field = byId("filters").elements[name];
    if (field.value !== wanted[name]) field.value = wanted[name];
  }
  document.querySelector(".linked")?.classList.remove("linked");
  if (filter(wanted)) {
    show(new Set(all(".feature")));
    scrollTo(0, 0);
    return;
  }
  // A step's id starts with that of its scenario's run.
  unpack(byId(place.split("-", 2).join("-"))?.closest(".attempt"));
  const target = byId(place)?.closest(".view") && byId(place);
  show(new Set([target?.closest(".view") ?? byId("overview")]));
  if (target) reveal(target);
}

function search() {
  const query = new URLSearchParams([...new FormData(byId("filters"))].filter(([, value]) => value));
  // One entry in the history for a search, however many keys it took.
  history[location.hash.startsWith("#?") ? "replaceState" : "pushState"](null, "", "#?" + query);
  follow();
}

document.addEventListener("DOMContentLoaded", () => {
  byId("filters").addEventListener("input", search);
  byId("filters").addEventListener("submit", event => event.preventDefault());
  addEventListener("hashchange", follow);
  follow();
});

document.addEventListener("click", event => {
  const { target } = event;
  const expand = target.closest("[data-expand]");
  const link = target.closest("a[href^='#']");
  if (link?.matches(".skip")) {
    event.preventDefault();
    byId("main").focus();
  } else if (link?.hash === location.hash) {
    follow();
  } else if (expand) {
    unpack(expand.closest(".feature"));
    const parts = all(".evidence, .background, details.scenario, details.attempt", expand.closest(".feature"));
    for (const part of parts) part.open = Boolean(expand.dataset.expand);
  } else if (target.closest(".line") && getSelection().isCollapsed) {
    target.closest(".step").querySelector(".evidence")?.toggleAttribute("open");
  }
});

document.addEventListener("keydown", event => {
  if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    byId("filters").elements.q.focus();
  }
});
