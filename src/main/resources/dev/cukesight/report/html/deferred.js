// A large report has each scenario's steps in a <noscript>, which the browser passes over as text.
// They become elements when they are about to be seen.
const nearness = new IntersectionObserver(
  entries => keepingTheFocusInPlace(() => entries.filter(entry => entry.isIntersecting).forEach(entry => unpack(entry.target.parentElement))),
  { rootMargin: "100%" });

/** The steps above a linked step would push it off the screen as they grow. */
function keepingTheFocusInPlace(change) {
  const focus = document.activeElement;
  const { top, bottom } = focus.getBoundingClientRect();
  change();
  if (focus.closest(".definition") && bottom > 0 && top < innerHeight) scrollBy(0, focus.getBoundingClientRect().top - top);
}

function unpack(within) {
  for (const packed of within ? all(".deferred", within) : []) {
    const steps = document.createRange().createContextualFragment(packed.firstElementChild.textContent);
    translate(steps);
    nearness.unobserve(packed);
    packed.replaceWith(steps);
  }
}

document.addEventListener("DOMContentLoaded", () => all(".deferred").forEach(packed => nearness.observe(packed)));
addEventListener("beforeprint", () => all(".shown, #overview.shown ~ .view").forEach(unpack));
