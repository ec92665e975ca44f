// One pass over a document, which lists the elements and text runs that a person could see.

const boxOf = (rect) => ({ x: rect.left, y: rect.top, width: rect.right - rect.left, height: rect.bottom - rect.top });

// Web component libraries replace childNodes with a list that leaves out what the component draws.
const realChildNodes = Object.getOwnPropertyDescriptor(Node.prototype, "childNodes").get;

// What a closed shadow root draws is on the screen like anything else.
const closedRoots = new WeakMap();

function childrenOf(element) {
  const shadow = element.shadowRoot ?? closedRoots.get(element);
  if (shadow) watchRoot(shadow);
  if (shadow) return shadow.childNodes;
  if (element.localName === "slot" && element.assignedNodes().length) return element.assignedNodes();
  if (/^(select|option|textarea|iframe|canvas|video|object|noscript)$/.test(element.localName) && !isListBox(element)) return [];
  if (editors.has(element)) return [...element.childNodes].filter((child) => !child.contains(editors.get(element)));
  if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope > summary");
  return realChildNodes.call(realNode(element));
}

const hasFrame = (style) =>
  style.boxShadow !== "none" || (parseFloat(style.borderTopWidth) > 0 && ["Right", "Bottom", "Left"].every((side) => parseFloat(style[`border${side}Width`]) > 0));

// A plain object, as each read of a DOMRect's side is a call into the browser.
const plain = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
const rectOf = (element) => plain(element.getBoundingClientRect());

function linesOf(range) {
  const boxes = range.getClientRects();
  const lines = [];
  for (let at = 0, count = boxes.length; at < count; at++) lines.push(plain(boxes[at]));
  return lines;
}

// A page with fewer elements is always read whole.
const LARGE_PAGE = 1500;

// The entry that lists each element.
const entryOf = new WeakMap();
const NO_LINES = [];

// Counts the visible nodes far faster than a walk would, so that a page that is far too large is refused at once.
function drawsMoreThan(limit) {
  const all = document.querySelectorAll("*");
  let count = 0;
  if (all.length <= limit / 2) return false;
  for (const element of [...all].map(unshadowed)) {
    if (isEmpty(element.getBoundingClientRect()) || !element.checkVisibility?.({ opacityProperty: true, visibilityProperty: true })) continue;
    count += element.firstChild?.nodeType === Node.TEXT_NODE && /\S/.test(element.firstChild.data) ? 2 : 1;
    if (count > limit) return true;
  }
  return false;
}

// Firefox leaves attr() in a computed style, and WebKit leaves its strings unjoined.
const generatedContentOf = (element, { content }) =>
  content.replace(/"(?:\\.|[^"\\])*"|attr\(([\w-]+)\)/g, (text, name) => (name ? `"${singleSpaced(element.getAttribute(name) ?? "")}"` : text)).replaceAll('" "', "");

const isWebKit = navigator.vendor.startsWith("Apple");

class Walk {
  entries = [];
  // The entries that were not reused, and the runs of those that were.
  read = [];
  copies = [];
  covers = new Map();
  controls = new Map();
  opacities = new Map();
  opaques = [];
  clickThrough = [];
  passage = 0;
  joined = false;
  root = document;
  range = document.createRange();
  viewport = viewportRect();
  failedPictures = failedPictures();
  motions = endlessAnimationTraits();
  modals = [...document.querySelectorAll(":modal")];
  // The elements that may change with no word of it.
  changing = animatedElements();
  looping = [];
  window = stateOfWindow();

  // A whole walk reads every element by itself. Any other may share styles, and reuse parts of an earlier one.
  constructor(limit, mask, selectors, isWhole, earlier) {
    this.limit = limit;
    this.selectors = selectors;
    this.mask = mask;
    const isLarge = !isWhole && document.getElementsByTagName("*").length >= LARGE_PAGE;
    this.twin = isLarge ? newTwin() : null;
    this.earlier = isLarge ? earlier : null;
    this.hasShared = false;
  }

