const SVG = "http://www.w3.org/2000/svg";
const RING = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z";

/** Stroked outlines on a 24 by 24 grid. */
const OUTLINES = {
  arrowLeft: "M20 12H4m7-7-7 7 7 7",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 3.5h4M12 2.5V4",
  box: "m12 2.5 8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10",
  cart: "M2 3.5h3l2.6 12h11L21 7H6m3 12a1 1 0 1 0 0 2 1 1 0 0 0 0-2zm8.5 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  chevronLeft: "m15 4-8 8 8 8",
  chevronRight: "m9 5 7 7-7 7",
  cross: "M5 5l14 14M19 5 5 19",
  error: `${RING}M12 7v6m0 3.7v.1`,
  menu: "M3 6h18M3 12h18M3 18h18",
  person: "M12 3.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 20.5c.5-7.5 15.5-7.5 16 0z",
  shop: "M3 10l2-6h14l2 6c-1 3-5 3-6 0-1 3-5 3-6 0-1 3-5 3-6 0zm2 2.5V20h14v-7.5M10 20v-4h4v4",
  tick: "m4.5 12.5 5 5 10-11",
};

/** A decorative icon in the current text colour. */
export function icon(name) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", OUTLINES[name]);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}
