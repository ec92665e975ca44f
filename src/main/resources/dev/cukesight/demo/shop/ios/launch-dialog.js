import { hasBug } from "../shared/bugs.js";
import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { navigate } from "../shared/router.js";
import { iconButton } from "../shared/widgets.js";

export const openLaunchDialog = () => (hasBug("ios-error-dialog") ? openError() : openAdvert());

function openAdvert() {
  const advert = openDialog({
    variant: "advert",
    lead: el(
      "div",
      { class: "advert-art" },
      el("img", { src: "/images/shelf.svg", alt: "" }),
      iconButton("Close", "cross", () => advert.close()),
    ),
    title: "Winter sale",
    message: "Warm mugs and evergreen leaves for the coldest months.",
    actions: [{ label: "Shop the sale", kind: "primary", run: () => navigate("#/") }],
  });
  return advert;
}

function openError() {
  return openDialog({
    title: "Something went wrong",
    message: "We could not load your account.",
    actions: [{ label: "OK", kind: "secondary" }],
  });
}
