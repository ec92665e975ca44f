import { el, fill } from "../shared/dom.js";
import { currentRoute, navigate } from "../shared/router.js";
import { cartBadge, iconButton } from "../shared/widgets.js";
import { openDrawer } from "./drawer.js";

export function renderAppBar() {
  const { name } = currentRoute();
  const parent = name === "checkout" ? "#/cart" : "#/";
  const leading =
    name === ""
      ? iconButton("Menu", "menu", openDrawer)
      : iconButton("Back", "arrowLeft", () => navigate(parent));
  const cart = iconButton("Cart", "cart", () => navigate("#/cart"));
  fill(cart, cart.firstChild, cartBadge());
  fill(
    document.querySelector(".app-bar"),
    leading,
    el("span", { class: "app-title" }, "Fern & Clay"),
    cart,
  );
}
