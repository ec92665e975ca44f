import { el, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { currentRoute, navigate } from "../shared/router.js";
import { cartBadge } from "../shared/widgets.js";

const TABS = [
  { route: "", label: "Shop", iconName: "shop" },
  { route: "cart", label: "Cart", iconName: "cart" },
  { route: "profile", label: "Profile", iconName: "person" },
];

/** The tab that each inner screen belongs to, which is also where its Back button leads. */
const PARENT_TAB = {
  product: "",
  checkout: "cart",
  confirmation: "cart",
  orders: "profile",
  "sign-in": "profile",
};

/** Draws the navigation bar and the tab bar for the current screen. */
export function renderBars() {
  const { name } = currentRoute();
  const parent = PARENT_TAB[name];
  fill(
    document.querySelector(".nav-bar"),
    parent !== undefined && backButton(parent),
    el("span", { class: "app-title" }, "Fern & Clay"),
  );
  fill(
    document.querySelector(".tab-bar"),
    TABS.map((tab) => tabButton(tab, parent ?? name)),
  );
}

function backButton(route) {
  return el(
    "button",
    { type: "button", class: "back", onclick: () => navigate(`#/${route}`) },
    icon("chevronLeft"),
    "Back",
  );
}

function tabButton({ route, label, iconName }, selectedRoute) {
  return el(
    "button",
    {
      type: "button",
      role: "tab",
      "aria-label": label,
      "aria-selected": String(route === selectedRoute),
      onclick: () => navigate(`#/${route}`),
    },
    icon(iconName),
    el("span", {}, label),
    route === "cart" && cartBadge(),
  );
}
