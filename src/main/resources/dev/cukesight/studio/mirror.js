// The device's picture, with a button over each thing that can be picked.

const LONG_PRESS_MS = 550;
const SWIPE_PIXELS = 36;
const WHEEL_REST_MS = 400;
const WHEEL_PIXELS = 40;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const KINDS = { CONTROL: "control", CHOICE: "choice", FIELD: "field", SLIDER: "slider", TEXT: "text", CAPTION: "text" };

/**
 * `pick(frame, spot, manner)` gets no manner for a plain click, and `swipe(direction)` gets the way that a finger went.
 */
export function createMirror(root, picture, { pick, swipe, scroll, miss, isPhone }) {
  const buttons = new Map();
  let shown = { number: 0, spots: [] };
  let wanted = 0;
  let press = null;
  let loading = Promise.resolve();
  let wheel = { at: -Infinity };

  // The outlines change together with the picture, so that a pick is always of what was seen.
  function show(frame) {
    if (frame && frame.number !== wanted) loading = load(frame);
    return loading;
  }

  async function load(frame) {
    wanted = frame.number;
    const next = new Image();
    next.src = `frame-${frame.number}.png`;
    try {
      await next.decode();
    } catch {
      wanted = 0;
      return;
    }
    if (frame.number < shown.number) return;
    shown = frame;
    picture.src = next.src;
    root.style.setProperty("--shape", frame.width / frame.height);
    draw();
  }

  function draw() {
    const checking = root.classList.contains("checking");
    const hadFocus = root.contains(document.activeElement);
    const spots = shown.spots.filter((spot) => checking || spot.kind !== "CAPTION");
    const ids = new Set(spots.map((spot) => spot.id));
    for (const [id, button] of buttons) {
      if (!ids.has(id)) {
        button.remove();
        buttons.delete(id);
      }
    }
    const largestFirst = spots.toSorted((a, b) => b.width * b.height - a.width * a.height);
    let previous = picture;
    for (const spot of spots) {
      const button = buttonFor(spot);
      button.style.zIndex = largestFirst.indexOf(spot) + 1;
      if (previous.nextElementSibling !== button) previous.after(button);
      previous = button;
    }
    const stop = root.querySelector('.spot[tabindex="0"]') ?? root.querySelector(".spot");
    if (stop) stop.tabIndex = 0;
    if (hadFocus && !root.contains(document.activeElement)) stop?.focus();
  }

  function buttonFor(spot) {
    if (!buttons.has(spot.id)) {
      buttons.set(spot.id, Object.assign(document.createElement("button"), { type: "button", className: "spot", tabIndex: -1 }));
    }
    const button = buttons.get(spot.id);
    Object.assign(button.dataset, { id: spot.id, kind: spot.kind });
    button.ariaLabel = `${spot.label || "Unlabelled"}, ${KINDS[spot.kind]}`;
    Object.assign(button.style, {
      left: `${(100 * spot.x) / shown.width}%`,
      top: `${(100 * spot.y) / shown.height}%`,
      width: `${(100 * spot.width) / shown.width}%`,
      height: `${(100 * spot.height) / shown.height}%`,
    });
    return button;
  }

  const choose = (button, frame, manner) => pick(frame.number, frame.spots.find((spot) => spot.id === button.dataset.id), manner);

  function scrollAt({ clientX, clientY }, up) {
    const { left, top, width, height } = root.getBoundingClientRect();
    scroll({ frame: shown.number, x: ((clientX - left) / width) * shown.width, y: ((clientY - top) / height) * shown.height, up });
  }

  /** The next or the previous control in reading order, as Tab would reach it. */
  function controlAfter(id, step) {
    const controls = shown.spots.filter((spot) => KINDS[spot.kind] !== "text");
    const at = controls.findIndex((spot) => (id ? spot.id === id : spot.entry?.focused));
    return at >= 0 && controls[at + step] && { frame: shown.number, spot: controls[at + step] };
  }

  function mark(chosen) {
    for (const [id, button] of buttons) button.classList.toggle("chosen", id === chosen);
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    press = { button: event.target.closest(".spot"), frame: shown, x: event.clientX, y: event.clientY, at: event.timeStamp };
  });

  addEventListener("pointerup", (event) => {
    if (!press) return;
    const { button, frame, x, y, at } = press;
    const [right, down] = [event.clientX - x, event.clientY - y];
    press = null;
    if (Math.hypot(right, down) < SWIPE_PIXELS) {
      if (button) choose(button, frame, isPhone() && event.timeStamp - at >= LONG_PRESS_MS ? "LONG_PRESS" : undefined);
      else miss();
    } else if (Math.abs(down) > Math.abs(right)) {
      if (isPhone()) swipe(down < 0 ? "up" : "down");
      else scrollAt({ clientX: x, clientY: y }, down > 0);
    } else if (button) {
      choose(button, frame, right < 0 ? "SWIPE_LEFT" : "SWIPE_RIGHT");
    } else {
      swipe(right < 0 ? "left" : "right");
    }
  });

  // A click with no pointer comes from the keyboard or a screen reader.
  root.addEventListener("click", (event) => {
    if (event.detail === 0 && event.target.matches(".spot")) choose(event.target, shown);
  });

  root.addEventListener("focusin", (event) => {
    for (const button of buttons.values()) button.tabIndex = button === event.target ? 0 : -1;
  });

  root.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.shiftKey && /Left|Right/.test(event.key)) {
      choose(event.target, shown, step < 0 ? "SWIPE_LEFT" : "SWIPE_RIGHT");
    } else {
      const all = [...root.querySelectorAll(".spot")];
      all.at((all.indexOf(event.target) + step) % all.length).focus();
    }
  });

  // One turn of the wheel scrolls once, however many events it sends. A mere nudge does not.
  root.addEventListener("wheel", (event) => {
    if (event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
    event.preventDefault();
    if (event.timeStamp - wheel.at > WHEEL_REST_MS) wheel = { distance: 0, sent: false };
    wheel.at = event.timeStamp;
    wheel.distance += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PIXELS;
    if (wheel.sent || Math.abs(wheel.distance) < WHEEL_PIXELS) return;
    wheel.sent = true;
    scrollAt(event, wheel.distance < 0);
  }, { passive: false });

  function setChecking(checking) {
    root.classList.toggle("checking", checking);
    draw();
  }

  const focus = (id) => (buttons.get(id) ?? root.querySelector('.spot[tabindex="0"]'))?.focus();
  const hasFocusInASecret = () => shown.spots.some(({ entry }) => entry?.focused && entry.secret);
  const frameWith = (id) => (buttons.has(id) ? shown.number : null);

  return { show, setChecking, mark, focus, frameWith, controlAfter, hasFocusInASecret };
}
