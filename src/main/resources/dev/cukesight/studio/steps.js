// The list of steps, each of which can be edited or removed.

import { $, button, element, onSubmit } from "./dom.js";

const QUOTATION = /("(?:[^"\\]|\\.)*"|「[^」]*」)/;

export function createStepList(send) {
  let editing = null;
  let count = 0;

  function row({ keyword, text, check, editable, mark, warning }, at, ended) {
    const words = text.split(QUOTATION).map((part, place) => (place % 2 ? element("strong", {}, part) : part));
    const step = { number: at + 1, was: text };
    const tools = [
      button("Edit", () => edit(step), { ariaLabel: `Edit step ${step.number}` }),
      button("Remove", () => send({ do: "remove", ...step }), { ariaLabel: `Remove step ${step.number}` }),
    ];
    const item = element(
      "li",
      { className: check ? "check" : "" },
      element("span", { className: "sentence" }, element("b", {}, keyword), " ", element("span", {}, ...words)),
      element("span", { className: "row-tools" }, ...(editable && !ended ? tools : [])),
    );
    item.dataset.mark = mark;
    if (warning) item.append(element("p", { className: "caution" }, warning));
    return item;
  }

  // A table or a doc string under the step stays as it is.
  function edit(step) {
    editing = step;
    $("edit-title").textContent = `Change step ${step.number}`;
    $("wording").value = step.was.split("\n")[0];
    $("edit").showModal();
  }

  onSubmit($("edit-form"), () => {
    send({ do: "edit", ...editing, sentence: $("wording").value });
    $("edit").close();
  });
  $("edit-cancel").onclick = () => $("edit").close();

  return function draw(lines, ended) {
    const hadFocus = $("steps").contains(document.activeElement);
    $("steps").replaceChildren(...lines.map((line, at) => row(line, at, ended)));
    const failed = $("steps").querySelector("[data-mark=FAILED]");
    if (failed) failed.scrollIntoView({ block: "nearest" });
    else if (lines.length > count) $("scroller").scrollTop = $("scroller").scrollHeight;
    count = lines.length;
    if (hadFocus) $("scroller").focus();
  };
}
