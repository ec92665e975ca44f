package dev.cukesight.judge.check;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.regex.Pattern;

/** Finds a reason why a text that was not seen may be on the page all the same. */
record HiddenTextGuard(CheckContext context, String text, List<Element> inScope) {
  private static final Pattern ELLIPSIS = Pattern.compile(" ?\\.{3} ?");

  /** HTML tags are left out, as a step may well check that a script tag does not show. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("<(?!(?:script|html|span|strong|iframe|style|body|table)>)[\\p{L} _]{4,}>");

  private static final int SHORTEST_STEM = 8;
  private static final double LARGEST_ICON = 48;

  /** Empty if there is no reason. The matches are the places where the tree has the text. */
  String doubt(List<List<Element>> matches) {
    for (List<Element> runs : matches) {
      List<Element> present = runs.stream().filter(run -> !wasPushedAside(run)).toList();
      if (present.stream().anyMatch(run -> run.is(Trait.CLIPPED))) {
        return "it is in the page, but cut off";
      }
      if (present.stream().anyMatch(run -> run.is(Trait.COVERED) && !isOnAReplacedScreen(run))) {
        return "it is in the page, but covered";
      }
    }
    if (TextPassage.in(inScope).stream()
        .map(TextPassage::text)
        .anyMatch(this::abbreviatesTheText)) {
      return "a shortened text may stand for it";
    }
    if (PLACEHOLDER.matcher(text).matches()) {
      return "it reads as a placeholder that nothing has filled";
    }
    if (inScope.stream().anyMatch(e -> isALogoOfTheText(e) || drawsTheText(e))) {
      return "the page does not list it, but a picture or a style seems to show it";
    }
    return new AbsenceProof(context.index()).mayNameMarkup(text)
        ? "it reads as a selector, and only text is looked for"
        : "";
  }

  /** An app may keep its earlier screens under the present screen. */
  private boolean isOnAReplacedScreen(Element run) {
    Screen screen = context.screen();
    if (run.cover().isEmpty()) {
      return !context.index().actionability().isVisible(run);
    }
    return screen.byId(run.cover()).stream()
        .flatMap(screen::lineage)
        .filter(over -> !screen.holds(over, run) && screen.viewport().shareIn(over.box()) > .6)
        .anyMatch(
            over -> screen.hasText(over) && !context.index().overlayFinder().holdsADialog(over));
  }

  /** An earlier screen is often moved to the left, partly out of the viewport. */
  private boolean wasPushedAside(Element run) {
    Screen screen = context.screen();
    return screen
        .lineage(run)
        .filter(box -> box.box().x() < -1 && screen.viewport().shareIn(box.box()) > .5)
        .map(box -> screen.runsIn(box).stream().filter(screen::isInView).toList())
        .anyMatch(runs -> 2 * runs.stream().filter(e -> e.is(Trait.COVERED)).count() > runs.size());
  }

  /** A wide image shows its name. A square image is a portrait, which does not. */
  private boolean isALogoOfTheText(Element image) {
    return image.role() == Role.IMAGE
        && image.box().width() > Math.max(1.5 * image.box().height(), LARGEST_ICON)
        && Words.label(image.name()).equals(Words.label(text));
  }

  private boolean drawsTheText(Element element) {
    Box shown = element.box().within(context.screen().viewport());
    return element.is(Trait.UNLISTED_WORDS)
        && shown.area() > 0
        && !context.screen().isMostlyCanvas()
        && Ocr.linesIn(context.frame().screenshot(), shown).stream()
            .anyMatch(line -> Words.contains(line.text(), text));
  }

  private boolean abbreviatesTheText(String shown) {
    if (!shown.contains("…") && !shown.contains("...")) {
      return false;
    }
    String[] parts = ELLIPSIS.split(Words.normalise(shown), 2);
    String wanted = Words.normalise(text);
    return parts[0].length() >= SHORTEST_STEM
        && wanted.length() > parts[0].length()
        && wanted.startsWith(parts[0])
        && wanted.endsWith(parts[parts.length - 1]);
  }
}
