import { ask, tell, toast } from "./overlays.js";
import { save, state } from "./store.js";
import { fact, field, ios, link, list, live, nav, page, pick, select, toggle, wideButton } from "./ui.js";

export const SIGN_IN = pick("Log in", "Sign In");

/** Only iOS asks for permission. */
async function priceAlertsChanged(on) {
  save();
  if (on && ios) {
    const title = "“Waypoint” Would Like to Send You Notifications";
    await ask(title, "Notifications may include alerts, sounds and icon badges.", "Don’t Allow", "Allow");
  }
}

const notifications = () =>
  list(toggle("Price alerts", state, "priceAlerts", priceAlertsChanged), toggle("Newsletter", state, "newsletter", save));

export function settingsPage() {
  const account = () => (state.user ? fact("Account", state.user) : ios && link(SIGN_IN, () => nav.push(signInPage())));
  const openNotifications = () => nav.push(page({ title: "Notifications", back: "Settings" }, notifications()));
  return page(
    { title: "Settings" },
    live(list(), account),
    list(
      select("Currency", ["Euro", "Pound", "US dollar", "Yen"], state, "currency", save),
      toggle("Offline maps", state, "offlineMaps", save),
    ),
    ios ? list(link("Notifications", openNotifications)) : notifications(),
  );
}

/** Only Android shows the terms. */
export function signInPage() {
  const draft = { email: "", password: "" };
  async function submit() {
    if (!draft.email.includes("@") || draft.password.length < 8) {
      return tell("Check your details", "Enter your email and a password of 8 characters or more.");
    }
    if (ios || (await ask("Terms of use", "Please review and accept our terms to go on.", "Decline", "Accept"))) {
      state.user = draft.email;
      save();
      nav.pop();
      toast("Welcome back");
    }
  }
  return page(
    { title: "Your account", back: "Settings" },
    list(field(pick("Email address", "Email"), draft, "email", "email"), field("Password", draft, "password", "password")),
    wideButton(SIGN_IN, submit),
  );
}
