// The box that takes a field's text. It opens without asking the recorder, so that no key is lost while a step runs.

import { $, onSubmit } from "./dom.js";

const FOCUSED_FIELD = { id: "", label: "", entry: { value: "", secret: false, file: false } };

export function createTypingBox({ post, mirror }) {
  let field = null;
  let edited = false;
  let isForAFile = false;

  /** With no spot, the text goes to the field that has the focus when its turn comes. */
  function open(frame, spot) {
    const { id, label, entry } = spot ?? FOCUSED_FIELD;
    const secret = entry.secret || (!spot && mirror.hasFocusInASecret());
    const name = label ? `“${label}”` : spot ? "that field" : "the field that has the focus";
    field = { frame, spot: id };
    edited = false;
    isForAFile = entry.file;
    $("entry-label").textContent = entry.file ? `Attach to ${name}: the name of a file beside the feature` : `Type into ${name}`;
    $("enter").textContent = entry.file ? "Attach" : "Type";
    $("secret").checked = $("secret").disabled = secret;
    $("secret").parentElement.hidden = entry.file;
    $("only-click").hidden = !spot || entry.file;
    $("text").type = secret ? "password" : "text";
    $("text").value = entry.value;
    $("entry").hidden = false;
    $("text").focus();
    $("text").select();
    mirror.mark(id);
  }

  function close() {
    const hadFocus = $("entry").contains(document.activeElement);
    $("entry").hidden = true;
    $("text").value = "";
    field = null;
    edited = false;
    mirror.mark(null);
    if (hadFocus) mirror.focus();
  }

  /** Sends what has been typed, and returns the field that the box was open for. */
  function commit() {
    const left = field;
    if (edited && isForAFile) post({ do: "attach", ...field, frame: mirror.frameWith(field.spot) ?? field.frame, file: $("text").value });
    else if (edited) post({ do: "type", ...field, text: $("text").value, secret: $("secret").checked });
    if (field) close();
    return left;
  }

  onSubmit($("entry"), () => {
    edited = true;
    commit();
  });
  $("text").oninput = () => (edited = true);
  $("secret").onchange = () => ($("text").type = $("secret").checked ? "password" : "text");
  $("only-click").onclick = () => {
    post({ do: "touch", ...field, manner: "TAP" });
    close();
  };
  $("text").onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    // Tab moves on through the app's form, so the down arrow leads to the rest of this box.
    if (event.key === "ArrowDown") ($("secret").disabled ? $("enter") : $("secret")).focus();
    const next = event.key === "Tab" && mirror.controlAfter(field.spot, event.shiftKey ? -1 : 1);
    if (!next) return;
    event.preventDefault();
    commit();
    mirror.focus(next.spot.id);
    if (next.spot.entry) open(next.frame, next.spot);
  };

  return { open, close, commit, isEdited: () => edited };
}
