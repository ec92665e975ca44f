import { el } from "../dom.js";
import { allOrders, toLines } from "../store.js";
import { picture, price } from "../widgets.js";

export function ordersScreen() {
  return el(
    "section",
    {},
    el("h1", {}, "Your orders"),
    el("ul", { class: "panel rows" }, allOrders().map(orderRow)),
  );
}

function orderRow(order) {
  const lines = toLines(order.quantities);
  const contents = lines.map((line) => `${line.quantity} × ${line.product.name}`).join("\n");
  return el(
    "li",
    { class: "order-row" },
    picture(lines[0].product),
    el("h2", {}, order.number),
    el("p", { class: "muted" }, contents),
    el("span", { class: `order-status ${order.status.toLowerCase()}` }, order.status),
    price(order.total),
  );
}
