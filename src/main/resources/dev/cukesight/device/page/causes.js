// Which of a page's timers and requests go back to the last action, and which ran anyway.

const realNow = performance.now.bind(performance); // A stopped clock replaces it.
const REACTION_MILLIS = 600;

const withoutQuery = (address) => address.replace(/\?[^#]*/, "");

// `polls` has the delay of each timer that sent a request, by its callback's source.
const newAction = (isALoad) => ({ isALoad, address: withoutQuery(location.href), polls: new Map() });
let lastAction = newAction(true);

// What a page polls for from its start, or since an earlier action, is no answer to the last one.
const ownsItsPolls = (action) => action === lastAction && !action.isALoad && action.address === withoutQuery(location.href);

// A cause has an action, the time of the input or response that it comes from, and the timer in between, if any.
const BACKGROUND = { action: null };
let latestCause = { action: lastAction, at: 0 };
let runningCause = null;
const taskEnds = new MessageChannel();
taskEnds.port1.onmessage = () => (runningCause = null);

// Promise callbacks run before the next task, and so keep the cause.
function runAs(cause) {
  if (!runningCause) taskEnds.port2.postMessage(0);
  runningCause = cause;
}

// Frameworks put work off to tasks that cannot be followed, so time stands in for the link.
const currentCause = () => runningCause ?? (realNow() - latestCause.at < REACTION_MILLIS ? latestCause : BACKGROUND);

function runAsAnswerTo(action, failed) {
  if (action) latestCause = { action, at: realNow(), failed };
  runAs(action ? latestCause : BACKGROUND);
}

// Since when the page has shown nothing of the last response; never, once it has.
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

// What scrolling loads is awaited, but is no new action.
const noteScrolling = () => runAsAnswerTo(newAction(true), false);
