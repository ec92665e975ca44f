import { el } from "./dom.js";
import { icon } from "./icons.js";
import { formatPrice } from "./products.js";
import { addToCart, cartCount, cartTotal } from "./store.js";
import { showSuccess } from "./toast.js";

/** A text button; `kind` is "primary", "secondary" or "danger". */
export const button = (label, kind, onclick) =>
  el("button", { type: "button", class: `button ${kind}`, onclick }, label);

export const submitButton = (label) =>
  el("button", { type: "submit", class: "button primary" }, label);

export const iconButton = (label, iconName, onclick) =>
  el(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, onclick },
    icon(iconName),
  );

export const addButton = (label, product) =>
  button(label, "primary", () => {
    addToCart(product);
    showSuccess(`${product.name} added to your cart`);
  });

export const picture = (product) =>
  el("img", { class: "picture", src: `/images/${product.id}.svg`, alt: "" });

export const price = (cents) => el("span", { class: "price" }, formatPrice(cents));

export const totalLine = () =>
  el("p", { class: "total" }, el("span", {}, "Total"), " ", price(cartTotal()));

/** The number of items in the cart, or nothing when it is empty. */
export const cartBadge = () => cartCount() > 0 && el("span", { class: "badge" }, cartCount());

export const brand = () =>
  el("span", { class: "brand" }, el("img", { src: "/images/logo.svg", alt: "" }), "Fern & Clay");
