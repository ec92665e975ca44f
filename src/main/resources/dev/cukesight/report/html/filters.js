// The search and the filters. Every mark and count below the overview is of what they leave in view.
const FILTERS = ["q", "status", "platform", "tag"];
const BEST_TO_WORST = ["not-run", "partly", "passed", "undecided", "failed"];
const headings = new WeakMap();
const attemptTexts = new WeakMap();
const plain = text => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[“”]/g, '"').replace(/[‘’]/g, "'").toLowerCase();
const lists = (list, item) => !item || list.split(" ").includes(item);
const needsAttention = status => status === "failed" || status === "undecided";
const worstOf = statuses => BEST_TO_WORST.findLast(status => statuses.includes(status)) ?? "not-run";
const isRetried = attempt => Boolean(attempt?.matches("[data-retried]"));
const rowOf = scenario => byId("row-" + scenario.id);
let applied = FILTERS.map(() => "").join("\n");

function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}

/** Its tags and row, its file and capability, and the titles and descriptions that it stands under. */
function headingsOf(scenario) {
  const above = [".definition", ".section", ".feature"].map(kind => scenario.closest(kind).firstElementChild);
  const titles = above.filter(first => first.localName === "header").flatMap(header => all(".searched > a, .description", header));
  const row = rowOf(scenario)?.querySelectorAll("td:not(.result)") ?? [];
  const parts = [...titles, ...row].map(part => part.textContent);
  return plain([scenario.dataset.tags, scenario.closest(".feature").dataset.place, ...parts].join("\n"));
}

/** An attempt that stopped on another platform proves nothing of this one. */
function statusOn(platform, attempt) {
  return lists(attempt.dataset.on, platform) ? attempt.dataset.status : "not-run";
}

/** Hides the attempts on other platforms, and returns how the scenario ended in the rest. */
function narrow(scenario, { q, status, platform, tag }) {
  const attempts = all(".attempt", scenario);
  // An attempt that was retried shows with the one after it, and only the last one counts.
  for (const attempt of [...attempts].reverse()) {
    attempt.hidden = isRetried(attempt) ? attempt.nextElementSibling.hidden : !lists(attempt.dataset.on + attempt.dataset.unproved, platform);
  }
  const shown = attempts.filter(attempt => !attempt.hidden);
  const counted = shown.filter(attempt => !isRetried(attempt));
  const ended = worstOf(counted.map(attempt => statusOn(platform, attempt)));
  const hasStatus = {
    "": true,
    [ended]: true,
    attention: needsAttention(ended),
    flaky: counted.some(({ dataset }) => dataset.flaky === "" || (dataset.flaky && lists(dataset.flaky, platform))),
  }[status];
  const hasWord = word =>
    cached(headings, scenario, () => headingsOf(scenario)).includes(word) ||
    shown.some(attempt => cached(attemptTexts, attempt, () => plain(attempt.dataset.text)).includes(word));
  scenario.hidden = !(hasStatus && (!platform || counted.length) && lists(scenario.dataset.tags, tag) && q.every(hasWord));
  const retried = ended === "passed" && counted.some(attempt => isRetried(attempt.previousElementSibling));
  return { status: ended, retried, first: counted[0] };
}

/** Those that ran passed, but others did not run: that is only partly passed. */
function summed(results) {
  const statuses = results.map(result => result.status);
  const worst = worstOf(statuses);
  return { status: worst === "passed" && statuses.includes("not-run") ? "partly" : worst, retried: results.some(result => result.retried) };
}

function setPhrase(element, phrase) {
  element.dataset.t = phrase;
  element.textContent = say(phrase);
}

function setMark(holder, { status, retried }) {
  const mark = holder.querySelector(".mark");
  mark.className = "mark " + status;
  mark.dataset.label = status;
  mark.ariaLabel = say(status);
  holder.querySelector(".chip.flaky")?.toggleAttribute("hidden", !retried);
}

function showScenario(scenario, result) {
  const row = rowOf(scenario);
  row?.toggleAttribute("hidden", scenario.hidden);
  if (scenario.hidden) return;
  if (result.first?.localName === "details") result.first.open = true;
  if (row) {
    setMark(row, result);
    setPhrase(row.querySelector(".score [data-t]"), result.status);
    setMark(scenario.firstElementChild, result);
    scenario.open = needsAttention(result.status) || result.retried;
  }
}

function showFeature(feature, results, link) {
  const count = status => results.filter(result => result.status === status).length;
  setPhrase(feature.querySelector(".tally [data-t]"), ["tally", ...["passed", "failed", "undecided", "not-run"].map(count)].join(" "));
  const retries = feature.querySelector(".retries");
  if (retries) {
    const retried = results.filter(result => result.retried).length;
    retries.hidden = !retried;
    setPhrase(retries.firstElementChild, "flaky.count " + retried);
  }
  link.hidden = feature.hidden;
  setMark(link, summed(results));
}

/** Returns whether any filter is set. */
function filter(wanted) {
  const values = FILTERS.map(name => wanted[name]);
  const active = values.some(Boolean);
  if (applied === values.join("\n")) return active;
  applied = values.join("\n");
  root.classList.toggle("filtered", active);
  const search = { ...wanted, q: plain(wanted.q).split(/\s+/).filter(Boolean) };
  const results = new Map(all(".scenario").map(scenario => [scenario, narrow(scenario, search)]));
  const resultsIn = holder => all(".scenario:not([hidden])", holder).map(scenario => results.get(scenario));
  results.forEach((result, scenario) => showScenario(scenario, result));
  for (const holder of all(".examples, .definition, .section, .feature")) {
    holder.hidden = active && !holder.querySelector(".scenario:not([hidden])");
  }
  for (const definition of all(".definition:not([hidden])")) {
    const result = summed(resultsIn(definition));
    definition.className = "definition card " + result.status;
    setMark(definition.querySelector("h3"), result);
  }
  const links = new Map(all("nav a").map(link => [link.hash.slice(1), link]));
  for (const feature of all(".feature")) showFeature(feature, resultsIn(feature), links.get(feature.id));
  byId("found").hidden = !active;
  setPhrase(byId("found").firstElementChild, "found " + resultsIn(document).length);
  return active;
}
