// Tells the elements that a loop of the page's own keeps changing, such as a clock or a carousel, from the answer to an action.

const MOST_LOOPING = 200;
// A loop with a shorter period may be playing an animation that an action asked for.
const SHORTEST_SLOW_PERIOD = 200;
const UNCHANGED_MILLIS = 80;
const LONGEST_SETTLING = 1500;

// For each such element: when it began to change, when it last did, and whether it does so in quick succession.
const looping = new Map();
let slowTickAt = -Infinity;

// The running task is a turn of a loop that the last action did not start.
function runAsTick(period) {
  runningTick = { isFast: period < SHORTEST_SLOW_PERIOD };
  if (!runningTick.isFast) slowTickAt = realNow();
  taskEnds.port2.postMessage(0);
}

// A framework may draw a tick's result in a task of its own.
const currentTick = () => runningTick ?? (!runningCause && realNow() - slowTickAt < 50 && slowTickAt - latestCause.at > 100 ? { isFast: false } : null);

function loopOf(element) {
  const loop = looping.get(element);
  if (loop && (!element.isConnected || (loop.isFast && realNow() - loop.changedAt > 500))) looping.delete(element);
  return looping.get(element);
}

function noteWhetherLooping({ addedNodes, removedNodes }, element) {
  const tick = currentTick();
  const added = [...addedNodes].filter((node) => node instanceof Element);
  // A quick loop may be drawing the page piece by piece.
  const mayBeAnAnswer = tick?.isFast && ((added.length > 0 && removedNodes.length === 0) || (realNow() - inputAt < REACTION_MILLIS && !loopOf(element)));
  if (!tick || mayBeAnAnswer) {
    if (looping.size > 0) for (let outer = element; outer; outer = parentOf(outer)) looping.delete(outer);
    return;
  }
  if (looping.size >= MOST_LOOPING) [...looping.keys()].forEach(loopOf);
  for (const changed of added.length > 0 && removedNodes.length === 0 ? added.map(unshadowed) : [element]) {
    if (looping.size < MOST_LOOPING || looping.has(changed)) looping.set(changed, { since: loopOf(changed)?.since ?? realNow(), changedAt: realNow(), isFast: tick.isFast });
  }
}

// What the pointer or the focus is in may be answering them.
const isLoopingItself = (element) => looping.size > 0 && !!loopOf(element) && !element.matches("html, body, :hover, :focus-within");

function isInALoop(element) {
  for (let outer = unshadowed(element); outer; outer = parentOf(outer)) if (isLoopingItself(outer)) return true;
  return false;
}

// A loop that has only just begun may be one that ends, as a number that counts up does.
function isUnsettled(element) {
  const { since, changedAt } = looping.get(element);
  return realNow() - since < LONGEST_SETTLING && (realNow() - changedAt < UNCHANGED_MILLIS || element.getAnimations({ subtree: true }).some(isBrief));
}

// A style sheet's animation that never ends, and that moves words, is such a loop too.
function noteEndlessMovement() {
  for (const animation of document.getAnimations()) {
    const { effect, playState } = animation;
    if (playState !== "running" || !effect?.target || effect.getComputedTiming().endTime !== Infinity || isEndless(animation)) continue;
    looping.set(unshadowed(effect.target), { since: -Infinity, changedAt: realNow(), isFast: true });
  }
}