  document() {
    if (document.documentElement) {
      const clip = documentClip();
      const fixedClip = { shown: clip.shown, reachable: clip.shown };
      this.element(document.documentElement, { parent: -1, opacity: 1, clip, absoluteClip: clip, fixedClip, behindAModal: this.modals.length > 0, twin: this.twin, children: 0 });
      if (this.entries.length <= this.limit) this.markCoveredAndBlocked();
    }
    this.earlier = this.twin = null;
    this.endedAt = realNow();
  }

  // The source is the node that the entry stands for, and the part tells several entries of one node apart.
  add(source, part, element, context, rect, role, traits) {
    if (context.masked) traits.MASKED = true;
    if (context.blocked) traits.BLOCKED = true;
    if (context.looping) traits.LOOPING = true;
    if (context.unsettled) traits.UNSETTLED = true;
    const shown = intersect(rect, context.clip.shown);
    const entry = {
      source, element, rect, shown, traits, role, id: idOf(source, part), index: this.entries.length, parent: context.parent,
      name: "", text: "", hints: "", cover: "", lines: NO_LINES, parts: undefined, markup: undefined, frame: undefined,
      opacity: Math.round(context.opacity * 50) / 50, fontSize: context.fontSize, passage: this.passage,
      mustBeRead: touches(rect, context.clip.shown) || context.looping || !fits(rect, context.clip.reachable), floats: false, outer: undefined, count: undefined, passages: 0,
    };
    this.entries.push(entry);
    this.read.push(entry);
    return entry;
  }

  breakPassage() {
    this.passage++;
    this.joined = false;
  }

  // A minus sign in a box of its own belongs to the amount that it touches.
  endsInALooseSign(next) {
    const { text, role, rect } = this.entries.at(-1) ?? {};
    return text?.length === 1 && "-−–".includes(text) && role === "TEXT" && Math.abs(next.left - rect.right) < 4 && next.top < rect.bottom && rect.top < next.bottom;
  }

  // An element that cannot be read is left out, and the page is marked so that no absence counts as proven.
  element(element, outer) {
    try {
      this.visit(element, outer);
    } catch {
      if (this.entries.length) this.entries[0].traits.PARTLY_UNREAD = true;
    }
  }

