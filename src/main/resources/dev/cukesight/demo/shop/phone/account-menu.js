import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { currentUser, signOut } from "../shared/store.js";

export const menuLink = (label, iconName, href) =>
  el("li", {}, el("a", { class: "menu-item", href }, icon(iconName), label));

/** The list items for "My orders" and for signing in or out. */
export function accountMenuItems() {
  const signInOrOut = currentUser()
    ? el(
        "li",
        {},
        el(
          "button",
          { type: "button", class: "menu-item", onclick: signOut },
          icon("person"),
          "Sign out",
        ),
      )
    : menuLink("Sign in", "person", "#/sign-in");
  return [menuLink("My orders", "box", "#/orders"), signInOrOut];
}
