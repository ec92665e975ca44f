// Works out where a click or a tap goes, and whether it got there.

let aimed = null;
let guarded = null;

// The node to click: the element itself, the label of a hidden checkbox, or the face that is drawn over a control.
function clickTarget(id) {
  let node = element(id);
  while (node?.localName === "slot") node = parentOf(node);
  if (!node) return null;
  const before = node.getBoundingClientRect();
  if (!fits(before, viewportRect()) && before.height < innerHeight) node.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const over = elementsOver(node, ...pointsIn(node.getBoundingClientRect(), 1)[0])[0];
  const takesNoClicks = getComputedStyle(node).pointerEvents === "none" || Number(getComputedStyle(node).zIndex) < 0;
  // A link in a label would take the click, so there the box itself gets it.
  if (roleOf(node) === "TOGGLE" && node.labels?.length && (over || takesNoClicks)) node = node.labels[0].querySelector("a") ? node : node.labels[0];
  else if (over && isFaceOf(node, over)) node = over;
  else if (takesNoClicks && (/^(svg|i|span|input)$/.test(node.localName) || node.closest("label"))) node = firstThatTakesClicks(node);
  const typing = document.activeElement?.matches("input, textarea") && !encloses(node, document.activeElement);
  aimed = { node, typing, clicked: false, refused: false, pressedAt: null, strict: false };
  return node;
}

// A phone may show a part of the page's layout viewport, and touches count from the corner of that part.
function shownPart() {
  const { offsetLeft, offsetTop } = window === top && visualViewport ? visualViewport : { offsetLeft: 0, offsetTop: 0 };
  const { right, bottom } = viewportRect();
  return { left: offsetLeft, top: offsetTop, right: offsetLeft + right, bottom: offsetTop + bottom };
}

function shownBoxOf(rect) {
  const { left, top: above } = shownPart();
  return { ...boxOf(rect), x: rect.left - left, y: rect.top - above };
}

function placeFor(id, touched) {
  const node = touched ? clickTarget(id) : element(id);
  return node && shownBoxOf(node.getBoundingClientRect());
}

function takesTouchAt(node, x, y) {
  const hit = node.isConnected && node.getRootNode().elementFromPoint(x, y);
  // A text that is slotted into a component is hit as the component.
  const isItsText = () => hit === node.getRootNode().host && !!node.querySelector("slot");
  return !!hit && (encloses(node.closest("button, a, [role=button], [role=link]") ?? node, hit) || isItsText());
}

// Where a tap on an element goes. With an alignment, the element is first scrolled there.
function aim(id, alignment) {
  if (alignment) element(id)?.scrollIntoView({ block: alignment, inline: alignment, behavior: "instant" });
  const node = clickTarget(id);
  if (!node) return null;
  const part = [...node.getClientRects()].map((line) => intersect(line, shownPart())).find((line) => line.right > line.left && line.bottom > line.top);
  return { box: shownBoxOf(part ?? node.getBoundingClientRect()), clear: !!part && takesTouchAt(node, ...pointsIn(part, 1)[0]) };
}

// Where a click may go with little or no waiting: the element stands still, and is uncovered and enabled.
async function aimAtOnce(id, x, y, width, height) {
  const node = element(id);
  if (!node || !isNear(rectOf(node), { left: x, top: y, right: x + width, bottom: y + height }) || height >= innerHeight) return null;
  const scrolls = !fits(rectOf(node), viewportRect());
  if (scrolls) clickTarget(id);
  const place = rectOf(node);
  // What scrolling or a timer brings about shows within two frames.
  for (let frames = scrolls || !isStillFor(100, !isInALoop(node)) ? 2 : 0; frames > 0; frames--) await nextFrame();
  if (!node.isConnected || !isNear(rectOf(node), place) || !fits(place, viewportRect()) || node.closest(":disabled, [aria-disabled=true]")) return null;
  if (document.getAnimations().some((each) => each.playState === "running" && encloses(each.effect?.target, node))) return null;
  const found = aim(id, "");
  // A press on an iframe goes to another document, so this one could not confirm it.
  if (!found?.clear || aimed.node.matches(":is(iframe, embed, object), :has(iframe, embed, object)")) return null;
  listenForClicks(); // An app that writes its document anew removes all listeners.
  aimed.strict = aimed.mustBeFelt = true;
  return found;
}

// Where a tap goes that is aimed at a box inside one of this document's iframes.
function aimThrough(id, x, y, width, height) {
  const frame = element(id);
  if (!frame) return null;
  const corner = contentRect(frame.getBoundingClientRect(), getComputedStyle(frame));
  const rect = { left: corner.left + x, top: corner.top + y, right: corner.left + x + width, bottom: corner.top + y + height };
  return { box: shownBoxOf(rect), clear: takesTouchAt(frame, ...pointsIn(rect, 1)[0]) };
}

