import { accountMenuItems } from "../phone/account-menu.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { currentUser } from "../shared/store.js";

export function profileScreen() {
  return el(
    "section",
    {},
    el("h1", {}, "Profile"),
    el(
      "div",
      { class: "panel identity" },
      el("span", { class: "medallion" }, icon("person")),
      el("p", {}, currentUser() ?? "Guest"),
    ),
    el("ul", { class: "panel rows" }, accountMenuItems()),
  );
}
