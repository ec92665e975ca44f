import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { navigate, render } from "../router.js";
import { cartLines, removeFromCart } from "../store.js";
import { button, picture, price, totalLine } from "../widgets.js";

export function cartScreen() {
  const lines = cartLines();
  return el(
    "section",
    {},
    el("h1", {}, "Your cart"),
    lines.length > 0 ? filledCart(lines) : emptyCart(),
  );
}

function filledCart(lines) {
  return el(
    "div",
    { class: "columns" },
    el("ul", { class: "panel rows" }, lines.map(cartRow)),
    el(
      "div",
      { class: "panel summary" },
      totalLine(),
      el("p", { class: "muted" }, "Delivery is free, and packed in paper."),
      button("Go to checkout", "primary", () => navigate("#/checkout")),
    ),
  );
}

function cartRow(line) {
  return el(
    "li",
    { class: "cart-row" },
    picture(line.product),
    el("h2", {}, line.product.name),
    el("p", { class: "muted" }, `Quantity: ${line.quantity}`),
    price(line.price),
    el(
      "button",
      { type: "button", class: "text-button", onclick: () => confirmRemoval(line.product) },
      "Remove",
    ),
  );
}

function confirmRemoval(product) {
  const remove = () => {
    removeFromCart(product);
    render();
  };
  openDialog({
    title: "Remove this item?",
    message: `${product.name} will be taken out of your cart.`,
    actions: [
      { label: "Keep it", kind: "secondary" },
      { label: "Yes, remove", kind: "danger", run: remove },
    ],
  });
}

function emptyCart() {
  return el(
    "div",
    { class: "panel empty" },
    el("span", { class: "medallion" }, icon("cart")),
    el("p", {}, "Your cart is empty"),
    button("Continue shopping", "secondary", () => navigate("#/")),
  );
}
