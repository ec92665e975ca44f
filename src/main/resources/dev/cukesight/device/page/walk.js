// One pass over a document, which lists the elements and text runs that a person could see.

const boxOf = (rect) => ({ x: rect.left, y: rect.top, width: rect.right - rect.left, height: rect.bottom - rect.top });

// Web component libraries replace childNodes with a list that leaves out what the component draws.
const realChildNodes = Object.getOwnPropertyDescriptor(Node.prototype, "childNodes").get;

// What a closed shadow root draws is on the screen like anything else.
const closedRoots = new WeakMap();

function childrenOf(element) {
  const shadow = element.shadowRoot ?? closedRoots.get(element);
  if (shadow) return shadow.childNodes;
  if (element.localName === "slot" && element.assignedNodes().length) return element.assignedNodes();
  if (/^(select|option|textarea|iframe|canvas|video|object|noscript)$/.test(element.localName) && !isListBox(element)) return [];
  if (editors.has(element)) return [...element.childNodes].filter((child) => !child.contains(editors.get(element)));
  if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope > summary");
  return realChildNodes.call(realNode(element));
}

function hasFrame(style) {
  const sides = ["Top", "Right", "Bottom", "Left"];
  return style.boxShadow !== "none" || sides.every((side) => parseFloat(style[`border${side}Width`]) > 0);
}

