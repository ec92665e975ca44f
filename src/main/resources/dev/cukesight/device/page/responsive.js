// Which elements the page's own style sheets show on some screens and hide on others.

const ABOUT_THE_SCREEN = /width|orientation|hover|pointer/;

// The selectors that hide, and that show, under a condition about the screen; and those that hide with none.
function displayRules(rules, conditional, found) {
  for (const rule of rules) {
    const condition = rule.media?.mediaText ?? rule.containerQuery ?? "";
    const aboutTheScreen = conditional || ABOUT_THE_SCREEN.test(condition);
    if (/\bprint\b/.test(condition) && !ABOUT_THE_SCREEN.test(condition)) continue;
    if (rule.styleSheet) displayRules(rulesOf(rule.styleSheet), aboutTheScreen, found);
    if (rule.cssRules?.length) displayRules(rule.cssRules, aboutTheScreen, found);
    // A nested rule's declarations belong to the selector around it.
    let owner = rule;
    while (owner && !owner.selectorText) owner = owner.parentRule;
    if (!owner || !rule.style) continue;
    const { display, visibility, clip, clipPath } = rule.style;
    const hides = display === "none" || visibility === "hidden" || /rect\([01]px/.test(clip) || /inset\(50%/.test(clipPath);
    if (hides) (aboutTheScreen ? found.hide : found.hidden).add(owner.selectorText);
    else if (aboutTheScreen && (display || visibility)) found.show.add(owner.selectorText);
  }
  return found;
}

function rulesOf(sheet) {
  try {
    return sheet.cssRules;
  } catch {
    return []; // A sheet from another origin cannot be read.
  }
}

function matching(selectors) {
  const usable = [...selectors].filter((selector) => !/::|:(before|after)|&/.test(selector));
  const any = `:is(${usable.join()})`;
  return (element) => element.matches(any);
}

function responsiveIds() {
  const found = { hide: new Set(), show: new Set(), hidden: new Set() };
  for (const sheet of document.styleSheets) displayRules(rulesOf(sheet), ABOUT_THE_SCREEN.test(sheet.media.mediaText), found);
  const [hides, shows, isHiddenOtherwise] = [found.hide, found.show, found.hidden].map(matching);
  const verdicts = new Map();
  const isResponsive = (element) => {
    if (!verdicts.has(element)) verdicts.set(element, hides(element) || (shows(element) && isHiddenOtherwise(element)));
    return verdicts.get(element);
  };
  return (lastWalk?.entries ?? []).filter(({ element }) => isResponsive(element)).map(({ id }) => inThisDocument(id));
}
