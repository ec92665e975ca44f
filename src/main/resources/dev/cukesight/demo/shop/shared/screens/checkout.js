import { el } from "../dom.js";
import { createField } from "../field.js";
import { navigate } from "../router.js";
import { cartCount, cartLines, placeOrder } from "../store.js";
import { showError } from "../toast.js";
import { price, submitButton, totalLine } from "../widgets.js";

export function checkoutScreen(orderLabel) {
  const email = createField("Email", { type: "email", autocomplete: "email" });
  const fields = [
    email,
    createField("Street", { autocomplete: "address-line1" }),
    createField("City", { autocomplete: "address-level2" }),
    createField("Postcode", { autocomplete: "postal-code" }),
  ];

  function onsubmit(event) {
    event.preventDefault();
    const invalid = fields.filter((field) => !field.validate());
    if (invalid.length > 0) {
      invalid[0].input.focus();
    } else if (cartCount() === 0) {
      showError("Add something to your cart first");
    } else {
      placeOrder(email.input.value.trim());
      navigate("#/confirmation");
    }
  }

  return el(
    "section",
    {},
    el("h1", {}, "Checkout"),
    el(
      "form",
      { class: "columns", novalidate: true, onsubmit },
      el(
        "div",
        { class: "panel address" },
        el("h2", {}, "Delivery details"),
        fields.map((field) => field.element),
      ),
      el(
        "div",
        { class: "panel summary" },
        el("h2", {}, "Order summary"),
        orderSummary(),
        submitButton(orderLabel),
      ),
    ),
  );
}

function orderSummary() {
  const lines = cartLines();
  if (lines.length === 0) return el("p", { class: "muted" }, "Your cart is empty");
  const row = (line) =>
    el("li", {}, el("span", {}, `${line.quantity} × ${line.product.name}`), " ", price(line.price));
  return [el("ul", { class: "summary-lines" }, lines.map(row)), totalLine()];
}
