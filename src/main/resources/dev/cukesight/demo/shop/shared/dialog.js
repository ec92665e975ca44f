import { el } from "./dom.js";
import { button } from "./widgets.js";

/** Opens a modal over the dimmed page. It leaves the document when it is closed. */
export function openModal(attributes, ...children) {
  const dialog = el(
    "dialog",
    {
      role: "dialog",
      "aria-modal": "true",
      tabindex: "-1",
      onclose: () => dialog.remove(),
      ...attributes,
    },
    ...children,
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus();
  return dialog;
}

/**
 * Opens a centred dialog. `lead` goes above the title. Each action is `{ label, kind, run }` and
 * becomes a button that closes the dialog before calling its optional `run`.
 */
export function openDialog({ title, message, lead, actions, variant = "prompt" }) {
  const actionButton = ({ label, kind, run }) =>
    button(label, kind, () => {
      dialog.close();
      run?.();
    });
  const dialog = openModal(
    { class: `dialog ${variant}`, "aria-labelledby": "dialog-title" },
    lead,
    el("h2", { id: "dialog-title" }, title),
    message && el("p", {}, message),
    el("div", { class: "dialog-actions" }, actions.map(actionButton)),
  );
  return dialog;
}

/** Calls `open` on each page load until the dialog that it returns has been closed once. */
export function openUntilDismissed(name, open) {
  const key = `fern-and-clay.dismissed.${name}`;
  if (sessionStorage.getItem(key)) return;
  open().addEventListener("close", () => sessionStorage.setItem(key, "yes"));
}
