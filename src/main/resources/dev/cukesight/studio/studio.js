// Shows what the recorder says, and posts commands to it. All text is set as text, never as markup.

import { createMirror } from "./mirror.js";

const POLL_MS = 300;
const QUOTATION = /("(?:[^"\\]|\\.)*"|「[^」]*」)/;
const $ = (id) => document.getElementById(id);

let page = null;
let sending = false;
const drawn = {};

const mirror = createMirror($("mirror"), $("picture"), {
  pick: (frame, spot, manner) => send({ do: "touch", frame, spot, manner: manner ?? chosenManner() }),
  move: (direction) => {
    const scroll = { up: "down", down: "up" }[direction];
    say(scroll && !page.device.phone ? `I scroll ${scroll}` : `I swipe ${direction}`);
  },
  scroll: (direction) => say(`I scroll ${direction}`),
  miss: () => sending || tell("There is no control or text there that a step could name, so nothing was done.", true),
});

const chosenManner = () => $("manners").querySelector(":checked").value;
const say = (sentence) => send({ do: "say", sentence });
const typing = () => ({ do: "type", text: $("text").value, secret: $("secret").checked });
const recorded = () => page.script.lines.length - page.script.opening;
const hasEnded = () => page?.script.stage === "ENDED";

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function tell(text, problem) {
  $("reply").textContent = text;
  $("reply").classList.toggle("problem", problem);
}

/** Resolves to whether it was done. Text that waits in the box is typed first, as when one moves on through a form. */
async function send(command) {
  const typesFirst = !$("entry").hidden && $("text").value && ["touch", "press", "say", "save"].includes(command.do);
  return (!typesFirst || (await post(typing()))) && post(command);
}

async function post(command) {
  if (sending || !page) return false;
  sending = true;
  if (command.spot) mirror.mark(command.spot);
  $("mirror").ariaBusy = true;
  tell("", false);
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("command", { method: "POST", headers, body: JSON.stringify(command) });
    if (!response.ok) {
      tell(await response.text(), true);
      return false;
    }
    const after = await response.json();
    await mirror.show(after.frame);
    sending = false;
    delete drawn.reply;
    render(after.revision < page.revision ? page : after);
    return !after.reply.problem;
  } catch {
    lost();
    return false;
  } finally {
    sending = false;
    $("mirror").ariaBusy = false;
  }
}

function lost() {
  if (hasEnded()) return;
  delete drawn.reply;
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
  whenChanged("heading", [page.name, page.feature, page.device], drawHeading);
  whenChanged("script", page.script, drawScript);
  whenChanged("busy", page.busy, (busy) => ($("busy").textContent = busy));
  if (!page.busy && !sending) whenChanged("reply", page.reply, drawReply);
  if (!hasEnded()) mirror.show(page.frame);
}

function drawHeading([name, feature, device]) {
  document.title = `${name} · Cukesight recorder`;
  $("name").textContent = name;
  $("feature").textContent = feature.split(/[\\/]/).at(-1);
  $("feature").title = feature;
  $("device").textContent = device.name.replace(/^the (.)/, (_, initial) => initial.toUpperCase());
  $("caveat").textContent = device.caveat;
  $("caveat").hidden = !device.caveat;
  document.body.classList.toggle("phone", device.phone);
}

function drawScript({ lines, opening, passed, stage, secrets }) {
  let checks = false;
  $("steps").replaceChildren(
    ...lines.map(({ keyword, text }, at) => {
      checks = keyword === "Then" || (checks && keyword === "And");
      const words = text.split(QUOTATION).map((part, place) => (place % 2 ? element("strong", {}, part) : part));
      const item = element("li", {}, element("b", {}, keyword), " ", element("span", {}, ...words));
      item.classList.toggle("check", checks);
      item.classList.toggle("waiting", at >= opening + passed);
      item.classList.toggle("stuck", stage === "OUT_OF_STEP" && at === opening + passed);
      return item;
    }),
  );
  $("scroller").scrollTop = $("scroller").scrollHeight;
  $("empty").hidden = recorded() > 0 || hasEnded();
  $("secrets").hidden = secrets.length === 0 || hasEnded();
  $("secrets").textContent = `Secrets are not saved. Before a run, set in the environment: ${secrets.join(", ")}`;
  $("mirror").inert = stage !== "RECORDING";
  for (const control of document.querySelectorAll(".tools :is(button, input), #say :is(button, input)")) {
    control.disabled = stage !== "RECORDING";
  }
  $("save").disabled = stage !== "RECORDING" || recorded() === 0;
  $("undo").disabled = hasEnded() || recorded() === 0;
  $("again").disabled = $("discard").disabled = hasEnded();
}

function drawReply({ problem, text, offers, entry }) {
  const { stage, passed } = page.script;
  const wasHere = [$("entry"), $("offers")].some((part) => part.contains(document.activeElement));
  const drop = { label: "Drop it and the steps after it", command: { do: "keep", steps: passed } };
  const all = stage === "OUT_OF_STEP" && passed < recorded() ? [drop] : offers;
  tell(hasEnded() ? `${text}\nYou can close this tab.` : text, problem);
  $("offers").replaceChildren(...all.map(({ label, command }) => element("button", { type: "button", onclick: () => send(command) }, label)));
  $("entry").hidden = !entry;
  $("text").value = "";
  if (entry) {
    $("entry-label").textContent = `Type into ${entry.label ? `“${entry.label}”` : "that field"}`;
    $("secret").checked = $("secret").disabled = entry.secret;
    $("text").type = entry.secret ? "password" : "text";
    $("text").focus();
  } else {
    mirror.mark(null);
    // An offer to replace a file or to drop steps must not be one stray Enter away.
    if (all.length > 0 && !problem) $("offers").firstChild.focus();
    else if (wasHere) mirror.focus();
  }
}

function onSubmit(form, act) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

onSubmit($("entry"), () => send(typing()));
onSubmit($("say"), async () => (await say($("sentence").value)) && $("say").reset());
$("secret").onchange = () => ($("text").type = $("secret").checked ? "password" : "text");
$("manners").onchange = () => mirror.setChecking(chosenManner() === "CHECK");
$("undo").onclick = () => send({ do: "keep", steps: recorded() - 1 });
$("again").onclick = () => send({ do: "keep", steps: recorded() });
$("save").onclick = () => send({ do: "save", replace: false });
$("discard").onclick = () => $("confirm").showModal();
$("stay").onclick = () => $("confirm").close();
$("leave").onclick = () => {
  $("confirm").close();
  send({ do: "discard" });
};
for (const button of document.querySelectorAll("[data-say]")) button.onclick = () => say(button.dataset.say);
for (const button of document.querySelectorAll("[data-key]")) button.onclick = () => send({ do: "press", key: button.dataset.key });
mirror.setChecking(chosenManner() === "CHECK");

while (!hasEnded()) {
  try {
    if (!document.hidden || !page) render(await (await fetch("state")).json());
  } catch {
    if (!sending) lost();
  }
  await new Promise((resume) => setTimeout(resume, POLL_MS));
}
