import { el } from "../shared/dom.js";
import { products } from "../shared/products.js";
import { addButton, picture, price } from "../shared/widgets.js";

export function catalogueScreen() {
  return el(
    "section",
    { class: "catalogue" },
    el("h1", {}, "Pottery and plants"),
    el("p", { class: "muted" }, "Small-batch ceramics and easy-going greenery for slow mornings."),
    el("div", { class: "cards" }, products.map(productCard)),
  );
}

function productCard(product) {
  return el(
    "article",
    { class: "panel card" },
    picture(product),
    el("h2", {}, product.name),
    price(product.price),
    addButton("Add to cart", product),
  );
}
