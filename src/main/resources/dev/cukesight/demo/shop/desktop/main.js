import { startRouter } from "../shared/router.js";
import { sharedScreens } from "../shared/screens/index.js";
import { onChange } from "../shared/store.js";
import { catalogueScreen } from "./catalogue.js";
import { renderHeader } from "./header.js";

onChange(renderHeader);
startRouter({ "": catalogueScreen, ...sharedScreens() }, renderHeader);
