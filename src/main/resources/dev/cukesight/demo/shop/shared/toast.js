import { hasBug } from "./bugs.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

const LIFETIME_MS = 4000;

function show(kind, iconName, message) {
  dismissToast();
  if (hasBug("no-toast")) return;
  const toast = el(
    "div",
    { class: `toast toast-${kind}`, role: "status" },
    icon(iconName),
    el("span", {}, message),
  );
  document.body.append(toast);
  setTimeout(() => toast.remove(), LIFETIME_MS);
}

export const showSuccess = (message) => show("success", "tick", message);

export const showError = (message) => show("error", "error", message);

export function dismissToast() {
  document.querySelector(".toast")?.remove();
}
