// What a page has been given as input, and what it has planned for later.

const realNow = performance.now.bind(performance); // A stopped clock replaces it.

let inputs = 0;
let inputAt = 0;
let reactionDueAt = 0;
let frameAskedAt = -Infinity;
const dueAt = new Map();

function noteInput() {
  inputs++;
  inputAt = realNow();
}

for (const type of ["pointerdown", "keydown", "click", "input"]) addEventListener(type, noteInput, true);

function afterEachCall(name, note) {
  window[name] = new Proxy(window[name], {
    apply(original, self, args) {
      const answer = Reflect.apply(original, self, args);
      note(args, answer, realNow());
      return answer;
    },
  });
}

const MOST_TIMERS = 1000;

// For each timer: when it next goes off, from a given moment on.
function plan(id, nextFrom) {
  dueAt.set(id, nextFrom);
  if (dueAt.size > MOST_TIMERS) dueAt.delete(dueAt.keys().next().value);
}

afterEachCall("setTimeout", ([, given], id, now) => {
  const delay = Number(given);
  // A short timer that is set just after an action may be the app's late reaction to it.
  if (now - inputAt < 600 && delay <= 2000) reactionDueAt = Math.max(reactionDueAt, now + delay);
  plan(id, (from) => (from <= now + delay ? now + delay : Infinity));
});
afterEachCall("setInterval", ([, given], id, now) => {
  const period = Math.max(1, Number(given) || 0);
  plan(id, (from) => now + period * Math.max(1, Math.ceil((from - now) / period)));
});
for (const name of ["clearTimeout", "clearInterval"]) afterEachCall(name, ([id]) => dueAt.delete(id));
afterEachCall("requestAnimationFrame", (args, id, now) => (frameAskedAt = now));

const isExpecting = () => realNow() < reactionDueAt + 100;

// Whether no script or style of the page is about to move anything. A spinner moves only itself.
function staysPutFor(millis) {
  const now = realNow();
  return (
    now - frameAskedAt > 50 &&
    [...dueAt.values()].every((nextFrom) => nextFrom(now - 10) > now + millis) &&
    document.getAnimations().every((animation) => animation.playState !== "running" || isRestless(animation))
  );
}

const DRAWS_ITSELF = "video, canvas, iframe, marquee, animate, animateTransform, animateMotion, img[src*='.gif' i]";

// A forecast, on which no verdict rests: a server or a worker may speak up at any time.
const hasNothingPlannedFor = (millis) => staysPutFor(millis + 200) && !document.querySelector(DRAWS_ITSELF);
