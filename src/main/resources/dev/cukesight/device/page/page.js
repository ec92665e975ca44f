// The entry points that Java calls: reading the page, finding a node by its id, and scrolling it into view.

const stringify = JSON.stringify;
const documentId = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const numbers = new WeakMap();
let lastNumber = 0;
let lastWalk = null;
let scrolledFrom = [];

Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
  apply(original, host, args) {
    closedRoots.set(host, Reflect.apply(original, host, args));
    if (lastWalk) noteRestyling(host);
    return closedRoots.get(host);
  },
});

watchStyles();
// A page's loops are known by the time it is first read.
addEventListener("DOMContentLoaded", () => watchRoot(realNode(followTheDocument())));
if (unaided) {
  watchCodeLoading();
  catchFileInputs();
}

function idOf(node, part = "") {
  let number = numbers.get(node);
  if (!number) numbers.set(node, (number = ++lastNumber));
  return number + part;
}

const inThisDocument = (id) => `${documentId}:${id}`;

let lastNodes = "";
let version = 0;
let nodesChangedAt = -Infinity;

let lastProgress = "";
let progressedAt = -Infinity;
function noteProgress(entries) {
  const progress = entries.filter(({ role, text }) => text.endsWith("%") && /PROGRESS|TEXT/.test(role) && /^\d\d?(\.\d+)? ?%$/.test(text)).map(({ text }) => text).join();
  if (progress && progress !== lastProgress && ownsItsPolls(lastAction)) progressedAt = realNow();
  lastProgress = progress;
}

// A dropdown's options are not listed, so that a selector for them would seem to match nothing.
function canApply(selector) {
  try {
    return ![...document.querySelectorAll(selector)].some((match) => match instanceof HTMLOptionElement && !isListBox(match.closest("select") ?? match));
  } catch {
    return false;
  }
}

// False if the page has too many nodes.
function walkThePage(limit, mask, selectors, whole, earlier) {
  if (!earlier && drawsMoreThan(limit)) return false;
  watchRoot(realNode(document));
  findEditors();
  findLabelled();
  noteUnrelatedAnimations();
  const walk = new Walk(limit, mask, selectors, whole, earlier);
  lastWalk = null;
  walk.document();
  if (walk.entries.length > limit) return false;
  lastWalk = walk;
  forgetChanges();
  noteProgress(walk.entries);
  const nodes = encode(walk);
  const moved = walk.copies.some(({ at, from, across, down, passages }) => at !== from || across || down || passages);
  if (nodes !== lastNodes || moved) [version, nodesChangedAt] = [version + 1, realNow()];
  lastNodes = nodes;
  return true;
}

// A page that is still being parsed would soon have to be read again.
function observe(...request) {
  followTheDocument();
  if (unaided || document.readyState !== "loading") return read(...request);
  const parsed = new Promise((resolve) => [document.addEventListener("DOMContentLoaded", resolve, { once: true }), realTimeout(resolve, 250)]);
  return parsed.then(() => read(...request));
}

// Whether the page is still working, which is far cheaper to ask than what it shows.
function activity() {
  return {
    loading: document.readyState === "loading",
    busy: [isAnimating(), isAwaiting()].includes(true),
    unawaited: [...workers, ...unawaited].filter((address) => address.startsWith("http")),
  };
}

function matchesOf(css) {
  const matches = [...watchedRoots].flatMap((root) => [...unshadowed(root).querySelectorAll(css)]);
  return { css, ids: matches.map((match) => numbers.get(unshadowed(match))).filter(Boolean).map(inThisDocument) };
}

// The nodes are left out if they are still the version that the caller has.
function read(limit, masks, wanted, known, whole) {
  const selectors = wanted.filter(canApply);
  const mask = ["[data-cukesight-mask]", ...masks].join(", ");
  if (!CSS.supports(`selector(:not(${mask}))`)) return "bad mask";
  const isKnown = !!lastWalk && known === inThisDocument(version) && lastWalk.root === document && `${lastWalk.selectors}` === `${selectors}`;
  finishTransitions();
  if (!isKnown || !isUnchangedSince(lastWalk) || (whole && isInDoubt(lastWalk))) {
    if (!walkThePage(limit, mask, selectors, whole, isKnown ? lastWalk : null)) return "too many";
  }
  const pageTraits = { AWAITS_AN_ANSWER: unanswered.size > 0 || isPolling(), HAS_PLANS: hasPlans() || awaitsAReply(), RUNS_A_LOOP: runsALoop(), PARTLY_REUSED: isInDoubt(lastWalk) };
  const facts = stringify({
    version: inThisDocument(version),
    mark: inThisDocument(inputs),
    address: location.href,
    failed: !!failure(),
    activity: activity(),
    matchedMasks: masks.filter((each) => document.querySelector(each) || lastWalk.entries.some(({ element, traits }) => traits.MASKED && element.matches(each))),
    selected: selectors.map(matchesOf),
    expecting: isExpecting() || isPolling() || realNow() - progressedAt < 1200 || (isLooping() && realNow() - nodesChangedAt < 500),
    restless: document.getAnimations().some(isEndless) || !!caretOwner(),
    focusInAFrame: !!document.activeElement?.matches("iframe, frame, object, embed"),
    viewport: boxOf(lastWalk.viewport),
    traits: Object.keys(pageTraits).filter((name) => pageTraits[name]),
  });
  return known === inThisDocument(version) ? facts : `${facts.slice(0, -1)},"tree":${lastNodes}}`;
}

