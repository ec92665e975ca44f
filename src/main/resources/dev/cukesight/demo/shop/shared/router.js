let app;
let shownHash;

/**
 * Starts hash routing. `screens` maps the first segment of the hash ("" for home) to a function
 * that takes the second segment and returns the screen's element, or null if it has nothing to
 * show, which leads home. `afterRender` runs each time a screen is drawn.
 */
export function startRouter(screens, afterRender = () => {}) {
  app = { screens, afterRender };
  addEventListener("hashchange", () => {
    if (location.hash !== shownHash) enter();
  });
  render();
}

export function currentRoute() {
  const [name, argument] = location.hash.replace(/^#\/?/, "").split("/");
  return { name, argument };
}

/** Goes to a hash such as "#/cart"; the new screen is in place when this returns. */
export function navigate(hash) {
  if (hash !== location.hash) history.pushState(null, "", hash);
  enter();
}

/** Draws the current screen afresh. */
export function render() {
  const { name, argument } = currentRoute();
  let screen = Object.hasOwn(app.screens, name) && app.screens[name](argument);
  if (!screen) {
    history.replaceState(null, "", "#/");
    screen = app.screens[""]();
  }
  shownHash = location.hash;
  document.querySelector("main").replaceChildren(screen);
  app.afterRender();
}

function enter() {
  render();
  document.querySelector("main").focus({ preventScroll: true });
  scrollTo(0, 0);
}
