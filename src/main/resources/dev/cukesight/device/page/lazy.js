// Scrolls to the places where a page may draw more only once they are in view.

const WIDEST_GAP = 200;

// What the page asks to be told of when it comes into view.
const watched = new Set();
afterEachCall(IntersectionObserver.prototype, "observe", ([target]) => watched.add(new WeakRef(target)));

// Where each scroller stood, and how far it has been gone through.
const tours = new Map();
// The scrollers that drew nothing more, with the state in which that was found.
const drawnWhole = new WeakMap();
const stateOf = (scroller) => `${inputs} ${scroller.scrollHeight}`;

const scrollerOf = (element) => (element === document.documentElement ? (document.scrollingElement ?? element) : element);

function mayDrawMore(element, style) {
  const isPage = element === document.documentElement;
  if (!isPage && (!/auto|scroll/.test(style.overflowY) || /^(textarea|select)$/.test(element.localName))) return false;
  const scroller = scrollerOf(element);
  return scroller.scrollHeight > scroller.clientHeight + 20 && scroller.clientHeight > 40 && drawnWhole.get(scroller) !== stateOf(scroller);
}

// The scroll positions that show a blank stretch, a watched placeholder, a frame that waits, or the end.
function stopsIn(scroller, entries) {
  const isPage = scroller === document.scrollingElement;
  const origin = (isPage ? 0 : scroller.getBoundingClientRect().top) - scroller.scrollTop;
  const isInside = (node) => isPage || encloses(scroller, node);
  const [height, step] = [scroller.scrollHeight, 0.8 * scroller.clientHeight];
  const drawn = entries.filter(({ node, element }) => /TEXT|IMAGE|FIELD/.test(node.role) && isInside(element)).map(({ rect }) => [rect.top - origin, rect.bottom - origin]);
  const places = [height];
  let reached = 0;
  for (const [from, to] of [...drawn.sort(([a], [b]) => a - b), [height, height]]) {
    if (from - reached > Math.min(WIDEST_GAP, step / 2)) for (let at = reached; at < from; at += step) places.push(at);
    reached = Math.max(reached, to);
  }
  for (const reference of watched) if (!reference.deref()?.isConnected) watched.delete(reference);
  const waiting = [...[...watched].map((reference) => reference.deref()), ...scroller.querySelectorAll("iframe[loading=lazy]")];
  for (const node of waiting.filter((each) => each && each.localName !== "img" && isInside(each))) places.push(node.getBoundingClientRect().top - origin);
  return places.map((place) => Math.min(Math.max(0, place - 0.1 * step), height - scroller.clientHeight)).sort((a, b) => a - b);
}

// A tab in the background draws no frames.
const nextFrame = () => new Promise((resolve) => [realFrame(resolve), realTimeout(resolve, 100)]);

// Goes on until the page reacts, and answers false at the end.
async function scrollThrough(id) {
  const scroller = element(id) && scrollerOf(element(id));
  if (!scroller) return false;
  if (!tours.has(scroller)) tours.set(scroller, { from: scroller.scrollTop, at: -Infinity, height: scroller.scrollHeight, lostText: false });
  const tour = tours.get(scroller);
  let reacted = false;
  const hasText = (nodes) => [...nodes].some((node) => /\S/.test(node.textContent));
  const observer = new MutationObserver((changes) => {
    reacted = true;
    tour.lostText ||= changes.some((change) => change.type === "characterData" || hasText(change.removedNodes));
  });
  observer.observe(realNode(scroller), { childList: true, characterData: true, subtree: true });
  const end = scroller.scrollHeight - scroller.clientHeight;
  for (const stop of stopsIn(scroller, lastEntries)) {
    if (stop <= tour.at + (stop < end ? 0.3 * scroller.clientHeight : 1)) continue;
    tour.at = stop;
    if (Math.abs(stop - scroller.scrollTop) < 1) continue;
    noteScrolling();
    scroller.scrollTo({ top: stop, behavior: "instant" });
    for (let frames = 0; frames < 3; frames++) await nextFrame();
    reacted ||= isAwaiting() || isExpecting() || !!scroller.querySelector("iframe[loading=lazy]");
    if (reacted) break;
  }
  observer.disconnect();
  if (!reacted && !tour.lostText) drawnWhole.set(scroller, stateOf(scroller));
  return reacted;
}

function endScrollingThrough() {
  for (const [scroller, { from }] of tours) scroller.scrollTo({ top: from, behavior: "instant" });
  tours.clear();
}