// Counts the visible nodes far faster than a walk would, so that a page that is far too large is refused at once.
function drawsMoreThan(limit) {
  const all = document.querySelectorAll("*");
  let count = 0;
  if (all.length < limit / 2) return false;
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
  opacities = new Map();
  opaques = [];
  clickThrough = [];
  passage = 0;
  joined = false;
  range = document.createRange();
  viewport = viewportRect();
  failedPictures = failedPictures();
  motions = endlessAnimationTraits();

  constructor(limit, mask, selectors) {
    this.limit = limit;
    this.selected = selectors.map((css) => ({ css, ids: [] }));
    this.mask = mask;
  }

  add(id, element, context, rect, fields, traits) {
    traits.MASKED = context.masked;
    const entry = { element, rect, shown: intersect(rect, context.clip.shown), traits };
    entry.node = {
      id, parent: context.parent, name: "", text: "", hints: "", cover: "", lines: [], box: boxOf(rect),
      opacity: Math.round(context.opacity * 50) / 50, fontSize: context.fontSize, passage: this.passage, ...fields,
    };
    return this.entries.push(entry) - 1;
  }

  breakPassage() {
    this.passage++;
    this.joined = false;
  }

  // A minus sign in a box of its own belongs to the amount that it touches.
  endsInALooseSign(next) {
    const { node, rect } = this.entries.at(-1) ?? {};
    return /^[-−–]$/.test(node?.text) && node.role === "TEXT" && Math.abs(next.left - rect.right) < 4 && next.top < rect.bottom && rect.top < next.bottom;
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
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const flows = /^(inline|contents)$/.test(style.display) && element.localName !== "br";
    const rect = this.rectOf(element);
    const context = this.contextOf(element, style, outer);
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
    const inLine = flows || (style.display === "inline-block" && !/BUTTON|TOGGLE|HEADING/.test(role) && backgroundAlpha(style) < 0.05 && !hasFrame(style));
    const opensWithASign = this.endsInALooseSign(rect) && /^\p{Sc}?\d/u.test(element.textContent) && !element.matches("td, th, button, a");
    if (!inLine && !opensWithASign) this.breakPassage();
    // Raised cents, or a footnote's number, are no further digits.
    if (/super|sub/.test(style.verticalAlign) && /^\d/.test(element.textContent) && /\d$/.test(this.entries.at(-1)?.node.text)) this.joined = false;
    if (opensWithASign) Object.assign(this, { passage: this.entries.at(-1).node.passage, joined: true });
    const visible = style.visibility === "visible";
    const reachable = !isEmpty(intersect(rect, context.clip.reachable));
    // Positioned boxes, messages, empty lists and named landmarks around floats often have no size of their own.
    const carries = /fixed|absolute/.test(style.position) || /STATUS|DIALOG/.test(role) || element.matches("ul:empty, ol:empty") || (role === "BAR" && element.hasAttribute("aria-label") && !!element.innerText?.trim());
    if (visible && (reachable || carries)) context.parent = this.describe(element, role, style, rect, context, outer, false);
    this.opacities.set(element, visible ? context.opacity : 0);
    if (context.onTop) this.opaques.push({ element, rect: EVERYWHERE }); // For its ::backdrop.
    else if (touches(rect, this.viewport) && isOpaque(element, style, context.opacity)) this.opaques.push({ element, rect });
    context.clip = clipInside(element, style, rect, context.clip);
    if (style.position !== "static" || context.holdsFixed) context.absoluteClip = context.clip;
    if (context.holdsFixed) context.fixedClip = context.clip;
    context.visible = visible;
    const drawsItself = visible && reachable;
    if (drawsItself) this.drawnText(element, role, style, rect, context);
    if (drawsItself && element.localName === "canvas") this.canvasText(element, contentRect(rect, style), context);
    if (drawsItself && style.display === "list-item") this.generatedText(element, "::marker", rect, context);
    if (drawsItself) this.generatedText(element, "::before", rect, context);
    if (style.contentVisibility !== "hidden") {
      for (const node of childrenOf(element)) {
        const child = unshadowed(node);
        if (child.nodeType === Node.TEXT_NODE) this.text(child, element, context);
        else if (child.nodeType === Node.ELEMENT_NODE) this.element(child, context);
      }
    }
    if (drawsItself) this.generatedText(element, "::after", rect, context);
    if (context.parent !== outer.parent && this.entries[context.parent].node.name) dropRepeatedName(this.entries[context.parent], () => this.entries.slice(context.parent));
    if (!inLine) this.breakPassage();
    else if (!flows) this.joined = false;
  }

  // A selector may name a wrapper that has no size of its own.
  rectOf(element) {
    const own = element.getBoundingClientRect();
    if (!this.selected.length || !isEmpty(own) || getComputedStyle(element).overflow !== "visible" || !this.selected.some(({ css }) => element.matches(css))) return own;
    this.range.selectNodeContents(realNode(element));
    return this.range.getBoundingClientRect();
  }

  contextOf(element, style, outer) {
    const onTop = element.matches(":modal, :popover-open");
    const fixedClip = onTop ? { shown: this.viewport, reachable: this.viewport } : outer.fixedClip;
    return {
      ...outer,
      onTop,
      clip: { fixed: fixedClip, absolute: outer.absoluteClip }[style.position] ?? outer.clip,
      opacity: (onTop ? 1 : outer.opacity) * Number(style.opacity),
      style,
      fontSize: parseFloat(style.fontSize),
      decoration: decorationOf(style, outer.decoration),
      masked: outer.masked || element.matches(this.mask),
      transparentText: alphaOf(style.webkitTextFillColor) < 0.1 && !outer.textFilledByBackground && style.backgroundClip !== "text",
      textFilledByBackground: outer.textFilledByBackground || style.backgroundClip === "text",
      pointer: style.cursor === "pointer",
      flipped: !!outer.flipped !== (style.transform.startsWith("matrix3d") && new DOMMatrix(style.transform).m33 < 0),
      inert: element.inert || (outer.inert && !onTop),
      decimalComma: element.lang ? hasADecimalComma(element.lang) : outer.decimalComma,
      iconFont: isIconFont(style),
      holdsFixed: style.transform !== "none" || style.filter !== "none" || /paint|layout|strict|content/.test(style.contain),
    };
  }

  describe(element, role, style, rect, context, outer, transparent) {
    const alpha = backgroundAlpha(style) * context.opacity;
    const traits = {
      ...statesOf(element),
      ...pictureTraitsOf(element, style, this.failedPictures),
      CROPPED: !fits(rect, context.clip.reachable),
      CLICKABLE: (context.pointer && !outer.pointer) || element.hasAttribute("onclick") || !!element.control,
      FORBIDDING: style.cursor === "not-allowed",
      BUSY_POINTER: /wait|progress/.test(style.cursor) && style.cursor !== outer.style?.cursor,
      PINNED: style.position === "fixed",
      LIFTED: style.position === "absolute",
      PAINTED: alpha > 0.05,
      TRANSLUCENT: alpha > 0.05 && alpha < 0.9,
      ENCLOSED: hasFrame(style),
      CLICK_THROUGH: style.pointerEvents === "none",
      TRANSPARENT: transparent,
      SCROLLED_AWAY: !fits(rect, context.clip.shown),
      MAY_DRAW_MORE: mayDrawMore(element, style),
      INERT: context.inert,
      RIGHT_TO_LEFT: style.direction === "rtl",
      DECIMAL_COMMA: context.decimalComma,
      ...this.motions.get(element),
    };
    if (element === document.documentElement) {
      traits.TOO_WIDE = (document.scrollingElement ?? element).scrollWidth > element.clientWidth + 2;
      traits.LOST_A_PICTURE = this.failedPictures.size > 0;
    } else if (/auto|scroll/.test(style.overflowX) && rect.width >= 0.95 * this.viewport.right && rect.height >= 0.75 * this.viewport.bottom) {
      traits.TOO_WIDE = element.scrollWidth > element.clientWidth + 2;
    }
    if (traits.CLICK_THROUGH && traits.PAINTED) this.clickThrough.push(element);
    const fields = { role, ...markupOf(element, role), hints: hintsOf(element), text: contentOf(element, role) };
    if (element.localName === "iframe" && !isEmpty(rect)) fields.frame = boxOf(contentRect(rect, style));
    for (const { css, ids } of this.selected) if (element.matches(css)) ids.push(idOf(element));
    return this.add(idOf(element), element, context, rect, fields, traits);
  }

  // Text that takes up room and cannot be read is no text run. The layout audit needs its place.
  illegible(element, context, rect) {
    if (context.style.visibility !== "visible" || isEmpty(intersect(rect, context.clip.shown)) || !/[\p{L}\p{N}]/u.test(element.textContent)) return;
    this.add(idOf(element, ".illegible"), element, context, rect, { role: "OTHER" }, { ILLEGIBLE: true, BLURRED: isBlurred(context.style) });
  }

  text(node, element, context) {
    if (!context.visible) return;
    if (context.transparentText || context.fontSize < 4) {
      this.range.selectNodeContents(node);
      if (/\S/.test(node.data)) this.illegible(element, context, this.range.getBoundingClientRect());
      return;
    }
    if (!/\S/.test(node.data)) {
      this.joined &&= node.data === "";
      return;
    }
    if (context.iconFont && /^[a-z][a-z_]+$/.test(node.data.trim()) && this.isOneGlyph(node, context)) return this.hint(context, node.data);
    this.range.selectNodeContents(node);
    const lines = [...this.range.getClientRects()].filter((line) => !isEmpty(line));
    const endsALineThatShows = lines.length > 0 && this.entries.at(-1)?.parts && this.entries.at(-1).node.passage === this.passage && lines[0].left > -1000;
    if (!endsALineThatShows && lines.every((line) => isEmpty(intersect(line, context.clip.reachable)))) return;
    const whole = (area) => lines.every((line) => fits(line, area));
    const partlyShown = !whole(context.clip.shown) && lines.some((line) => !isEmpty(intersect(line, context.clip.shown)));
    this.joined &&= !/^\s/.test(node.data);
    if (whole(context.clip.reachable) && !partlyShown) this.run(idOf(node), element, context, node.data, lines);
    else this.words(node, element, context);
    this.joined = !/\s$/.test(node.data);
  }

  // An icon font draws a word such as "delete" as one picture.
  isOneGlyph(node, context) {
    this.range.selectNodeContents(node);
    return this.range.getBoundingClientRect().width < context.fontSize * 1.3;
  }

  hint(context, icon) {
    const owner = this.entries[context.parent]?.node;
    if (owner) owner.hints += ` icon ${icon.trim().replaceAll("_", " ")}`;
  }

  // Text that an edge cuts through is listed word by word, so that the words that show can be seen.
  words(node, element, context) {
    for (const word of node.data.matchAll(/\p{Ideographic}|[^\s\p{Ideographic}]+/gu)) {
      if (this.entries.length > this.limit) return;
      this.range.setStart(node, word.index);
      this.range.setEnd(node, word.index + word[0].length);
      if (word.index > 0) this.joined = !/\s/.test(node.data[word.index - 1]);
      this.run(idOf(node, `.${word.index}`), element, context, word[0], [...this.range.getClientRects()], { CLIPPED: isWebKit && this.endsBehindAnEllipsis(node, word) });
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
    this.run(idOf(element, ".text"), element, context, text, [], { PLACEHOLDER: placeholder, OVERFLOWING: overflows, CRAMPED: cramped }, content);
    this.breakPassage();
  }

  // Later drawing may have covered a canvas's text, so the text counts only once it is read from the pixels.
  canvasText(canvas, area, context) {
    if (2 * (area.right - area.left) * (area.bottom - area.top) > this.viewport.right * this.viewport.bottom) return;
    textsOnCanvas(canvas, area).forEach(({ text, rect }, at) => {
      this.breakPassage();
      if (!isEmpty(rect)) this.run(idOf(canvas, `.drawn${at}`), canvas, context, text, [], { UNCONFIRMED: true }, rect);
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
    this.run(idOf(element, pseudo), element, context, sign[1], [], {}, rect);
    this.joined = !leads || touches;
    return true;
  }

  generatedText(element, pseudo, rect, context) {
    const style = getComputedStyle(element, pseudo);
    if (/^(none|normal)$/.test(style.content)) return;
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
    if (!place || isEmpty(place)) return this.run(idOf(element, pseudo), element, context, text, [], {}, rect);
    const own = { ...context, style, fontSize: parseFloat(style.fontSize), decoration: style.textDecorationLine };
    if (style.position === "fixed") own.clip = context.fixedClip;
    const traits = { PINNED: style.position === "fixed", LIFTED: style.position === "absolute", PAINTED: backgroundAlpha(style) > 0.05, ENCLOSED: hasFrame(style) };
    this.breakPassage();
    own.parent = this.add(idOf(element, `${pseudo}.box`), element, own, place, { role: "OTHER" }, traits);
    const content = contentRect(place, style);
    const oneLine = content.bottom - content.top < 2 * own.fontSize && !isWiderThan(text, style, content.right - content.left) && isWiderThan(text, style, content.right - content.left - 6);
    this.run(idOf(element, pseudo), element, own, text, oneLine ? [content] : [], {}, oneLine ? null : content);
    this.breakPassage();
  }

  // A run with no lines lies somewhere in its box.
  run(id, element, context, text, lines, traits = {}, somewhere = null) {
    const parts = somewhere ? [somewhere] : lines;
    if (parts.length === 0) return;
    const rect = {
      left: Math.min(...parts.map((part) => part.left)),
      top: Math.min(...parts.map((part) => part.top)),
      right: Math.max(...parts.map((part) => part.right)),
      bottom: Math.max(...parts.map((part) => part.bottom)),
    };
    Object.assign(traits, fontTraitsOf(context));
    traits.JOINED = this.joined;
    traits.RIGHT_TO_LEFT = context.style.direction === "rtl";
    traits.DECIMAL_COMMA = context.decimalComma;
    traits.CLIPPED ||= !parts.every((part) => fits(part, context.clip.reachable));
    traits.SCROLLED_AWAY = !traits.CLIPPED && !parts.every((part) => fits(part, context.clip.shown));
    const index = this.add(id, element, context, rect, { role: "TEXT", text: singleSpaced(text), lines: lines.map(boxOf) }, traits);
    this.entries[index].parts = parts;
  }

  markCoveredAndBlocked() {
    const inView = this.entries.filter(({ node, shown, traits }) => !isEmpty(shown) && (node.role !== "OTHER" || node.name || traits.CLICKABLE));
    const modals = [...document.querySelectorAll(":modal")];
    const behindModal = (element) => modals.length > 0 && !modals.some((modal) => encloses(modal, element));
    for (const { element, traits } of this.entries) traits.BLOCKED = behindModal(element) || !!element.closest("[inert]");
    for (const { element, shown, parts, traits } of inView) {
      const over = elementsOver(element, ...pointsIn(parts ? intersect(parts[0], shown) : shown, 1)[0])[0];
      traits.BLOCKED ||= !!over && !isFaceOf(element, over);
    }
    const solids = this.entries.filter(({ shown, traits }) => traits.PAINTED && !traits.TRANSLUCENT && !isEmpty(shown));
    // Hit-testing is most of the cost of a read, and only an element that touches an unrelated opaque box can be covered.
    const exposed = inView.filter(({ element, rect }) =>
      this.opaques.some((other) => touches(rect, other.rect) && !encloses(other.element, element) && !encloses(element, other.element)));
    withPointerEvents(this.clickThrough, () => {
      for (const { element, shown, parts, traits, node } of exposed) {
        const coverAt = ([x, y]) => elementsOver(element, x, y).find((over) => isOpaqueAt(over, x, y, this.opacities));
        const covers = (parts ?? [shown]).slice(0, 4).flatMap((part) => pointsIn(intersect(part, shown), 3)).map(coverAt);
        traits.COVERED = parts ? covers.some(Boolean) : covers.every(Boolean);
        // A small cover may lie between those points.
        const atEdges = () => (parts ?? [shown]).slice(0, 4).flatMap((part) => intrusions(element, intersect(part, shown), solids)).map(coverAt);
        const isForeign = (over) => over && (parts || !isFaceOf(element, over));
        const cover = covers.find(isForeign) ?? (parts || traits.CLICKABLE || /BUTTON|FIELD/.test(node.role) ? atEdges().find(isForeign) : null);
        if (cover) node.cover = idOf(cover);
      }
    });
  }
}

function contentRect(rect, style) {
  const inset = (side) => parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]);
  const [left, above, right, below] = ["Left", "Top", "Right", "Bottom"].map(inset);
  return { left: rect.left + left, top: rect.top + above, right: rect.right - right, bottom: rect.bottom - below };
}
