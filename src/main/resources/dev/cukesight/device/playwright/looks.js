// How things are drawn. These traits only suggest: measurement confirms them by the pixels.

// The lines through an element's text, which its ancestors draw too.
function decorationOf(style, outer) {
  const standsApart = /absolute|fixed/.test(style.position) || /^inline-/.test(style.display);
  return `${standsApart ? "" : (outer ?? "")}${style.textDecorationLine === "none" ? "" : style.textDecorationLine}`;
}

function letteringOf({ style, decoration }) {
  const weight = Number(style.fontWeight);
  return {
    BOLD: weight >= 600,
    MEDIUM: weight < 600 && (weight > 400 || /bold|black|heavy|medium/i.test(style.fontFamily.split(",")[0])),
    UNDERLINED: decoration.includes("underline"),
    STRUCK: decoration.includes("line-through"),
  };
}

let ruler;

// A hint and a dropdown's choice are cut off without making their box scroll.
function isWiderThan(text, style, width) {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return ruler.measureText(text).width > width + 2;
}

const isPictureRequest = (entry) => /^(img|image|css)$/.test(entry.initiatorType) && !/favicon|\.(woff2?|[ot]tf|eot|css)(\?|#|$)/.test(entry.name);

function failedPictures() {
  const requests = performance.getEntriesByType("resource");
  return new Set(requests.filter((entry) => entry.responseStatus >= 400 && isPictureRequest(entry)).map((entry) => entry.name));
}

function pictureTraitsOf(element, style, failed) {
  const background = /url\("(.*?)"\)/.exec(style.backgroundImage)?.[1];
  const isImg = element.localName === "img";
  return {
    PHOTO: isImg || background !== undefined,
    BROKEN: isImg ? element.complete && element.naturalWidth === 0 && element.hasAttribute("src") : failed.has(background),
    UNLOADED: isImg && !element.complete,
    DECORATED: style.maskImage.includes("url("),
  };
}

// Whether a ::before or ::after draws a glyph or a picture.
function isOrnament(style) {
  if (/^(none|normal)$/.test(style.content) || style.display === "none") return false;
  return !/^"[\s*:/]*"$/.test(style.content) || `${style.backgroundImage}${style.maskImage}`.includes("url(");
}

const isBlurred = (style) => Number(/blur\(([\d.]+)px\)/.exec(style.filter)?.[1] ?? 0) >= 2;

// A spinner or a countdown bar, which no two screenshots would catch alike.
function isRestless(animation) {
  const target = animation.effect?.target;
  if (animation.playState !== "running" || !target || /\S/.test(target.textContent) && !animation.effect.pseudoElement) return false;
  const { endTime } = animation.effect.getComputedTiming();
  return endTime === Infinity || (endTime > 1500 && target.getBoundingClientRect().height <= 8);
}

let posed = [];

// Holds them at a fixed moment for the length of a screenshot, so that the same state gives the same pixels.
function pose() {
  posed = document.getAnimations().filter(isRestless).map((animation) => [animation, animation.currentTime, animation.playbackRate]);
  for (const [animation] of posed) {
    const { delay, duration } = animation.effect.getComputedTiming();
    animation.playbackRate = 0;
    animation.currentTime = Math.max(delay, 0) + duration * 0.4;
  }
}

function resume() {
  for (const [animation, time, rate] of posed) {
    if (animation.playState === "idle") continue;
    animation.currentTime = time;
    animation.playbackRate = rate;
  }
  posed = [];
}
