// Tracks the timers and animation frames that a page has pending.

const realTimeout = setTimeout.bind(window);
const realFrame = requestAnimationFrame.bind(window);
const MOST_TIMERS = 1000;
const LONGEST_REACTION = 2000;
const LONGEST_RETRY = 3000;
const LONGEST_PLAN = 10000;
const timers = new Map();
let reactedAt = -Infinity;
let frameAskedAt = -Infinity;
let singleFrameAskedAt = -Infinity;

// Whether a timer is the page's reaction to an action. A timer that only sets itself again is a clock, and no reaction.
function isAReaction({ cause, delay, dueAt, ticks, repeats, setAt }) {
  if (repeats && cause.action?.isALoad && setAt < lastAction.beganAt) return false;
  return !!cause.action && ticks === 0 && delay <= LONGEST_REACTION && dueAt <= cause.at + REACTION_MILLIS + LONGEST_REACTION && (delay !== cause.timer?.delay || inputAt > cause.timer.setAt);
}

function isAPoll({ cause, delay, callback }) {
  if (!cause.action || !ownsItsPolls(cause.action) || delay > LONGEST_PLAN) return false;
  const earlierDelay = cause.action.polls.get(String(callback));
  return earlierDelay !== undefined && (earlierDelay === delay || !!cause.failed);
}

const isOfALoop = ({ cause, delay, repeats }) => (repeats || cause.timer?.delay === delay) && !(cause.action && ownsItsPolls(cause.action));

for (const name of ["setTimeout", "setInterval"]) {
  window[name] = new Proxy(window[name], {
    apply(original, self, [callback, given, ...rest]) {
      if (typeof callback !== "function") return Reflect.apply(original, self, [callback, given, ...rest]);
      const { action, at, failed, timer: parent } = currentCause();
      const [setAt, delay] = [realNow(), Math.max(0, Number(given) || 0)];
      const cause = { action, at, failed, timer: parent && { delay: parent.delay, setAt: parent.setAt } };
      const timer = { cause, callback, delay, setAt, dueAt: setAt + delay, repeats: name === "setInterval", ticks: 0 };
      const id = Reflect.apply(original, self, [
        function (...args) {
          if (isAReaction(timer)) reactedAt = realNow();
          // A debounce that is set again while the typing goes on belongs to the last key.
          runAs(action ? { action, at: action === lastAction ? Math.max(at, inputAt) : at, failed, timer } : BACKGROUND);
          if (isOfALoop(timer)) runAsTick(delay);
          timer.ticks++;
          if (!timer.repeats) timers.delete(id);
          return Reflect.apply(callback, this, args);
        },
        given,
        ...rest,
      ]);
      timers.set(id, timer);
      if (timers.size > MOST_TIMERS) timers.delete(timers.keys().next().value);
      return id;
    },
  });
}

function afterEachCall(owner, name, note) {
  owner[name] = new Proxy(owner[name], {
    apply(original, self, args) {
      const answer = Reflect.apply(original, self, args);
      note(args, self);
      return answer;
    },
  });
}

for (const name of ["clearTimeout", "clearInterval"]) afterEachCall(window, name, ([id]) => timers.delete(id));

// A chain of frames keeps the action that began it.
let frameAction;
let drawnForActionAt = -Infinity;
window.requestAnimationFrame = new Proxy(window.requestAnimationFrame, {
  apply(original, self, [callback]) {
    const action = frameAction === undefined ? currentCause().action : frameAction;
    const isOwned = !!action && ownsItsPolls(action);
    const isATick = frameAction !== undefined && !isOwned;
    frameAskedAt = realNow();
    if (isOwned) drawnForActionAt = frameAskedAt;
    if (!isATick) singleFrameAskedAt = frameAskedAt;
    return Reflect.apply(original, self, [
      (time) => {
        frameAction = action;
        runningTick = null;
        if (isATick) runAsTick(0);
        noteScript();
        try {
          callback(time);
        } finally {
          frameAction = undefined;
        }
      },
    ]);
  },
});

const anyTimer = (test) => [...timers.values()].some(test);
const isPolling = () => anyTimer(isAPoll);
const isExpecting = () => realNow() < reactedAt + 100 || anyTimer(isAReaction);
const hasPlans = () => anyTimer(({ cause, delay, ticks }) => !!cause.action && ownsItsPolls(cause.action) && !cause.timer && ticks === 0 && delay <= LONGEST_PLAN);

// Whether the last action keeps a quick loop going, as a filling bar or a streamed text does.
const isLooping = () => realNow() - drawnForActionAt < 200 || anyTimer(({ cause, delay }) => !!cause.action && ownsItsPolls(cause.action) && delay <= 300);

const runsALoop = () => realNow() - frameAskedAt < 200 || anyTimer(({ repeats, delay }) => repeats && delay <= 1000);

// A request whose response changed nothing, and set a timer, is about to be sent again.
const isRetrying = () =>
  anyTimer((timer) => timer.setAt >= silentSince && !!timer.cause.action && ownsItsPolls(timer.cause.action) && !timer.repeats && !timer.cause.timer && timer.delay <= LONGEST_RETRY && !isAPoll(timer));

function nextTick({ setAt, dueAt, delay, repeats }, from) {
  const period = Math.max(1, delay);
  return repeats ? setAt + period * Math.max(1, Math.ceil((from - setAt) / period)) : dueAt;
}

// Whether no script or style of the page is about to move anything. A spinner moves only itself.
function isStillFor(millis, butForLoops) {
  const now = realNow();
  return (
    now - (butForLoops ? singleFrameAskedAt : frameAskedAt) > 50 &&
    !anyTimer((timer) => nextTick(timer, now - 10) <= now + millis && !(butForLoops && isOfALoop(timer))) &&
    document.getAnimations().every((animation) => animation.playState !== "running" || isEndless(animation) || (butForLoops && isInALoop(animation.effect?.target)))
  );
}

const DRAWS_ITSELF = "video, canvas, iframe, marquee, animate, animateTransform, animateMotion, img[src*='.gif' i]";

// Only a forecast, on which no verdict rests: a server or a worker may send a message at any time.
const hasNoTimerDueWithin = (millis) => isStillFor(millis + 200, false) && !document.querySelector(DRAWS_ITSELF);
