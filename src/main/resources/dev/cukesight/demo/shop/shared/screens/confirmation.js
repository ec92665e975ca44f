import { hasBug } from "../bugs.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { navigate } from "../router.js";
import { lastPlacedOrder } from "../store.js";
import { dismissToast } from "../toast.js";
import { button } from "../widgets.js";

export function confirmationScreen() {
  const order = lastPlacedOrder();
  if (!order) return null;
  dismissToast();
  return el(
    "section",
    { class: "panel confirmation" },
    el("span", { class: "medallion success", role: "img", "aria-label": "Success" }, icon("tick")),
    el("h1", {}, "Thank you for your order"),
    el(
      "p",
      { class: "order-number" },
      el("span", { class: "muted" }, "Order number"),
      " ",
      !hasBug("no-order-number") && el("strong", {}, order.number),
    ),
    el("p", { class: "muted" }, `We sent a confirmation e-mail to ${order.email}`),
    el(
      "div",
      { class: "confirmation-actions" },
      button("Continue shopping", "primary", () => navigate("#/")),
      button("View my orders", "secondary", () => navigate("#/orders")),
    ),
  );
}
