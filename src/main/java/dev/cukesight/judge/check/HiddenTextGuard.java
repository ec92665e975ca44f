package dev.cukesight.judge.check;

import dev.cukesight.find.AbsenceProof;
import dev.cukesight.observe.Overlay;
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

/** Why a text that cannot be read, or is not found, may be on the page all the same. */
record HiddenTextGuard(CheckContext sight, String text, List<Element> inScope) {
  private static final Pattern ELLIPSIS = Pattern.compile(" ?\\.{3} ?");

  /** A step may well check that a tag, such as that of a script, does not show. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("<(?!(?:script|html|span|strong|iframe|style|body|table)>)[\\p{L} _]{4,}>");

  private static final int SHORTEST_STEM = 8;
  private static final double LARGEST_ICON = 48;

  /** Empty when nothing suggests it. */
  String doubt(List<List<Element>> matches) {
    for (List<Element> runs : matches) {
      if (runs.stream().anyMatch(run -> run.is(Trait.CLIPPED) && !wasPushedAside(run))) {
        return "it is in the page, but cut off";
      }
      if (runs.stream()
          .anyMatch(
              run -> run.is(Trait.COVERED) && !isOnAReplacedScreen(run) && !wasPushedAside(run))) {
        return "it is in the page, but covered";
      }
    }
    if (TextPassage.in(inScope).stream().anyMatch(this::isItShortened)) {
      return "a shortened text may stand for it";
    }
    if (PLACEHOLDER.matcher(text).matches()) {
      return "it reads as a placeholder that nothing has filled";
    }
    if (inScope.stream().anyMatch(this::isPicturedIn)) {
      return "the page does not list it, but a picture or a style seems to show it";
    }
    return new AbsenceProof(sight.screenIndex()).mayNameMarkup(text)
        ? "it reads as a selector, and only text is looked for"
        : "";
  }

  /** An app may keep its earlier screens under the present one. */
  private boolean isOnAReplacedScreen(Element run) {
    Screen screen = sight.screen();
    Box viewport = screen.viewport();
    return screen.byId(run.cover()).stream()
            .flatMap(screen::lineage)
            .anyMatch(
                over ->
                    !screen.holds(over, run)
                        && viewport.shareIn(over.box()) > .6
                        && !screen.runsIn(over).isEmpty()
                        && sight.screenIndex().overlays().stream()
                            .noneMatch(
                                overlay ->
                                    screen.holds(over, overlay.surface())
                                        && overlay.kind() == Overlay.Kind.DIALOG))
        || (run.cover().isEmpty() && !sight.screenIndex().actionability().isVisible(run));
  }

  /** A portrait is square, and is called by a name that it does not show. */
  private boolean isPicturedIn(Element element) {
    Box shown = element.box().within(sight.screen().viewport());
    if (element.role() == Role.IMAGE
        && element.box().width() > 1.5 * element.box().height()
        && element.box().width() > LARGEST_ICON
        && Words.label(element.name()).equals(Words.label(text))) {
      return true;
    }
    return element.is(Trait.UNLISTED_WORDS)
        && shown.area() > 0
        && !sight.screen().isMostlyCanvas()
        && Ocr.linesIn(sight.view().now().screenshot(), shown).stream()
            .anyMatch(line -> Words.contains(line.text(), text));
  }

  /**
   * An earlier screen is often moved to the left, so that a part of it lies outside the viewport.
   */
  private boolean wasPushedAside(Element run) {
    Screen screen = sight.screen();
    return screen
        .lineage(run)
        .filter(box -> box.box().x() < -1 && screen.viewport().shareIn(box.box()) > .5)
        .map(box -> screen.runsIn(box).stream().filter(screen::isInView).toList())
        .anyMatch(
            runs ->
                2 * runs.stream().filter(other -> other.is(Trait.COVERED)).count() > runs.size());
  }

  private boolean isItShortened(TextPassage passage) {
    if (!passage.text().contains("…") && !passage.text().contains("...")) {
      return false;
    }
    String[] parts = ELLIPSIS.split(Words.normalise(passage.text()), 2);
    String wanted = Words.normalise(text);
    return parts[0].length() >= SHORTEST_STEM
        && wanted.length() > parts[0].length()
        && wanted.startsWith(parts[0])
        && wanted.endsWith(parts[parts.length - 1]);
  }
}
