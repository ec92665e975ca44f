// The entry points that Java calls: reading the page, finding a node by its id, and scrolling it into view.

const stringify = JSON.stringify;
const documentId = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const numbers = new WeakMap();
let lastNumber = 0;
let nodesById = new Map();
let lastEntries = [];
let scrolledFrom = [];

Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
  apply(original, host, args) {
    closedRoots.set(host, Reflect.apply(original, host, args));
    return closedRoots.get(host);
  },
});

if (unaided) {
  watchCodeLoading();
  catchFileInputs();
}

function idOf(node, part = "") {
  if (!numbers.has(node)) numbers.set(node, ++lastNumber);
  const id = `${documentId}:${numbers.get(node)}${part}`;
  nodesById.set(id, node);
  return id;
}

// Spinners and countdown bars never end soon, so only short animations are worth waiting for.
const isBrief = (animation) => animation.playState === "running" && animation.effect?.getComputedTiming().endTime <= 1500;

// A control fades into its colour under the pointer or the focus. That moves nothing, so its end need not be waited for.
function finishRecolouring() {
  for (const animation of document.getAnimations()) {
    const isPaint = /(^|-)(color|shadow)$/.test(animation.transitionProperty ?? "");
    if (isPaint && isBrief(animation) && animation.effect.target?.closest("a, button, input, select, textarea, [role=button]")) animation.finish();
  }
}

let lastTree = "";
let lastNodes = "";
let nodesChangedAt = -Infinity;

let lastProgress = "";
let progressedAt = -Infinity;
function noteProgress(entries) {
  const progress = entries.filter(({ node }) => /PROGRESS|TEXT/.test(node.role) && /^\d\d?(\.\d+)? ?%$/.test(node.text)).map(({ node }) => node.text).join();
  if (progress && progress !== lastProgress && ownsItsPolls(lastAction)) progressedAt = realNow();
  lastProgress = progress;
}
let version = 0;

// Returns "same" if the tree is still the version that the caller has.
// A dropdown's options are not listed, so that a selector for them would seem to match nothing.
function canApply(selector) {
  try {
    return ![...document.querySelectorAll(selector)].some((match) => match instanceof HTMLOptionElement && !isListBox(match.closest("select") ?? match));
  } catch {
    return false;
  }
}

function observe(limit, masks, selectors, known) {
  const mask = ["[data-cukesight-mask]", ...masks].join(", ");
  followTheDocument();
  nodesById = new Map();
  if (!CSS.supports(`selector(:not(${mask}))`)) return "bad mask";
  if (drawsMoreThan(limit)) return "too many";
  finishRecolouring();
  findEditors();
  const walk = new Walk(limit, mask, selectors.filter(canApply));
  if (document.documentElement) {
    const clip = documentClip();
    const fixedClip = { shown: clip.shown, reachable: clip.shown };
    walk.element(document.documentElement, { parent: -1, opacity: 1, clip, absoluteClip: clip, fixedClip });
    if (walk.entries.length > limit) return "too many";
    walk.markCoveredAndBlocked();
    const page = walk.entries[0]?.traits ?? {};
    page.AWAITS_AN_ANSWER = unanswered.size > 0 || isPolling();
    page.HAS_PLANS = hasPlans() || awaitsAReply();
    page.RUNS_A_LOOP = runsALoop();
  }
  lastEntries = walk.entries;
  noteProgress(walk.entries);
  const animations = document.getAnimations();
  const nodes = stringify(walk.entries.map(({ node, traits }) => ({ ...node, traits: Object.keys(traits).filter((name) => traits[name]) })));
  if (nodes !== lastNodes) nodesChangedAt = realNow();
  lastNodes = nodes;
  const facts = stringify({
    mark: `${documentId}:${inputs}`,
    address: location.href,
    failed: !!failure(),
    awaiting: isAwaiting(),
    unawaited: [...workers, ...unawaited].filter((address) => address.startsWith("http")),
    matchedMasks: masks.filter((each) => document.querySelector(each) || walk.entries.some(({ element, traits }) => traits.MASKED && element.matches(each))),
    selected: walk.selected,
    loading: document.readyState === "loading",
    expecting: isExpecting() || isPolling() || realNow() - progressedAt < 1200 || (isLooping() && realNow() - nodesChangedAt < 500),
    animating: animations.some(isBrief),
    restless: animations.some(isEndless) || !!caretOwner(),
    viewport: boxOf(walk.viewport),
  });
  const tree = `${facts.slice(0, -1)},"nodes":${nodes}}`;
  if (tree !== lastTree) version++;
  lastTree = tree;
  const name = `${documentId}:${version}`;
  return name === known ? "same" : `${name} ${tree}`;
}

function element(id) {
  const node = nodesById.get(id);
  return !node?.isConnected ? null : node.nodeType === Node.TEXT_NODE ? parentOf(node) : node;
}

function reveal(id) {
  const target = element(id);
  for (let node = target; node; node = parentOf(node)) scrolledFrom.push([node, node.scrollLeft, node.scrollTop]);
  if (!target) return;
  target.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const node = nodesById.get(id);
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
  pauseAnimations, resumeAnimations, extent, pageText, response, failure, cameLate, scrollTo, reveal, scrollBack, scrollThrough, endScrollingThrough, forgetRequests, hasNoTimerDueWithin, responsiveIds,
  placeFor, aim, aimAtOnce, aimThrough, scrollThroughTo, rightClick, refuseNativeDrag, refusedANativeDrag, refuseOtherTargets, awaitsThePress, guardNextClick, finishClick, scroll,
  optionsOf, choose, sliderValue, focusOn, selectIfFocused, isApple, fill,
  findFileInput, hasFileInput, expectFileInput, giveFile,
};

// Drivers differ in what they make of a value, so each answer goes as JSON.
function call(name, ...args) {
  followTheDocument();
  const answer = called[name](...args);
  return answer?.then ? answer.then(stringify) : stringify(answer ?? null);
}

Object.defineProperty(window, KEY, { value: { observe, call, element: (id) => realNode(element(id)), clickTarget: (id) => realNode(clickTarget(id)), foundFileInput } });
