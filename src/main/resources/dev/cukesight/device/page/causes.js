// Tells the timers and requests that the last action caused from those that would have run anyway.

const realNow = performance.now.bind(performance); // A step that stops the clock replaces performance.now.
const REACTION_MILLIS = 600;

const withoutQuery = (address) => address.replace(/\?[^#]*/, "");

// `polls` has the delay of each timer that sent a request, by its callback's source.
const newAction = (isALoad) => ({ isALoad, beganAt: isALoad ? -Infinity : realNow(), address: withoutQuery(location.href), polls: new Map() });
let lastAction = newAction(true);

// Polling that began with the page, or with an earlier action, is no answer to the last action.
const ownsItsPolls = (action) => action === lastAction && !action.isALoad && action.address === withoutQuery(location.href);

// A cause has an action, the time of the input or response that it comes from, and the timer in between, if any.
const BACKGROUND = { action: null };
let latestCause = { action: lastAction, at: 0 };
let runningCause = null;
const taskEnds = new MessageChannel();
let runningTick = null;
taskEnds.port1.onmessage = () => (runningCause = runningTick = null);

// Promise callbacks run before the next task, and so keep the cause.
function runAs(cause) {
  if (!runningCause) taskEnds.port2.postMessage(0);
  runningCause = cause;
  runningTick = null;
  noteScript();
}

// Frameworks defer work to tasks that cannot be traced, so work that starts soon after a cause is put down to it.
const currentCause = () => runningCause ?? (realNow() - latestCause.at < REACTION_MILLIS ? latestCause : BACKGROUND);

function runAsAnswerTo(action, failed) {
  if (action) latestCause = { action, at: realNow(), failed };
  runAs(action ? latestCause : BACKGROUND);
}

// When the last response arrived, if the page has not changed since; otherwise Infinity.
let silentSince = Infinity;
const firstChange = new MutationObserver(() => {
  silentSince = Infinity;
  firstChange.disconnect();
});
function noteResponse() {
  silentSince = realNow();
  firstChange.observe(realNode(document), { childList: true, characterData: true, subtree: true });
}

let inputs = 0;
let inputAt = -Infinity;
function noteInput() {
  inputs++;
  // One gesture is several events.
  if (realNow() - inputAt > 150) lastAction = newAction(false);
  inputAt = realNow();
  runAsAnswerTo(lastAction, false);
}
for (const type of ["pointerdown", "keydown", "click", "input"]) addEventListener(type, noteInput, true);

// Content that scrolling loads is awaited, but scrolling counts as a page load and not as an input.
const noteScrolling = () => runAsAnswerTo(newAction(true), false);