  visit(element, outer) {
    if (this.entries.length > this.limit) return;
    const twin = outer.twin && twinOf(element, outer);
    if (this.earlier && !outer.restyled && reuse(this, element, outer)) return;
    const rect = this.rectOf(element);
    const shared = twin && !isEmpty(rect) && !touches(rect, this.viewport) ? sharedStyleOf(element, twin) : null;
    const style = shared ?? getComputedStyle(element);
    this.hasShared ||= !!shared;
    const display = style.display;
    if (element.localName === "input") this.controls.set(element, stateOfControl(element));
    if (display === "none") return;
    const flows = (display === "inline" || display === "contents") && element.localName !== "br";
    const context = this.contextOf(element, style, display, outer);
    context.twin = twin;
    context.isShared = !!shared;
    const position = context.position;
    if (context.flipped && style.backfaceVisibility === "hidden") return;
    const role = roleOf(element);
    if (context.opacity < 0.1 || isVisuallyHidden(style)) {
      const actsUnseen = role === "TOGGLE" || element.matches("input[role=combobox], input[type=range], select");
      // An empty field may be drawn by its floating label alone, until it has the focus.
      const floats = role === "FIELD" && !element.value && outer.opacity >= 0.1 && style.visibility === "visible" && !isVisuallyHidden(style) && element.closest("label")?.innerText.trim();
      if ((actsUnseen || floats) && !isEmpty(rect)) this.describe(element, role, style, rect, context, outer, actsUnseen);
      else if (context.opacity >= 0.02 && (context.opacity < 0.1 || isBlurred(style))) this.illegible(element, context, rect);
      return;
    }
    // A box within a line, such as a tag or a button, is read by itself.
    const inLine = flows || (display === "inline-block" && !/BUTTON|TOGGLE|HEADING/.test(role) && backgroundAlpha(style) < 0.05 && !hasFrame(style));
    const opensWithASign = this.endsInALooseSign(rect) && /^\p{Sc}?\d/u.test(element.textContent) && !element.matches("td, th, button, a");
    if (!inLine && !opensWithASign) this.breakPassage();
    // Raised cents, or a footnote's number, are no further digits.
    if (this.joined && /super|sub/.test(style.verticalAlign) && /^\d/.test(element.textContent) && /\d$/.test(this.entries.at(-1)?.text)) this.joined = false;
    if (opensWithASign) Object.assign(this, { passage: this.entries.at(-1).passage, joined: true });
    const visible = style.visibility === "visible";
    const reachable = !isEmpty(intersect(rect, context.clip.reachable));
    // Positioned boxes, messages, empty lists and named landmarks around floats often have no size of their own.
    const carries = () => /fixed|absolute/.test(position) || /STATUS|DIALOG/.test(role) || element.matches("ul:empty, ol:empty") || (role === "BAR" && element.hasAttribute("aria-label") && !!element.innerText?.trim());
    const entry = visible && (reachable || carries()) ? this.describe(element, role, style, rect, context, outer, false) : null;
    if (entry) context.parent = entry.index;
    const inView = touches(rect, this.viewport);
    if (inView || context.onTop) this.opacities.set(element, visible ? context.opacity : 0);
    if (context.onTop) this.opaques.push({ element, rect: EVERYWHERE }); // For its ::backdrop.
    else if (inView && isOpaque(element, style, context.opacity)) this.opaques.push({ element, rect });
    context.clip = clipInside(element, style, rect, context.clip);
    if (position !== "static" || context.holdsFixed) context.absoluteClip = context.clip;
    if (context.holdsFixed) context.fixedClip = context.clip;
    context.visible = visible;
    const drawsItself = visible && reachable;
    if (drawsItself) this.drawnText(element, role, style, rect, context);
    if (drawsItself && element.localName === "canvas") this.canvasText(element, contentRect(rect, style), context);
    if (drawsItself && display === "list-item") this.generatedText(element, "::marker", rect, context);
    if (drawsItself && !shared) this.generatedText(element, "::before", rect, context);
    if (style.contentVisibility !== "hidden") {
      for (const child of childrenOf(element)) {
        if (child.nodeType === Node.TEXT_NODE) this.text(child, element, context);
        else if (unshadowed(child).nodeType === Node.ELEMENT_NODE) this.element(unshadowed(child), context);
      }
    }
    if (drawsItself && !shared) this.generatedText(element, "::after", rect, context);
    if (entry?.name) dropRepeatedName(entry, () => this.entries.slice(entry.index));
    if (!inLine) this.breakPassage();
    else if (!flows) this.joined = false;
    // Only a box that begins and ends its own passages can be reused by itself.
    if (entry && !inLine && !opensWithASign) {
      entry.count = this.entries.length - entry.index;
      entry.passages = this.passage - entry.passage;
      entry.outer = outer;
      if (!entry.mustBeRead) entryOf.set(element, entry);
    }
  }

  // A selector may name a wrapper that has no size of its own.
  rectOf(element) {
    const own = rectOf(element);
    if (!isEmpty(own) || !this.selectors.some((css) => element.matches(css)) || getComputedStyle(element).overflow !== "visible") return own;
    this.range.selectNodeContents(realNode(element));
    return this.range.getBoundingClientRect();
  }

