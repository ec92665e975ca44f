import planted from "/planted-bugs.js";

const root = document.documentElement;
const requested = new URLSearchParams(location.search)
  .getAll("bugs")
  .flatMap((list) => list.split(","));

// A model is told the address, which must not name the bug that it is to find.
if (requested.length > 0) history.replaceState(null, "", location.pathname + location.hash);

const active = new Set(
  [...planted, ...requested]
    .map((name) => name.trim())
    .filter((name) => /^[a-z-]+$/.test(name))
    .filter((name) => !name.startsWith("ios-") || root.dataset.platform === "ios"),
);

// The purely visual bugs live in styles/bugs.css, which reads this attribute.
root.dataset.bugs = [...active].join(" ");

/** Whether the named bug is switched on for this front end. */
export const hasBug = (name) => active.has(name);
