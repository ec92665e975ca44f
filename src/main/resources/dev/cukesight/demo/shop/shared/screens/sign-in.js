import { el } from "../dom.js";
import { createField } from "../field.js";
import { navigate } from "../router.js";
import { DEMO_ACCOUNT, signIn } from "../store.js";
import { showError, showSuccess } from "../toast.js";
import { submitButton } from "../widgets.js";

export function signInScreen() {
  const email = createField("Email", { type: "email", autocomplete: "username" });
  const password = createField("Password", { type: "password", autocomplete: "current-password" });

  function onsubmit(event) {
    event.preventDefault();
    if (signIn(email.input.value, password.input.value)) {
      navigate("#/");
      showSuccess("You are signed in");
    } else {
      showError("Wrong email or password");
    }
  }

  return el(
    "section",
    { class: "panel sign-in" },
    el("img", { src: "/images/shelf.svg", alt: "" }),
    el(
      "form",
      { novalidate: true, onsubmit },
      el("h1", {}, "Welcome back"),
      email.element,
      password.element,
      submitButton("Sign in to your account"),
      el("p", { class: "hint" }, `Demo account: ${DEMO_ACCOUNT.email} / ${DEMO_ACCOUNT.password}`),
    ),
  );
}