  // What an element passes on to its content. Each style is read once, as reading one is slow.
  contextOf(element, style, display, outer) {
    const { position, transform } = style;
    const floats = position === "fixed" || position === "absolute";
    const onTop = floats && element.matches(":modal, :popover-open");
    const fixedClip = onTop ? { shown: this.viewport, reachable: this.viewport } : outer.fixedClip;
    const textFilledByBackground = outer.textFilledByBackground || style.backgroundClip === "text";
    const inert = element.inert;
    const underInert = inert || outer.underInert;
    const behindAModal = outer.behindAModal && !(onTop && this.modals.includes(element));
    const loops = isLoopingItself(element);
    const unsettled = loops && isUnsettled(element);
    if (loops) this.looping.push(element);
    if (unsettled) this.changing.push(element);
    const line = style.textDecorationLine;
    return {
      parent: outer.parent,
      visible: outer.visible,
      style,
      position,
      onTop,
      clip: position === "fixed" ? fixedClip : position === "absolute" ? outer.absoluteClip : outer.clip,
      absoluteClip: outer.absoluteClip,
      fixedClip: outer.fixedClip,
      opacity: (onTop ? 1 : outer.opacity) * Number(style.opacity),
      fontSize: parseFloat(style.fontSize),
      // Underlines and strike-throughs are drawn on the text of descendants too.
      decoration: (floats || display.startsWith("inline-") ? "" : (outer.decoration ?? "")) + (line === "none" ? "" : line),
      masked: outer.masked || element.matches(this.mask),
      textFilledByBackground,
      cursor: style.cursor,
      rightToLeft: style.direction === "rtl",
      flipped: !!outer.flipped !== (transform.startsWith("matrix3d") && new DOMMatrix(transform).m33 < 0),
      inert: inert || (outer.inert && !onTop),
      underInert,
      behindAModal,
      blocked: !!(underInert || behindAModal),
      looping: loops || !!outer.looping,
      unsettled: unsettled || outer.unsettled,
      decimalComma: element.lang ? hasADecimalComma(element.lang) : outer.decimalComma,
      holdsFixed: transform !== "none" || style.filter !== "none" || /paint|layout|strict|content/.test(style.contain),
      restyled: outer.restyled || (!!this.earlier && restyled.has(element)),
      hasReused: false,
      twin: null,
      isShared: false,
      children: 0,
    };
  }

  describe(element, role, style, rect, context, outer, transparent) {
    const alpha = backgroundAlpha(style) * context.opacity;
    const { cursor, position } = context;
    const traits = {
      CROPPED: !fits(rect, context.clip.reachable),
      CLICKABLE: (cursor === "pointer" && outer.cursor !== "pointer") || element.hasAttribute("onclick") || !!element.control,
      FORBIDDING: cursor === "not-allowed",
      BUSY_POINTER: cursor !== outer.cursor && /wait|progress/.test(cursor),
      PINNED: position === "fixed",
      LIFTED: position === "absolute",
      PAINTED: alpha > 0.05,
      TRANSLUCENT: alpha > 0.05 && alpha < 0.9,
      ENCLOSED: hasFrame(style),
      CLICK_THROUGH: style.pointerEvents === "none",
      TRANSPARENT: transparent,
      SCROLLED_AWAY: !fits(rect, context.clip.shown),
      MAY_DRAW_MORE: mayDrawMore(element, style),
      INERT: context.inert,
      RIGHT_TO_LEFT: context.rightToLeft,
      DECIMAL_COMMA: context.decimalComma,
    };
    Object.assign(traits, sharedStatesOf(element, context.isShared && context.twin));
    addPictureTraits(traits, element, style, this.failedPictures);
    Object.assign(traits, this.motions.get(element));
    if (element === document.documentElement) {
      traits.TOO_WIDE = (document.scrollingElement ?? element).scrollWidth > element.clientWidth + 2;
      traits.LOST_A_PICTURE = this.failedPictures.size > 0;
    } else if (rect.right - rect.left >= 0.95 * this.viewport.right && rect.bottom - rect.top >= 0.75 * this.viewport.bottom && /auto|scroll/.test(style.overflowX)) {
      traits.TOO_WIDE = element.scrollWidth > element.clientWidth + 2;
    }
    if (traits.CLICK_THROUGH && traits.PAINTED) this.clickThrough.push(element);
    const { name, markup } = markupOf(element, role);
    const [hints, text] = [hintsOf(element), contentOf(element, role)];
    const entry = this.add(element, "", element, context, rect, role, traits);
    Object.assign(entry, { name, markup, hints, text, count: 0, floats: position !== "static" && position !== "relative" });
    if (element.localName === "iframe" && !isEmpty(rect)) entry.frame = boxOf(contentRect(rect, style));
    if (/^(select|option|textarea)$|-/.test(element.localName)) this.controls.set(element, stateOfControl(element));
    // These depend on more than the element's own nodes.
    entry.mustBeRead ||= !!entry.frame || role === "CANVAS" || traits.MAY_DRAW_MORE || traits.FOCUSED || element.hasAttribute("aria-labelledby") || labelsOf(element).length > 0 || !!element.control;
    return entry;
  }

