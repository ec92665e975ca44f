// How elements are drawn. These traits are only hints, which measurement confirms by the pixels.

function addFontTraits(traits, { style, decoration }) {
  const weight = Number(style.fontWeight);
  traits.BOLD = weight >= 600;
  traits.MEDIUM = weight < 600 && (weight > 400 || style.webkitTextStrokeWidth !== "0px" || /^[^,]*(bold|black|heavy|medium)/i.test(style.fontFamily));
  traits.UNDERLINED = decoration.includes("underline");
  traits.STRUCK = decoration.includes("line-through");
}

let measuringContext;

// A placeholder or a dropdown's value is cut off without making its box scroll, so the text has to be measured.
function isWiderThan(text, style, width) {
  measuringContext ??= new OffscreenCanvas(1, 1).getContext("2d");
  measuringContext.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return measuringContext.measureText(text).width > width + 2;
}

const isPictureRequest = (entry) => /^(img|image|css)$/.test(entry.initiatorType) && !/favicon|\.(woff2?|[ot]tf|eot|css)(\?|#|$)/.test(entry.name);

function failedPictures() {
  const requests = performance.getEntriesByType("resource");
  return new Set(requests.filter((entry) => entry.responseStatus >= 400 && isPictureRequest(entry)).map((entry) => entry.name));
}

// A stamp or a badge is often an SVG with words in it. A logo in the page's header is left out, as OCR takes time.
function mayContainText(element, address) {
  if (address.startsWith("data:")) return /^data:image\/svg.*(;base64|(<|%3C)text)/i.test(address) && element.clientWidth >= 60;
  return /\.svg(\?|#|$)/.test(address) && element.clientWidth >= 60 && element.clientWidth > 1.5 * element.clientHeight && !element.closest("header, nav, footer, a");
}

function addPictureTraits(traits, element, style, failed) {
  const background = /url\("(.*?)"\)/.exec(style.backgroundImage)?.[1];
  const isImg = element.localName === "img";
  traits.ROUNDED = parseFloat(style.borderTopLeftRadius) >= 2;
  traits.DECORATED = style.maskImage.includes("url(");
  if (!isImg && background === undefined && element.localName !== "canvas") return;
  traits.PHOTO = isImg || background !== undefined;
  traits.UNLISTED_WORDS = mayContainText(element, isImg ? element.src : (background ?? "")) || (element.localName === "canvas" && !canvasTexts.get(element)?.length);
  traits.BROKEN = isImg ? element.complete && element.naturalWidth === 0 && style.content === "normal" && element.hasAttribute("src") : failed.has(background);
  traits.UNLOADED = isImg && !element.complete;
}

// Whether a ::before or ::after draws a glyph or a picture.
function drawsAGlyph(style) {
  if (/^(none|normal)$/.test(style.content) || style.display === "none") return false;
  return !/^"[\s*:/]*"$/.test(style.content) || `${style.backgroundImage}${style.maskImage}`.includes("url(");
}

// Where a ::before or ::after lies, if it is placed by itself. Null if it flows with its element.
function placeOf(style, element) {
  if (!/absolute|fixed/.test(style.position)) return null;
  let block = style.position === "fixed" ? null : element;
  while (block && getComputedStyle(block).position === "static") block = parentOf(block);
  const outer = block?.getBoundingClientRect() ?? (style.position === "fixed" ? { left: 0, top: 0 } : { left: -scrollX, top: -scrollY });
  const length = (...names) => names.reduce((sum, name) => sum + parseFloat(style[name]), 0);
  const inset = (...sides) => (style.boxSizing === "border-box" ? 0 : length(...sides.flatMap((side) => [`padding${side}`, `border${side}Width`])));
  const [width, height] = [length("width") + inset("Left", "Right"), length("height") + inset("Top", "Bottom")];
  const moved = new DOMMatrix(style.transform === "none" ? undefined : style.transform);
  const [across, down] = [width, height].map((size, axis) => {
    const shift = style.translate.split(" ")[axis] ?? "";
    return (parseFloat(shift) || 0) * (shift.endsWith("%") ? size / 100 : 1);
  });
  const left = outer.left + (block?.clientLeft ?? 0) + length("left", "marginLeft") + moved.e + across;
  const above = outer.top + (block?.clientTop ?? 0) + length("top", "marginTop") + moved.f + down;
  return Number.isFinite(left + above + width + height) ? { left, top: above, right: left + width, bottom: above + height } : null;
}

// Whether a ::before or ::after gives its element a background.
const isABackground = (style) => backgroundAlpha(style) > 0.05 && (style.zIndex.startsWith("-") || /[\p{L}\p{N}]/u.test(style.content));

const isBlurred = (style) => Number(/blur\(([\d.]+)px\)/.exec(style.filter)?.[1] ?? 0) >= 2;

const decimalCommas = new Map();
function hasADecimalComma(language) {
  const isATag = /^[a-z]{2,3}(-[a-z]{2})?$/i.test(language);
  if (!decimalCommas.has(language)) decimalCommas.set(language, isATag && new Intl.NumberFormat(language).format(1.5).includes(","));
  return decimalCommas.get(language);
}
