// Shows what the recorder says, and posts commands to it. The recorder queues them, so nothing here waits for a step.

import { $, button, element, onSubmit } from "./dom.js";
import { createMirror } from "./mirror.js";
import { createStepList } from "./steps.js";
import { createTypingBox } from "./typing.js";

const RETRY_MS = 500;

let page = null;
let posted = Promise.resolve();
let unposted = 0;
let sentence = null;
const drawn = {};

const mirror = createMirror($("mirror"), $("picture"), {
  pick(frame, spot, manner = chosenManner()) {
    typing.commit();
    if (manner === "TAP" && spot.entry) typing.open(frame, spot);
    else if (manner === "ATTACH") {
      $("manners").querySelector("[value=TAP]").checked = true;
      typing.open(frame, { ...spot, entry: { value: "", secret: false, file: true } });
    } else post({ do: "touch", frame, spot: spot.id, manner });
  },
  swipe: (direction) => say(`I swipe ${direction}`),
  scroll: (wheel) => send({ do: "wheel", ...wheel }),
  miss() {
    if (!typing.commit()) tell("There is no control or text there that a step could name, so nothing was done.", true);
  },
  isPhone: () => page.device.phone,
});
const typing = createTypingBox({ post, mirror });
const drawSteps = createStepList(send);

const chosenManner = () => $("manners").querySelector(":checked").value;
const say = (sentence) => send({ do: "say", sentence });
const press = (name) => send({ do: "button", name });
const hasEnded = () => page?.script.stage === "ENDED";
const isIdle = () => unposted === 0 && page.inputs.waiting.length === 0;

function tell(text, problem) {
  $("reply").textContent = text;
  $("reply").classList.toggle("problem", problem);
}

/** Text that waits in the box is typed first, as when one moves on through a form. */
function send(command) {
  typing.commit();
  post(command);
}

/** One request at a time, so that the commands arrive in the order in which they were given. */
function post(command) {
  unposted++;
  $("mirror").ariaBusy = true;
  posted = posted.then(async () => {
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch("command", { method: "POST", headers, body: JSON.stringify(command) });
      if (!response.ok) return tell(await response.text(), true);
      delete drawn.reply;
      render(await response.json());
    } catch {
      lost();
    } finally {
      unposted--;
      if (page) render(page);
    }
  });
}

function lost() {
  if (hasEnded()) return;
  drawn.reply = JSON.stringify(page?.reply);
  tell("The recorder does not answer. Your steps are kept: the terminal says where.", true);
}

/** Redraws a part only when it has changed, which keeps the focus and spares a screen reader. */
function whenChanged(part, value, draw) {
  const json = JSON.stringify(value);
  if (drawn[part] === json) return;
  drawn[part] = json;
  draw(value);
}

function render(next) {
  if (page && next.revision < page.revision) return;
  page = next;
  const { lines, stage, notice, secrets, missingSecrets } = page.script;
  whenChanged("heading", [page.name, page.feature, page.device], drawHeading);
  whenChanged("steps", [lines, hasEnded()], () => drawSteps(lines, hasEnded()));
  whenChanged("notice", notice, drawNotice);
  whenChanged("secrets", [secrets, missingSecrets, hasEnded()], drawSecrets);
  whenChanged("inputs", [page.inputs, page.busy, hasEnded()], drawInputs);
  if (isIdle() || hasEnded()) whenChanged("reply", page.reply, drawReply);
  else whenChanged("reply", { problem: false, text: "", offers: [] }, drawReply);
  if (sentence !== null && isIdle()) {
    // A refused sentence comes back, so that it can be corrected.
    if (page.reply.problem && !$("sentence").value) $("sentence").value = sentence;
    sentence = null;
  }
  drawControls(stage);
  const { revision } = page;
  const shown = hasEnded() ? Promise.resolve() : mirror.show(page.frame);
  if (!isIdle() && !hasEnded()) $("mirror").ariaBusy = true;
  else shown.then(() => revision === page.revision && unposted === 0 && ($("mirror").ariaBusy = false));
}

function drawHeading([name, feature, device]) {
  document.title = `${name} · Cukesight recorder`;
  $("name").textContent = name;
  $("feature").textContent = feature.split(/[\\/]/).at(-1);
  $("feature").title = feature;
  $("device").textContent = device.name.replace(/^the (.)/, (_, initial) => initial.toUpperCase());
  $("device").hidden = !device.name;
  $("caveat").textContent = device.caveat;
  $("caveat").hidden = !device.caveat;
  document.body.classList.toggle("phone", device.phone);
}

