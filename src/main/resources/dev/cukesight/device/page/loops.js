// Tells the elements that a loop of the page's own keeps changing, such as a clock or a carousel, from the answer to an action.

const MOST_LOOPING = 200;
// A loop with a shorter period may be playing an animation that an action asked for.
const SHORTEST_SLOW_PERIOD = 200;
const UNCHANGED_MILLIS = 80;
const LONGEST_SETTLING = 1500;

// For each element that a tick has changed: the tick, when the first and the last did, and until when the next is expected.
const looping = new Map();
let slowTick = { at: -Infinity };

// The running task is a turn of a loop that the last action did not start.
function runAsTick(period) {
  runningTick = { at: realNow(), isFast: period < SHORTEST_SLOW_PERIOD };
  if (!runningTick.isFast) slowTick = runningTick;
  taskEnds.port2.postMessage(0);
}

// A framework may draw a tick's result in a task of its own.
const currentTick = () => runningTick ?? (!runningCause && realNow() - slowTick.at < 50 && slowTick.at - latestCause.at > 100 ? slowTick : null);

// One animation's end may start the next.
for (const type of ["transitionend", "animationend"]) addEventListener(type, ({ target }) => (lastAction.isALoad || isInALoop(target)) && runAsTick(Infinity), true);

function loopOf(element) {
  const loop = looping.get(element);
  if (loop && (!element.isConnected || realNow() > loop.until)) looping.delete(element);
  return looping.get(element);
}

function noteWhetherLooping({ type, addedNodes, removedNodes }, element) {
  const tick = currentTick();
  const loop = tick && loopOf(element);
  // A quick loop may be drawing the page piece by piece, or playing what an input asked for.
  const grows = removedNodes.length === 0 && [...addedNodes].some((node) => node instanceof Element);
  if (!tick || (tick.isFast && (grows || (realNow() - inputAt < REACTION_MILLIS && !loop?.repeats)))) {
    if (looping.size > 0) for (let outer = element; outer; outer = parentOf(outer)) looping.delete(outer);
    return;
  }
  if (looping.size >= MOST_LOOPING) [...looping.keys()].forEach(loopOf);
  if (loop?.tick === tick || (!loop && looping.size >= MOST_LOOPING)) return;
  const now = realNow();
  const wait = tick.isFast ? 500 : loop ? 2 * Math.max(now - loop.changedAt, loop.gap) + 500 : LONGEST_PLAN;
  // A tick that draws or restyles a part of the page may do so only once. One that sets a text is a clock or a counter.
  const setsAText = !tick.isFast && type !== "attributes" && !element.firstElementChild;
  looping.set(element, { tick, repeats: !!loop || setsAText, since: loop?.since ?? now, changedAt: now, gap: loop ? now - loop.changedAt : 0, until: now + wait });
}

// What the pointer or the focus is in may be answering them.
const isLoopingItself = (element) => looping.size > 0 && !!loopOf(element)?.repeats && !element.matches("html, body, :hover, :focus-within");

function isInALoop(element) {
  for (let outer = unshadowed(element); outer; outer = parentOf(outer)) if (isLoopingItself(outer)) return true;
  return false;
}

// A loop that has only just begun may be one that ends, as a number that counts up does.
function isUnsettled(element) {
  const { since, changedAt } = looping.get(element);
  return realNow() - since < LONGEST_SETTLING && (realNow() - changedAt < UNCHANGED_MILLIS || element.getAnimations({ subtree: true }).some(isBrief));
}

// An animation that never ends, or that began before the last input, counts as such a loop too.
function noteUnrelatedAnimations() {
  for (const animation of document.getAnimations()) {
    const { effect, playState, startTime } = animation;
    const isUnrelated = endTimeOf(animation) === Infinity || (startTime !== null && startTime < lastAction.beganAt - 50);
    if (playState !== "running" || !effect?.target || !isUnrelated || isEndless(animation) || onlyRecolours(animation)) continue;
    looping.set(unshadowed(effect.target), { repeats: true, since: -Infinity, changedAt: realNow(), gap: 0, until: realNow() + 500 });
  }
}
