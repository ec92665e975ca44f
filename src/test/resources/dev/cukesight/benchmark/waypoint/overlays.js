import { h, icon, iconButton, ios, link, wideButton } from "./ui.js";

/** Resolves to the role of what dismissed it. */
async function show(tag, properties) {
  const overlay = Object.assign(h(tag), properties);
  document.querySelector("ion-app").append(overlay);
  await overlay.present();
  const { role } = await overlay.onDidDismiss();
  overlay.remove();
  return role;
}

export const toast = (message) => show("ion-toast", { message, duration: 2000 });

export const tell = (header, message) => show("ion-alert", { header, message, buttons: ["OK"] });

/** Resolves to whether the answer was yes. */
export async function ask(header, message, no, yes, role = "confirm") {
  const buttons = [
    { text: no, role: "cancel" },
    { text: yes, role },
  ];
  return (await show("ion-alert", { header, message, buttons, backdropDismiss: false })) === role;
}

/** An overflow menu on Android, and an action sheet on iOS. Each action is a label and a function. */
export async function offer(event, header, actions) {
  const close = (at) => document.querySelector("ion-popover").dismiss(null, `action-${at}`);
  const buttons = actions.map(([text], at) => ({ text, role: `action-${at}` }));
  const rows = actions.map(([text], at) => link(text, () => close(at)));
  const role = await (ios
    ? show("ion-action-sheet", { header, buttons: [...buttons, { text: "Cancel", role: "cancel" }] })
    : show("ion-popover", { event, component: h("ion-list", { lines: "none" }, rows) }));
  actions[buttons.findIndex((button) => button.role === role)]?.[1]();
}

const closeModal = () => document.querySelector("ion-modal").dismiss();

function pitch(corner, iconName, title, text, button) {
  const body = h("div", { class: "pitch" }, icon(iconName), h("h1", {}, title), h("p", {}, text), button);
  return show("ion-modal", { component: h("div", {}, h("ion-content", {}, corner, body)) });
}

export const welcome = () =>
  pitch(
    null,
    "compass",
    "Welcome to Waypoint",
    "Keep every journey and everything you pack in one place.",
    wideButton("Continue", closeModal),
  );

export const advert = (subscribe) =>
  pitch(
    iconButton("close", undefined, closeModal, { fill: "clear", class: "ion-float-end" }),
    "diamond",
    "Waypoint Plus",
    "Live departures and unlimited maps, for 3.99 a month.",
    wideButton("Start free trial", () => closeModal().then(subscribe)),
  );
