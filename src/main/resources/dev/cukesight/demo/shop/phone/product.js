import { el } from "../shared/dom.js";
import { findProduct } from "../shared/products.js";
import { picture, price } from "../shared/widgets.js";

/** A product's own screen; `createAddButton` makes the platform's add button for that product. */
export function productScreen(id, createAddButton) {
  const product = findProduct(id);
  if (!product) return null;
  return el(
    "article",
    { class: "product" },
    picture(product),
    el("h1", {}, product.name),
    price(product.price),
    el("p", {}, product.description),
    createAddButton(product),
  );
}