  // Text that takes up room and cannot be read is no text run. The layout audit needs its place.
  illegible(element, context, rect) {
    if (context.style.visibility !== "visible" || isEmpty(intersect(rect, context.clip.shown)) || !/[\p{L}\p{N}]/u.test(element.textContent)) return;
    this.add(element, ".illegible", element, context, rect, "OTHER", { ILLEGIBLE: true, BLURRED: isBlurred(context.style) });
  }

  text(node, element, context) {
    if (!context.visible) return;
    const data = node.data;
    const isBlank = !/\S/.test(data);
    if (isBlank && (!this.joined || data === "")) return;
    const isUnreadable = context.fontSize < 4 || (!context.textFilledByBackground && alphaOf(context.style.webkitTextFillColor) < 0.1);
    if (isBlank) return void (this.joined = isUnreadable);
    this.range.selectNodeContents(node);
    if (isUnreadable) return this.illegible(element, context, this.range.getBoundingClientRect());
    if (/^\s*[a-z][a-z_]+\s*$/.test(data) && isIconFont(context.style) && this.isOneGlyph(context)) return this.hint(context, data);
    const lines = linesOf(this.range).filter((line) => !isEmpty(line));
    const endsALineThatShows = lines.length > 0 && this.entries.at(-1)?.parts && this.entries.at(-1).passage === this.passage && lines[0].left > -1000;
    if (!endsALineThatShows && lines.every((line) => isEmpty(intersect(line, context.clip.reachable)))) return;
    const whole = (area) => lines.every((line) => fits(line, area));
    const partlyShown = !whole(context.clip.shown) && lines.some((line) => !isEmpty(intersect(line, context.clip.shown)));
    this.joined &&= !/^\s/.test(data);
    if (whole(context.clip.reachable) && !partlyShown) this.run(node, "", element, context, data, lines);
    else this.words(node, element, context);
    this.joined = !/\s/.test(data.at(-1));
  }

  // An icon font draws a word such as "delete" as one picture.
  isOneGlyph(context) {
    return this.range.getBoundingClientRect().width < context.fontSize * 1.3;
  }

  hint(context, icon) {
    const owner = this.entries[context.parent];
    if (owner) owner.hints += ` icon ${icon.trim().replaceAll("_", " ")}`;
  }

  // Text that an edge cuts through is listed word by word, so that the words that show can be seen.
  words(node, element, context) {
    for (const word of node.data.matchAll(/\p{Ideographic}|[^\s\p{Ideographic}]+/gu)) {
      if (this.entries.length > this.limit) return;
      this.range.setStart(node, word.index);
      this.range.setEnd(node, word.index + word[0].length);
      if (word.index > 0) this.joined = !/\s/.test(node.data[word.index - 1]);
      this.run(node, `.${word.index}`, element, context, word[0], linesOf(this.range), { CLIPPED: isWebKit && this.endsBehindAnEllipsis(node, word) });
    }
  }

