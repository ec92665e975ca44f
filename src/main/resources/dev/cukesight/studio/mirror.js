// The device's picture, with a button over each thing that can be picked.

const LONG_PRESS_MS = 550;
const SWIPE_PIXELS = 36;
const WHEEL_REST_MS = 400;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const KINDS = { CONTROL: "control", CHOICE: "choice", FIELD: "field", SLIDER: "slider", TEXT: "text", CAPTION: "text" };

/**
 * `pick(frame, spot, manner)` gets no manner for a plain click, and `move(direction)` gets the way that a finger went.
 */
export function createMirror(root, picture, { pick, move, scroll, miss }) {
  const buttons = new Map();
  let shown = { number: 0, spots: [] };
  let wanted = 0;
  let press = null;
  let wheeledAt = -Infinity;

  // The outlines change together with the picture, so that a pick is always of what was seen.
  async function show(frame) {
    if (!frame || frame.number === wanted) return;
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

  const choose = (button, frame, manner) => pick(frame, button.dataset.id, manner);

  function mark(chosen) {
    for (const [id, button] of buttons) button.classList.toggle("chosen", id === chosen);
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    press = { button: event.target.closest(".spot"), frame: shown.number, x: event.clientX, y: event.clientY, at: event.timeStamp };
  });

  addEventListener("pointerup", (event) => {
    if (!press) return;
    const { button, frame, x, y, at } = press;
    const [right, down] = [event.clientX - x, event.clientY - y];
    press = null;
    if (Math.hypot(right, down) < SWIPE_PIXELS) {
      if (button) choose(button, frame, event.timeStamp - at >= LONG_PRESS_MS ? "LONG_PRESS" : undefined);
      else miss();
    } else if (Math.abs(down) > Math.abs(right)) {
      move(down < 0 ? "up" : "down");
    } else if (button) {
      choose(button, frame, right < 0 ? "SWIPE_LEFT" : "SWIPE_RIGHT");
    } else {
      move(right < 0 ? "left" : "right");
    }
  });

  // A click with no pointer comes from the keyboard or a screen reader.
  root.addEventListener("click", (event) => {
    if (event.detail === 0 && event.target.matches(".spot")) choose(event.target, shown.number);
  });

  root.addEventListener("focusin", (event) => {
    for (const button of buttons.values()) button.tabIndex = button === event.target ? 0 : -1;
  });

  root.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.shiftKey && /Left|Right/.test(event.key)) {
      choose(event.target, shown.number, step < 0 ? "SWIPE_LEFT" : "SWIPE_RIGHT");
    } else {
      const all = [...root.querySelectorAll(".spot")];
      all.at((all.indexOf(event.target) + step) % all.length).focus();
    }
  });

  // One turn of the wheel is one step, however many events it sends.
  root.addEventListener("wheel", (event) => {
    if (event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
    event.preventDefault();
    if (event.timeStamp - wheeledAt > WHEEL_REST_MS) scroll(event.deltaY < 0 ? "up" : "down");
    wheeledAt = event.timeStamp;
  }, { passive: false });

  function setChecking(checking) {
    root.classList.toggle("checking", checking);
    draw();
  }

  return { show, setChecking, mark, focus: () => root.querySelector('.spot[tabindex="0"]')?.focus() };
}
