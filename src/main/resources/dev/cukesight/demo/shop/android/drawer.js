import { accountMenuItems, menuLink } from "../phone/account-menu.js";
import { openModal } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { currentUser } from "../shared/store.js";
import { brand } from "../shared/widgets.js";

export function openDrawer() {
  // A tap on the scrim is reported as a tap on the dialog itself.
  function onclick({ target }) {
    if (target === drawer || target.closest(".menu-item")) drawer.close();
  }

  const drawer = openModal(
    { class: "drawer", "aria-label": "Navigation", onclick },
    el(
      "nav",
      {},
      el(
        "div",
        { class: "drawer-heading" },
        brand(),
        currentUser() && el("p", { class: "muted" }, currentUser()),
      ),
      el("ul", {}, menuLink("Shop", "shop", "#/"), accountMenuItems()),
    ),
  );
}