function drawControls(stage) {
  const hasSteps = page.script.lines.length > page.script.opening || !isIdle() || !$("entry").hidden;
  $("empty").hidden = hasSteps || stage !== "RECORDING";
  $("closed").hidden = stage !== "CLOSED";
  $("mirror").inert = stage !== "RECORDING";
  for (const control of document.querySelectorAll(".tools :is(button, input), #say :is(button, input), #undo")) {
    control.disabled = stage !== "RECORDING";
  }
  $("save").disabled = $("again").disabled = $("discard").disabled = hasEnded();
}

const offerButtons = (offers) => offers.map(({ label, command }) => button(label, () => send(command)));

function drawNotice({ text, offers }) {
  $("notice").hidden = !text;
  $("notice").replaceChildren(element("p", {}, text), element("div", { className: "offers" }, ...offerButtons(offers)));
}

function drawSecrets([secrets, missing, ended]) {
  $("secrets").hidden = secrets.length === 0 || ended;
  $("secrets").textContent = `Secrets are not saved. Before a run, set in the environment: ${secrets.join(", ")}`;
  $("give").hidden = missing.length === 0 || ended;
  $("give-label").textContent = `The value of ${missing[0]}, for this session`;
}

function drawInputs([{ waiting, held, notDone }, busy, ended]) {
  const item = (label) => element("li", {}, label);
  $("busy").textContent = ended ? "" : busy || (waiting[0] ?? "");
  $("waiting").replaceChildren(...(ended ? [] : waiting.slice(1).map(item)));
  $("held").hidden = held.length === 0 || ended;
  $("held-list").replaceChildren(...held.map(item));
  $("not-done").hidden = notDone.length === 0;
  $("not-done-list").replaceChildren(...notDone.map(item));
  if (waiting.length > 0) $("scroller").scrollTop = $("scroller").scrollHeight;
}

// The focus is left where it is: the person may be typing, and an offer must not be one stray Enter away.
function drawReply({ problem, text, offers }) {
  const hadFocus = $("offers").contains(document.activeElement);
  tell(hasEnded() ? `${text}\nYou can close this tab.` : text, problem);
  $("offers").replaceChildren(...offerButtons(offers));
  if (hadFocus) mirror.focus();
}

onSubmit($("say"), () => {
  sentence = $("sentence").value;
  say(sentence);
  $("say").reset();
});
onSubmit($("give"), () => {
  send({ do: "secret", name: page.script.missingSecrets[0], value: $("value").value });
  $("give").reset();
});
$("manners").onchange = () => mirror.setChecking(chosenManner() === "CHECK");
$("undo").onclick = () => (typing.isEdited() ? typing.close() : press("UNDO"));
$("save").onclick = () => send({ do: "save", replace: false, ifUnproved: "ASK" });
$("again").onclick = () => $("confirm-again").showModal();
$("discard").onclick = () => $("confirm-discard").showModal();
for (const control of document.querySelectorAll("[data-closes], [data-button]")) {
  control.onclick = () => {
    control.closest("dialog")?.close();
    if (control.dataset.button === "DISCARD") typing.close();
    if (control.dataset.button) press(control.dataset.button);
  };
}
for (const control of document.querySelectorAll("[data-say]")) control.onclick = () => say(control.dataset.say);
for (const control of document.querySelectorAll("[data-key]")) {
  control.onclick = () => post({ do: "press", ...(typing.commit() ?? { frame: 0, spot: "" }), key: control.dataset.key });
}

// Letters that no box of this page takes are for the app's own focused field. The key goes on into the box.
addEventListener("keydown", (event) => {
  const isLetter = (/^\S$/u.test(event.key) || event.key === "Process") && !event.metaKey && event.ctrlKey === (event.ctrlKey && event.altKey);
  const isTaken = event.target.closest("dialog, #entry, input:not([type=radio])");
  if (!isLetter || isTaken || page?.script.stage !== "RECORDING") return;
  if ($("entry").hidden) typing.open(0);
  else $("text").focus();
});
addEventListener("beforeunload", (event) => {
  if (typing.isEdited() || unposted > 0) event.preventDefault();
});
mirror.setChecking(chosenManner() === "CHECK");

while (!hasEnded()) {
  const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));
  try {
    if (document.hidden && page && isIdle()) await pause();
    else render(await (await fetch(`state-after-${page?.revision ?? 0}`)).json());
  } catch {
    lost();
    await pause();
  }
}
