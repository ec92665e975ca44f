import { productScreen } from "../phone/product.js";
import { shopScreen } from "../phone/shop.js";
import { hasBug } from "../shared/bugs.js";
import { openUntilDismissed } from "../shared/dialog.js";
import { currentRoute, render, startRouter } from "../shared/router.js";
import { sharedScreens } from "../shared/screens/index.js";
import { onChange } from "../shared/store.js";
import { addButton, button } from "../shared/widgets.js";
import { renderBars } from "./bars.js";
import { openLaunchDialog } from "./launch-dialog.js";
import { profileScreen } from "./profile.js";

const ADD_LABEL = "Add to Cart";

function createAddButton(product) {
  if (hasBug("ios-no-add")) return null;
  if (hasBug("ios-dead-add")) return button(ADD_LABEL, "primary", () => {});
  return addButton(ADD_LABEL, product);
}

const screens = {
  "": shopScreen,
  product: (id) => productScreen(id, createAddButton),
  profile: profileScreen,
  ...sharedScreens({ orderLabel: "Buy now" }),
};

// Signing out happens on the profile screen, which must then be redrawn too.
onChange(() => (currentRoute().name === "profile" ? render() : renderBars()));
startRouter(screens, renderBars);
openUntilDismissed("launch-dialog", openLaunchDialog);
