// Which animations to wait for, to cut short and to hold still.

// Nobody could read what shows for less than this, so such an animation is only a way from one state to the next.
const LONGEST_TRANSITION = 500;

const realAnimate = Element.prototype.animate;

// Sets a style until it is cancelled, and changes nothing in the DOM.
const overrideStyle = (element, style) => realAnimate.call(realNode(element), [style, style], 1e6);

const endTimeOf = (animation) => animation.effect?.getComputedTiming().endTime;

// Spinners and countdown bars never end soon, so only short animations are worth waiting for.
const isBrief = (animation) => animation.playState === "running" && endTimeOf(animation) <= 1500;

const onlyRecolours = ({ effect }) =>
  effect.getKeyframes().every((frame) => Object.keys(frame).every((key) => /^(offset|computedOffset|easing|composite)$|[cC]olor$|Shadow$/.test(key)));

// A message may show only as it fades.
function fadesOutUnread({ effect }) {
  const { opacity, visibility } = effect.getKeyframes().at(-1) ?? {};
  return (Number(opacity) < 0.1 || visibility === "hidden") && /\S/.test(effect.target.textContent) && !lastWalk?.opacities.get(unshadowed(effect.target));
}

// When the transitions that were cut short would have ended.
let transitionsDueAt = -Infinity;

// Takes transitions straight to their end, where the page gets its usual event. A loop's would only begin again.
function finishTransitions() {
  for (const animation of document.getAnimations()) {
    const isATransition = animation.playState === "running" && animation.playbackRate > 0 && endTimeOf(animation) <= LONGEST_TRANSITION;
    if (!isATransition || !animation.effect.target || isInALoop(animation.effect.target) || fadesOutUnread(animation)) continue;
    if (!onlyRecolours(animation)) transitionsDueAt = Math.max(transitionsDueAt, realNow() + endTimeOf(animation) - animation.currentTime);
    animation.finish();
    noteRestyling(animation.effect.target);
    framesToCome++;
    nextFrame().then(() => framesToCome--);
  }
}

// The page hears of an animation's end with the next frame.
let framesToCome = 0;

// Some apps time a transition's end themselves, and only then go on.
const timesATransition = () => !lastAction.isALoad && anyTimer((timer) => timer.ticks === 0 && timer.dueAt <= transitionsDueAt + 60 && timer.dueAt > transitionsDueAt - 100 && !isOfALoop(timer));

function isAnimating() {
  finishTransitions();
  return framesToCome > 0 || timesATransition() || document.getAnimations().some((animation) => isBrief(animation) && !isInALoop(animation.effect.target));
}

// A spinner or a countdown bar, which no two screenshots would catch alike.
function isEndless(animation) {
  const target = animation.effect?.target;
  if (animation.playState !== "running" || !target || /\S/.test(target.textContent) && !animation.effect.pseudoElement) return false;
  const { endTime } = animation.effect.getComputedTiming();
  return endTime === Infinity || (endTime > 1500 && target.getBoundingClientRect().height <= 8);
}

// The traits of each element that an animation turns or pulses over and over.
function endlessAnimationTraits() {
  const motions = new Map();
  for (const { effect, playState } of document.getAnimations()) {
    if (playState !== "running" || !effect?.target || effect.getComputedTiming().iterations < 3) continue;
    const turns = effect.getKeyframes().some((frame) => frame.rotate || /rotate/.test(frame.transform));
    motions.set(effect.target, { ...motions.get(effect.target), [turns ? "SPINNING" : "PULSING"]: true });
  }
  for (const turn of document.querySelectorAll("animateTransform[type=rotate][repeatCount=indefinite]")) motions.set(turn.ownerSVGElement, { SPINNING: true });
  return motions;
}

let pausedAnimations = [];

let caret = null;

function caretOwner() {
  let node = document.activeElement;
  while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  return node?.matches(":read-write") ? node : null;
}

// Holds endless animations at a fixed moment and hides the caret, so that the same state gives the same screenshot.
function pauseAnimations() {
  pausedAnimations = document.getAnimations().filter(isEndless).map((animation) => [animation, animation.currentTime, animation.playbackRate]);
  for (const [animation] of pausedAnimations) {
    const { delay, duration } = animation.effect.getComputedTiming();
    animation.playbackRate = 0;
    animation.currentTime = Math.max(delay, 0) + duration * 0.4;
  }
  caret = caretOwner() && overrideStyle(caretOwner(), { caretColor: "transparent" });
}

function resumeAnimations() {
  caret?.cancel();
  for (const [animation, time, rate] of pausedAnimations) {
    if (animation.playState === "idle") continue;
    animation.currentTime = time;
    animation.playbackRate = rate;
  }
  pausedAnimations = [];
}
