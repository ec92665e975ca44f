import { productScreen } from "../phone/product.js";
import { shopScreen } from "../phone/shop.js";
import { openUntilDismissed } from "../shared/dialog.js";
import { startRouter } from "../shared/router.js";
import { sharedScreens } from "../shared/screens/index.js";
import { onChange } from "../shared/store.js";
import { addButton } from "../shared/widgets.js";
import { renderAppBar } from "./app-bar.js";
import { openPermissionPrompt } from "./permission-prompt.js";

const screens = {
  "": shopScreen,
  product: (id) => productScreen(id, (product) => addButton("Add to cart", product)),
  ...sharedScreens(),
};

onChange(renderAppBar);
startRouter(screens, renderAppBar);
openUntilDismissed("permission-prompt", openPermissionPrompt);
