import { save, state } from "./store.js";
import { h, iconButton, ios, list, live, page, pick, row } from "./ui.js";

const AT_THE_END = { slot: "end", fill: "clear", size: "default" };

export function packingPage() {
  const input = h("ion-input", { placeholder: pick("Add an item", "New item"), "aria-label": "Item" });
  function add() {
    if (!input.value?.trim()) return;
    state.packing.push({ name: input.value.trim(), packed: false });
    input.value = "";
    save();
  }
  const button = ios
    ? h("ion-button", { ...AT_THE_END, onclick: add }, "Add")
    : iconButton("add", undefined, add, AT_THE_END);
  const progress = () =>
    `${state.packing.filter((item) => item.packed).length} of ${state.packing.length} packed`;
  return page(
    { title: pick("Packing list", "Packing") },
    list(row(input, button)),
    live(list(), () => state.packing.map(itemRow)),
    live(h("p", { class: "ion-padding-horizontal" }), progress),
  );
}

const rows = new WeakMap();

/** An item keeps its row, so that ticking it does not take the checkbox away. */
function itemRow(item) {
  function onionChange(event) {
    item.packed = event.detail.checked;
    save();
  }
  function remove() {
    state.packing = state.packing.filter((other) => other !== item);
    save();
  }
  const box = { checked: item.packed, "label-placement": "end", justify: "start", onionChange };
  if (!rows.has(item)) {
    rows.set(item, row(h("ion-checkbox", box, item.name), iconButton("trash-outline", ios && "Delete", remove, AT_THE_END)));
  }
  return rows.get(item);
}
