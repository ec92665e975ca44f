import { el, fill } from "../shared/dom.js";
import { currentRoute } from "../shared/router.js";
import { currentUser, signOut } from "../shared/store.js";
import { brand, cartBadge } from "../shared/widgets.js";

export function renderHeader() {
  fill(
    document.querySelector(".site-header"),
    el("a", { href: "#/" }, brand()),
    el(
      "nav",
      { "aria-label": "Main" },
      link("", {}, "Catalogue"),
      link("cart", { "aria-label": "Cart" }, el("span", {}, "Cart"), cartBadge()),
      account(),
    ),
  );
}

function link(route, attributes, ...children) {
  const current = currentRoute().name === route;
  return el(
    "a",
    { href: `#/${route}`, "aria-current": current && "page", ...attributes },
    ...children,
  );
}

function account() {
  if (!currentUser()) return link("sign-in", {}, "Sign in");
  return [
    el("span", { class: "muted" }, currentUser()),
    el("button", { type: "button", onclick: signOut }, "Sign out"),
  ];
}
