// What is shown follows the address: "#ID" is a feature or anything in one, and "?..." after it is a search.
function show(views) {
  for (const view of all(".view")) view.classList.toggle("shown", views.has(view));
  for (const link of all("nav a")) {
    link.ariaCurrent = views.size === 1 && views.has(byId(link.hash.slice(1))) ? "page" : null;
  }
}

/** Opens all that holds the target, and scrolls to the top. */
function reveal(top, target) {
  for (let part = target; part; part = part.parentElement) {
    if (part.localName === "details") part.open = true;
  }
  if (target.matches(".step")) {
    target.classList.add("linked");
    target.querySelector(".evidence")?.setAttribute("open", "");
  }
  if (top.matches(".view") && !root.matches(".filtered")) scrollTo(0, 0);
  else top.scrollIntoView();
  top.tabIndex = -1;
  top.focus({ preventScroll: true });
}

/** What an id names or, if that has gone, the nearest whole that it was a part of. */
function nearestTo(id) {
  const parts = id.split("-");
  const attempt = parts.slice(0, 3).join("-");
  const scenario = /^s-[0-9a-f]{12}(x\d+)?/.exec(id)?.[0];
  unpack(byId(attempt)?.closest(".attempt"));
  return [id, attempt, scenario].map(byId).find(element => element?.closest(".view"));
}

function follow() {
  const [, id, search] = /^#?([^?]*)(.*)/s.exec(location.hash);
  const query = new URLSearchParams(search);
  const wanted = Object.fromEntries(FILTERS.map(name => [name, query.get(name) ?? ""]));
  for (const name of FILTERS) {
    const field = byId("filters").elements[name];
    if (field.value !== wanted[name]) field.value = wanted[name];
  }
  document.querySelector(".linked")?.classList.remove("linked");
  const filtered = filter(wanted);
  const target = nearestTo(id);
  show(new Set(filtered ? all(".feature") : [target?.closest(".view") ?? byId("overview")]));
  const notice = byId("dead-link");
  notice.hidden = !id || id === "main" || target?.id === id;
  setPhrase(notice, target ? "dead-link.step" : "dead-link");
  if (target && !notice.hidden) target.closest(".definition").firstElementChild.after(notice);
  else byId("found").before(notice);
  if (target) reveal(notice.hidden ? target : target.closest(".definition"), target);
  else scrollTo(0, 0);
}

function search() {
  const query = new URLSearchParams([...new FormData(byId("filters"))].filter(([, value]) => value));
  // One entry in the history for a search, however many keys it took.
  history[location.hash.includes("?") ? "replaceState" : "pushState"](null, "", "#?" + query);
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
  } else if (link?.matches(":is(nav, .result) a:not([href='#overview'])") && root.matches(".filtered")) {
    event.preventDefault();
    history.pushState(null, "", link.hash + location.hash.slice(location.hash.indexOf("?")));
    follow();
  } else if (link?.hash === location.hash) {
    follow();
  } else if (target.closest("details.scenario > summary")) {
    // A row that the reader folds stays, though the rows that were never opened are only in the table.
    target.closest("details").classList.add("visited");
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