function nodeOf(id) {
  const own = id.startsWith(inThisDocument("")) && id.slice(inThisDocument("").length);
  return lastWalk?.entries.find((entry) => entry.id === own)?.source ?? lastWalk?.covers.get(own);
}

function element(id) {
  const node = nodeOf(id);
  return !node?.isConnected ? null : node.nodeType === Node.TEXT_NODE ? parentOf(node) : node;
}

function reveal(id) {
  const target = element(id);
  for (let node = target; node; node = parentOf(node)) scrolledFrom.push([node, node.scrollLeft, node.scrollTop]);
  if (!target) return;
  target.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const node = nodeOf(id);
  if (node.nodeType !== Node.TEXT_NODE) return;
  // The element may be far taller than the viewport, so centre the text itself in each scroller around it.
  const range = document.createRange();
  range.selectNodeContents(node);
  const offset = Number(id.split(".")[1]);
  if (offset < node.length) range.setStart(node, offset);
  for (let scroller = target; scroller; scroller = parentOf(scroller)) {
    const isRoot = scroller === document.scrollingElement;
    if (!isRoot && !/auto|scroll/.test(getComputedStyle(scroller).overflowY)) continue;
    const area = isRoot ? viewportRect() : scroller.getBoundingClientRect();
    scroller.scrollBy({ top: range.getBoundingClientRect().top - (area.top * 2 + area.bottom) / 3, behavior: "instant" });
  }
}

// Unlike reveal, this is not undone by scrollBack.
function scrollTo(id) {
  noteScrolling();
  reveal(id);
  scrolledFrom = [];
}

function scrollBack() {
  for (const [node, left, above] of scrolledFrom.reverse()) node.scrollTo({ left, top: above, behavior: "instant" });
  scrolledFrom = [];
}

function extent() {
  const parts = [document.documentElement, document.body].filter(Boolean);
  const most = (side) => Math.max(0, ...parts.flatMap((part) => [part[`scroll${side}`], part[`offset${side}`] ?? 0]));
  return { x: 0, y: 0, width: most("Width"), height: most("Height") };
}

const pageText = () => document.documentElement.innerText ?? "";

function response() {
  const status = performance.getEntriesByType("navigation")[0]?.responseStatus;
  return status > 0 ? { status, body: pageText() } : null;
}

function failure() {
  // Safari's error page names no cause.
  if (/^(chrome-error|safari-resource):/.test(location.href)) return /ERR_\w+|HTTP ERROR \d+/.exec(document.querySelector(".error-code")?.textContent)?.[0] ?? "the page could not be loaded";
  const inFirefox = /^about:(?:neterror|certerror|blocked)\?e=(\w+)/.exec(document.documentURI);
  if (inFirefox) return inFirefox[1];
  // WebKitGTK writes the cause into a blank page.
  return (isWebKit && window === top && !opener && location.href === "about:blank" && document.body?.innerText) || null;
}

const hadContent = !!document.body?.firstChild;
const cameLate = () => hadContent;

const called = {
  activity, pauseAnimations, resumeAnimations, extent, pageText, response, failure, cameLate, scrollTo, reveal, scrollBack, scrollThrough, endScrollingThrough, forgetRequests, hasNoTimerDueWithin, responsiveIds,
  placeFor, aim, aimAtOnce, aimThrough, scrollThroughTo, rightClick, refuseNativeDrag, refusedANativeDrag, refuseOtherTargets, awaitsThePress, guardNextClick, finishClick, scroll,
  optionsOf, choose, sliderValue, focusOn, selectIfFocused, isApple, fill,
  findFileInput, hasFileInput, expectFileInput, giveFile,
};

// Drivers differ in what they make of a value, so each answer goes as JSON.
function call(name, ...args) {
  followTheDocument();
  if (!/Animations$|^hasNoTimer|^activity$/.test(name)) noteChange();
  const answer = called[name](...args);
  return answer?.then ? answer.then(stringify) : stringify(answer ?? null);
}

Object.defineProperty(window, KEY, { value: { observe, call, element: (id) => realNode(element(id)), clickTarget: (id) => realNode(clickTarget(id)), foundFileInput } });
