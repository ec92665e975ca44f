import { welcome } from "./overlays.js";
import { packingPage } from "./packing.js";
import { settingsPage, SIGN_IN, signInPage } from "./settings.js";
import { state } from "./store.js";
import { tripsPage } from "./trips.js";
import { h, icon, ios, live, nav, pick } from "./ui.js";

const SECTIONS = [
  { label: pick("My trips", "Trips"), iconName: "airplane", page: tripsPage },
  { label: pick("Packing list", "Packing"), iconName: "briefcase", page: packingPage },
  { label: "Settings", iconName: "settings", page: settingsPage },
];

function tabBar() {
  const tab = ({ label, iconName, page }) => {
    function onclick() {
      bar.selectedTab = label;
      nav.setRoot(page());
    }
    return h("ion-tab-button", { tab: label, onclick }, icon(iconName), h("ion-label", {}, label));
  };
  const bar = h("ion-tab-bar", { "selected-tab": SECTIONS[0].label }, SECTIONS.map(tab));
  return bar;
}

function drawer() {
  const entry = (label, iconName, go) => {
    function onclick() {
      go();
      menu.close();
    }
    return h("ion-item", { button: true, onclick }, icon(iconName, "start"), h("ion-label", {}, label));
  };
  const entries = () => [
    ...SECTIONS.map(({ label, iconName, page }) => entry(label, iconName, () => nav.setRoot(page()))),
    !state.user && entry(SIGN_IN, "person", () => nav.push(signInPage())),
  ];
  const menu = h(
    "ion-menu",
    { "content-id": "main" },
    h(
      "ion-content",
      {},
      h("h2", { class: "ion-padding" }, "Waypoint"),
      live(h("ion-list", { lines: "none" }), entries),
    ),
  );
  return menu;
}

await customElements.whenDefined("ion-nav");
nav.root = tripsPage();
document.body.append(h("ion-app", {}, !ios && drawer(), h("div", { id: "main" }, nav, ios && tabBar())));

if (ios && !localStorage.getItem("welcomed")) {
  await welcome();
  localStorage.setItem("welcomed", "yes");
}
