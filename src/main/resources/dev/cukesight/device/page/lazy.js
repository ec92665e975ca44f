// Scrolls to the places where a page may draw more only once they are in view.

const WIDEST_GAP = 200;

// The elements that the page watches with an IntersectionObserver.
const watched = new Set();
afterEachCall(IntersectionObserver.prototype, "observe", ([target]) => watched.add(new WeakRef(target)));

// A list that draws its own scrollbar hides its overflow, and listens to the wheel.
const wheelListeners = new WeakSet();
afterEachCall(EventTarget.prototype, "addEventListener", ([type], target) => type === "wheel" && target instanceof Element && wheelListeners.add(target));
const holdsLines = (box) => box.childElementCount >= 5 && !!box.firstElementChild.textContent.trim() && box.firstElementChild.offsetTop < box.lastElementChild.offsetTop;
const scrollsByScript = (element, style) =>
  style.overflowY === "hidden" && (!!element.onwheel || wheelListeners.has(element)) && [element, ...element.querySelectorAll("div, ul, ol, tbody")].some(holdsLines);

// For each scroller that is being scrolled through: where it started, and how far it has got.
const scrollPasses = new Map();
// The scrollers that drew nothing more, with the state in which that was found.
const drawnWhole = new WeakMap();
const stateOf = (scroller) => `${inputs} ${scroller.scrollHeight} ${scroller.scrollWidth}`;

const scrollerOf = (element) => (element === document.documentElement ? (document.scrollingElement ?? element) : element);

const DOWN = { size: "scrollHeight", shown: "clientHeight", offset: "scrollTop", start: "top", end: "bottom" };
const ACROSS = { size: "scrollWidth", shown: "clientWidth", offset: "scrollLeft", start: "left", end: "right" };
const hasMore = (scroller, axis) => scroller[axis.size] > scroller[axis.shown] + 20 && scroller[axis.shown] > 40;
const axisOf = (scroller) => (hasMore(scroller, DOWN) ? DOWN : ACROSS);

function mayDrawMore(element, style) {
  const isPage = element === document.documentElement;
  if (!isPage && style.overflow === "visible") return false;
  if (scrollsByScript(element, style)) return drawnWhole.get(element) !== stateOf(element);
  if (!isPage && (!/auto|scroll/.test(style.overflow) || /^(textarea|select)$/.test(element.localName))) return false;
  const scroller = scrollerOf(element);
  return hasMore(scroller, axisOf(scroller)) && drawnWhole.get(scroller) !== stateOf(scroller);
}

// The scroll positions that show a blank stretch, a watched placeholder, a lazy iframe, or the end.
function stopsIn(scroller, axis, entries) {
  const isPage = scroller === document.scrollingElement;
  const origin = (isPage ? 0 : scroller.getBoundingClientRect()[axis.start]) - scroller[axis.offset];
  const isInside = (node) => isPage || encloses(scroller, node);
  const [length, step] = [scroller[axis.size], 0.8 * scroller[axis.shown]];
  const drawn = entries.filter(({ role, element }) => /TEXT|IMAGE|FIELD/.test(role) && isInside(element)).map(({ rect }) => [rect[axis.start] - origin, rect[axis.end] - origin]);
  const places = [length];
  let reached = 0;
  for (const [from, to] of [...drawn.sort(([a], [b]) => a - b), [length, length]]) {
    if (from - reached > Math.min(WIDEST_GAP, step / 2)) for (let at = reached; at < from; at += step) places.push(at);
    reached = Math.max(reached, to);
  }
  for (const reference of watched) if (!reference.deref()?.isConnected) watched.delete(reference);
  const waiting = [...[...watched].map((reference) => reference.deref()), ...scroller.querySelectorAll("iframe[loading=lazy]")];
  for (const node of waiting.filter((each) => each && each.localName !== "img" && isInside(each))) places.push(node.getBoundingClientRect()[axis.start] - origin);
  return places.map((place) => Math.min(Math.max(0, place - 0.1 * step), length - scroller[axis.shown])).sort((a, b) => a - b);
}

// A tab in the background draws no frames.
const nextFrame = () => new Promise((resolve) => [realFrame(resolve), realTimeout(resolve, 100)]);

function turnWheel(box, direction) {
  noteScrolling();
  box.dispatchEvent(new WheelEvent("wheel", { deltaY: direction * 0.8 * box.clientHeight, cancelable: true }));
}

// Scrolls on until the page reacts. Returns false at the end of the scroller.
async function scrollThrough(id) {
  const scroller = element(id) && scrollerOf(element(id));
  if (!scroller) return false;
  const axis = axisOf(scroller);
  if (!scrollPasses.has(scroller)) scrollPasses.set(scroller, { from: scroller[axis.offset], at: -Infinity, axis, turns: 0, lostText: false });
  const pass = scrollPasses.get(scroller);
  const textBefore = scroller.textContent;
  let reacted = false;
  const hasText = (nodes) => [...nodes].some((node) => /\S/.test(node.textContent));
  const observer = new MutationObserver((changes) => {
    reacted = true;
    pass.lostText ||= changes.some((change) => change.type === "characterData" || hasText(change.removedNodes));
  });
  observer.observe(realNode(scroller), { childList: true, characterData: true, subtree: true });
  const end = scroller[axis.size] - scroller[axis.shown];
  const byWheel = scrollsByScript(scroller, getComputedStyle(scroller)) && !hasMore(scroller, axis);
  if (byWheel) {
    pass.turns++;
    turnWheel(scroller, 1);
    for (let frames = 0; frames < 3; frames++) await nextFrame();
    reacted &&= scroller.textContent !== textBefore;
  }
  for (const stop of byWheel ? [] : stopsIn(scroller, axis, lastWalk.entries)) {
    if (stop <= pass.at + (stop < end ? 0.3 * scroller[axis.shown] : 1)) continue;
    pass.at = stop;
    if (Math.abs(stop - scroller[axis.offset]) < 1) continue;
    noteScrolling();
    scroller.scrollTo({ [axis.start]: stop, behavior: "instant" });
    for (let frames = 0; frames < 3; frames++) await nextFrame();
    reacted ||= isAwaiting() || isExpecting() || !!scroller.querySelector("iframe[loading=lazy]");
    if (reacted) break;
  }
  observer.disconnect();
  if (!reacted && !pass.lostText) drawnWhole.set(scroller, stateOf(scroller));
  return reacted;
}

function endScrollingThrough() {
  for (const [scroller, { from, axis, turns }] of scrollPasses) {
    for (let turn = 0; turn < turns; turn++) turnWheel(scroller, -1);
    scroller.scrollTo({ [axis.start]: from, behavior: "instant" });
  }
  scrollPasses.clear();
}