// WebKit's scrollIntoView stops at a frame from another site, so each outer document scrolls for itself.
function scrollThroughTo(id, ...box) {
  const offset = () => {
    const { x, y, width, height } = aimThrough(id, ...box).box;
    const { right, bottom } = viewportRect();
    const beyond = (middle, end) => (middle < 0 || middle > end ? middle - end / 2 : 0);
    return { left: beyond(x + width / 2, right), top: beyond(y + height / 2, bottom) };
  };
  if (!element(id)) return null;
  if (offset().left || offset().top) element(id).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  window.scrollBy({ ...offset(), behavior: "instant" });
  return aimThrough(id, ...box);
}

// For a driver that cannot release the right button.
function rightClick(id) {
  const { box } = aim(id, "") ?? {};
  if (!box) return;
  const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, button: 2, pointerType: "mouse", isPrimary: true, bubbles: true, cancelable: true, composed: true, view: window };
  const hit = aimed.node.getRootNode().elementFromPoint(at.clientX, at.clientY) ?? aimed.node;
  for (const type of ["pointerdown", "mousedown", "contextmenu"]) hit.dispatchEvent(new PointerEvent(type, { ...at, buttons: 2 }));
  for (const type of ["pointerup", "mouseup", "auxclick"]) hit.dispatchEvent(new PointerEvent(type, at));
}

// Some drivers can start the browser's own drag and drop, but never finish it.
let nativeDrag = null;
function refuseNativeDrag() {
  const drag = (nativeDrag = { refused: false, watch: new AbortController() });
  const refuse = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    drag.refused ||= event.composedPath().some((node) => node.getAttribute?.("draggable") === "true");
  };
  addEventListener("dragstart", refuse, { capture: true, signal: drag.watch.signal });
}

function refusedANativeDrag() {
  nativeDrag?.watch.abort();
  return !!nativeDrag?.refused;
}

// Until the next click has ended, only the element that was aimed at may receive it.
function refuseOtherTargets() {
  if (aimed) aimed.strict = true;
  return !!aimed;
}

const awaitsThePress = () => !!aimed?.strict && !aimed.pressedAt;

function firstThatTakesClicks(node) {
  let outer = node;
  for (let level = 0; level < 4 && getComputedStyle(outer).pointerEvents === "none"; level++) outer = parentOf(outer) ?? outer;
  return outer.getBoundingClientRect().height < node.getBoundingClientRect().height + 60 ? outer : node;
}

const appearanceOf = (node) =>
  [node, ...node.querySelectorAll("*")].slice(0, 200).map((each) => each.currentSrc ?? getComputedStyle(each).backgroundImage).join() + node.textContent;

// The next click on the element is refused if the element's text or pictures have changed by then.
function guardNextClick(id) {
  const node = element(id);
  guarded = node && { node, appearance: appearanceOf(node) };
}

function onPointerEvent(event) {
  if (!aimed) return;
  if (event.type === "pointerdown") {
    aimed.pressedAt = event;
    aimed.refused = !!guarded && event.composedPath().includes(guarded.node) && appearanceOf(guarded.node) !== guarded.appearance;
    aimed.refused ||= aimed.strict && !takesTouchAt(aimed.node, event.clientX, event.clientY);
  }
  if (aimed.refused) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") aimed.clicked ||= event.composedPath().includes(aimed.node);
}

function listenForClicks() {
  for (const type of ["pointerdown", "mousedown", "touchstart", "pointerup", "mouseup", "touchend", "click"]) {
    addEventListener(type, onPointerEvent, { capture: true, passive: false });
  }
}

listenForClicks();

// False if the click did nothing: it was refused, or leaving a field moved the control from under the pointer.
function finishClick() {
  const click = aimed;
  aimed = guarded = null;
  if (!click?.pressedAt) return !click?.mustBeFelt;
  if (click.clicked) return true;
  const rect = click.node.getBoundingClientRect();
  const { clientX: x, clientY: y } = click.pressedAt;
  const movedAway = !isEmpty(rect) && (x < rect.left || x > rect.right || y < rect.top || y > rect.bottom);
  return !(click.refused || (click.typing && movedAway));
}

// Scrolls the element, or a scroller in or around it. With no element, scrolls what is in the middle of the screen.
function scroll(id, direction, toTheEnd) {
  noteScrolling();
  const vertical = /UP|DOWN/.test(direction);
  const canScroll = (node) =>
    vertical
      ? node.scrollHeight > node.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(node).overflowY)
      : node.scrollWidth > node.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(node).overflowX);
  const part = element(id);
  const { right, bottom } = viewportRect();
  const around = (node) => (node ? [node, ...around(parentOf(node))] : []);
  const candidates = part ? [part, ...part.querySelectorAll("*"), ...around(part)] : document.elementsFromPoint(right / 2, bottom / 2);
  const page = document.scrollingElement;
  const pageFirst = !part && toTheEnd && page.scrollHeight > page.clientHeight + 1;
  const scroller = (pageFirst ? null : candidates.find((node) => node !== document.body && canScroll(node))) ?? page;
  const distance = (/UP|LEFT/.test(direction) ? -1 : 1) * (toTheEnd ? 1e7 : 0.8 * (vertical ? scroller.clientHeight : scroller.clientWidth));
  scroller.scrollBy({ [vertical ? "top" : "left"]: distance, behavior: "instant" });
}