  // WebKit gives the letters behind an ellipsis no width, where other browsers let them run out of their box.
  endsBehindAnEllipsis(node, word) {
    const lastLetter = /[\p{L}\p{N}\p{P}\p{S}][^\p{L}\p{N}\p{P}\p{S}]*$/u.exec(word[0]);
    if (!lastLetter) return false;
    this.range.setStart(node, word.index + lastLetter.index);
    return [...this.range.getClientRects()].every((part) => part.width <= 1);
  }

  drawnText(element, role, style, rect, context) {
    const { text, placeholder } = drawnTextOf(element, role);
    if (!text || alphaOf(getComputedStyle(element, placeholder ? "::placeholder" : null).color) < 0.1) return;
    this.breakPassage();
    const content = contentRect(rect, style);
    const overflows = element.scrollWidth > element.clientWidth + 2 || (element.localName === "textarea" && element.scrollHeight > element.clientHeight + 2);
    const cramped = element.localName !== "textarea" && element.type !== "password" && isWiderThan(text, style, content.right - content.left);
    this.run(element, ".text", element, context, text, [], { PLACEHOLDER: placeholder, OVERFLOWING: overflows, CRAMPED: cramped }, content);
    this.breakPassage();
  }

  // Later drawing may have covered a canvas's text, so the text counts only once it is read from the pixels.
  canvasText(canvas, area, context) {
    if (2 * (area.right - area.left) * (area.bottom - area.top) > this.viewport.right * this.viewport.bottom) return;
    textsOnCanvas(canvas, area).forEach(({ text, rect }, at) => {
      this.breakPassage();
      if (!isEmpty(rect)) this.run(canvas, `.drawn${at}`, canvas, context, text, [], { UNCONFIRMED: true }, rect);
    });
    this.breakPassage();
  }

  // A currency, minus or percent sign that touches a number is a part of it.
  generatedSign(element, pseudo, style, rect, context) {
    const sign = /^"([\p{Sc}%+\-−–()]{1,2})( ?)"$/u.exec(generatedContentOf(element, style));
    const leads = pseudo === "::before";
    if (!sign || !(leads ? /^\s*\p{Sc}?\d/u : /\d\s*$/).test(element.textContent) || style.position !== "static" || !/^inline/.test(style.display)) return false;
    const touches = !sign[2] && parseFloat(style[leads ? "marginRight" : "marginLeft"]) + parseFloat(style[leads ? "paddingRight" : "paddingLeft"]) < 4;
    if (!leads) this.joined = touches;
    this.run(element, pseudo, element, context, sign[1], [], {}, rect);
    this.joined = !leads || touches;
    return true;
  }

