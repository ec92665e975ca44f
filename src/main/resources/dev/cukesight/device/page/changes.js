// Notes what has changed since the last walk, so that the next one need not read the rest.

// A script can change how things look with no word of it, so a verdict never rests on a walk that is older than this.
const LONGEST_TRUST = 500;
const MOST_NOTED_CHANGES = 10000;
const CHANGE_EVENTS = "pointerover pointerout pointerdown pointerup keydown input change invalid reset focusin focusout scroll load loadedmetadata error beforetoggle transitionrun animationstart".split(" ");

let mayHaveChanged = true;
let hasRunAScript = false;
// The elements that hold a change, and those in which any style may have changed.
let holdsAChange = new Set();
let restyled = new Set();
const watchedRoots = new Set();

const noteChange = () => void (mayHaveChanged = true);
const noteScript = () => void (hasRunAScript = true);

function noteChangeIn(node) {
  noteChange();
  for (let outer = unshadowed(node); outer && !holdsAChange.has(outer); outer = parentOf(outer)) holdsAChange.add(outer);
}

function noteRestyling(element) {
  restyled.add(unshadowed(element));
  noteChangeIn(element);
}

const isAStyleSheet = (node) => node instanceof HTMLStyleElement || node instanceof HTMLLinkElement;

function noteMutations(mutations) {
  for (const mutation of mutations) {
    const { type, target, addedNodes, removedNodes } = mutation;
    const element = target instanceof Element ? unshadowed(target) : (hostOf(target) ?? parentOf(target) ?? document.documentElement);
    if (!element) continue;
    (type === "attributes" ? noteRestyling : noteChangeIn)(element);
    for (const node of addedNodes) restyled.add(unshadowed(node));
    if ([element, ...addedNodes, ...removedNodes].some(isAStyleSheet)) noteRestyling(document.documentElement);
    noteWhetherLooping(mutation, element);
  }
  // A page that nobody reads, as during a pause, must not pile up its old nodes here.
  if (holdsAChange.size + restyled.size > MOST_NOTED_CHANGES && document.documentElement) {
    forgetChanges();
    noteRestyling(document.documentElement);
  }
}

const mutationObserver = new MutationObserver(noteMutations);

function onChangeEvent({ target }) {
  if (isAStyleSheet(target)) noteRestyling(document.documentElement);
  else if (target instanceof Element) noteChangeIn(target);
  noteChange();
}

function watchStyles() {
  const restyleAll = () => lastWalk && noteRestyling(document.documentElement);
  for (const name of ["insertRule", "deleteRule", "replaceSync"]) afterEachCall(CSSStyleSheet.prototype, name, restyleAll);
  document.fonts.addEventListener("loadingdone", restyleAll);
  afterEachCall(Element.prototype, "animate", (args, element) => lastWalk && noteRestyling(element));
}

// Neither mutations nor most events leave a shadow root, so each is watched like a document.
function watchRoot(root) {
  // An app that writes its document anew removes all listeners.
  if (watchedRoots.has(root) && root instanceof ShadowRoot) return;
  for (const type of CHANGE_EVENTS) unshadowed(root).addEventListener(type, onChangeEvent, { capture: true, passive: true });
  if (!watchedRoots.has(root)) mutationObserver.observe(root, { attributes: true, characterData: true, childList: true, subtree: true });
  watchedRoots.add(root);
}

// The elements that an animation is changing.
function animatedElements() {
  for (const root of watchedRoots) if (!unshadowed(root).isConnected) watchedRoots.delete(root);
  const animations = [...watchedRoots].flatMap((root) => unshadowed(root).getAnimations());
  return animations.filter((each) => each.playState === "running" && each.effect?.target && !isEndless(each) && (isBrief(each) || !onlyRecolours(each))).map((each) => each.effect.target);
}

// A script may set these with no mutation and no event.
const stateOfControl = (control) => [control.value, control.checked, control.indeterminate, control.selected, control.disabled].join();
const stateOfWindow = () => [location.href, innerWidth, innerHeight, scrollX, scrollY, visualViewport?.scale, document.readyState, document.fonts.status].join();

// Whether the page is still as a walk found it.
function isUnchangedSince(walk) {
  noteMutations(mutationObserver.takeRecords());
  for (const [control, state] of walk.controls) if (stateOfControl(control) !== state) noteRestyling(control);
  for (const element of [...animatedElements(), ...walk.changing]) noteRestyling(element);
  for (const element of walk.looping) if (!isLoopingItself(element)) noteRestyling(element);
  return !mayHaveChanged && walk.window === stateOfWindow();
}

// Whether a walk that is unchanged as far as is known may still be out of date.
const isInDoubt = (walk) => walk.copies.length > 0 || walk.hasShared || hasRunAScript || realNow() - walk.endedAt > LONGEST_TRUST;

function forgetChanges() {
  mayHaveChanged = hasRunAScript = false;
  holdsAChange = new Set();
  restyled = new Set();
}
