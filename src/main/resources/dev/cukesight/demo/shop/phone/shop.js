import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { products } from "../shared/products.js";
import { picture, price } from "../shared/widgets.js";

export function shopScreen() {
  return el(
    "section",
    {},
    el("h1", {}, "Pottery and plants"),
    el("ul", { class: "panel rows" }, products.map(productRow)),
  );
}

function productRow(product) {
  return el(
    "li",
    {},
    el(
      "a",
      { class: "product-row", href: `#/product/${product.id}` },
      picture(product),
      el("div", {}, el("h2", {}, product.name), price(product.price)),
      icon("chevronRight"),
    ),
  );
}