  generatedText(element, pseudo, rect, context) {
    const style = getComputedStyle(element, pseudo);
    const generated = style.content;
    if (generated === "none" || generated === "normal") return;
    const shows = style.display !== "none" && style.visibility === "visible" && Number(style.opacity) * alphaOf(style.color) >= 0.1 && !isIconFont(style);
    if (shows && this.generatedSign(element, pseudo, style, rect, context)) return;
    const text = /^"(.*[\p{L}\p{N}].*)"$/u.exec(generatedContentOf(element, style))?.[1];
    const owner = this.entries[context.parent]?.traits ?? {};
    owner.UNLISTED_WORDS ||= shows && /\bcounters?\(/.test(style.content);
    owner.DECORATED ||= drawsAGlyph(style) && !(text?.length > 1 && !isIconFont(style));
    owner.GROUNDED ||= isABackground(style);
    if (/^"[×✕✖]"$/.test(style.content)) this.hint(context, "close");
    if (!text || !shows || /^\D$/.test(text)) return;
    this.joined = false;
    const place = placeOf(style, element);
    if (!place || isEmpty(place)) return this.run(element, pseudo, element, context, text, [], {}, rect);
    const own = { ...context, style, fontSize: parseFloat(style.fontSize), decoration: style.textDecorationLine, rightToLeft: style.direction === "rtl" };
    if (style.position === "fixed") own.clip = context.fixedClip;
    const traits = { PINNED: style.position === "fixed", LIFTED: style.position === "absolute", PAINTED: backgroundAlpha(style) > 0.05, ENCLOSED: hasFrame(style) };
    this.breakPassage();
    own.parent = this.add(element, `${pseudo}.box`, element, own, place, "OTHER", traits).index;
    this.entries[own.parent].mustBeRead = true;
    const content = contentRect(place, style);
    const oneLine = content.bottom - content.top < 2 * own.fontSize && !isWiderThan(text, style, content.right - content.left) && isWiderThan(text, style, content.right - content.left - 6);
    this.run(element, pseudo, element, own, text, oneLine ? [content] : [], {}, oneLine ? null : content);
    this.breakPassage();
  }

  // A run with no lines lies somewhere in its box.
  run(source, part, element, context, text, lines, traits = {}, somewhere = null) {
    const parts = somewhere ? [somewhere] : lines;
    if (parts.length === 0) return;
    addFontTraits(traits, context);
    traits.JOINED = this.joined;
    traits.RIGHT_TO_LEFT = context.rightToLeft;
    traits.DECIMAL_COMMA = context.decimalComma;
    traits.CLIPPED ||= !parts.every((each) => fits(each, context.clip.reachable));
    traits.SCROLLED_AWAY = !traits.CLIPPED && !parts.every((each) => fits(each, context.clip.shown));
    const entry = this.add(source, part, element, context, parts.reduce(around), "TEXT", traits);
    entry.text = singleSpaced(text);
    entry.lines = lines;
    entry.parts = parts;
  }

  markCoveredAndBlocked() {
    const showing = this.read.filter(({ shown }) => !isEmpty(shown));
    const inView = showing.filter(({ role, name, traits }) => role !== "OTHER" || name || traits.CLICKABLE);
    for (const { element, shown, parts, traits } of inView) {
      const over = !traits.BLOCKED && elementsOver(element, ...pointsIn(parts ? intersect(parts[0], shown) : shown, 1)[0])[0];
      traits.BLOCKED ||= !!over && !isFaceOf(element, over);
    }
    const solids = showing.filter(({ traits }) => traits.PAINTED && !traits.TRANSLUCENT);
    // Hit-testing is most of the cost of a read, and only an element that touches an unrelated opaque box can be covered.
    const exposed = inView.filter(({ element, rect }) =>
      this.opaques.some((other) => touches(rect, other.rect) && !encloses(other.element, element) && !encloses(element, other.element)));
    withPointerEvents(this.clickThrough, () => {
      for (const entry of exposed) {
        const { element, shown, parts, traits, role } = entry;
        const coverAt = ([x, y]) => elementsOver(element, x, y).find((over) => isOpaqueAt(over, x, y, this.opacities));
        const covers = (parts ?? [shown]).slice(0, 4).flatMap((part) => pointsIn(intersect(part, shown), 3)).map(coverAt);
        traits.COVERED = parts ? covers.some(Boolean) : covers.every(Boolean);
        // A small cover may lie between those points.
        const atEdges = () => (parts ?? [shown]).slice(0, 4).flatMap((part) => intrusions(element, intersect(part, shown), solids)).map(coverAt);
        const isForeign = (over) => over && (parts || !isFaceOf(element, over));
        const cover = covers.find(isForeign) ?? (parts || traits.CLICKABLE || /BUTTON|FIELD/.test(role) ? atEdges().find(isForeign) : null);
        if (cover) this.covers.set((entry.cover = idOf(cover)), cover);
      }
    });
  }
}

function contentRect(rect, style) {
  const inset = (side) => parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]);
  const [left, above, right, below] = ["Left", "Top", "Right", "Bottom"].map(inset);
  return { left: rect.left + left, top: rect.top + above, right: rect.right - right, bottom: rect.bottom - below };
}
