package dev.cukesight.judge.measure;

import dev.cukesight.find.KindRecogniser;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds images and icons. */
record VisibleImages(MeasuredFrame sheet) {
  private static final double LARGEST_ICON = 100;
  static final Pattern ICON = Pattern.compile("\\b(\\w*icons?|fa[srlb]?|mdi|bi|pi)\\b");
  private static final Pattern GLYPH = Pattern.compile("[\\p{So}\\p{Co}×‹›←-↓+ℹ≡⋮⋯]");

  List<VisibleMatch> images(Label label) {
    List<Element> pictures =
        sheet.inView().stream()
            .filter(e -> e.role() == Role.IMAGE || e.role() == Role.CANVAS || e.is(Trait.PHOTO))
            .filter(e -> e.box().height() >= 20 && !e.role().isControl())
            .filter(e -> e.is(Trait.PHOTO) || e.box().height() > 64)
            .toList();
    return sheet.screen().innermost(pictures).stream()
        .map(
            e -> {
              // Some people count an avatar, a drawing or a broken picture, and some do not.
              boolean plainly =
                  e.is(Trait.PHOTO)
                      && !e.is(Trait.BROKEN)
                      && (!label.isEmpty() || e.box().height() >= 32)
                      && (e.role() == Role.IMAGE || sheet.screen().runsIn(e).isEmpty());
              return VisibleMatch.of(
                  ElementKind.IMAGE,
                  sheet,
                  e,
                  Truth.fromBounds(plainly || !label.isEmpty(), true)
                      .and(KindRecogniser.reads(e.name(), label)));
            })
        .filter(each -> each.identity() != Truth.FALSE)
        .toList();
  }

  /** Whatever may draw one, as a page has many ways to. */
  List<VisibleMatch> icons() {
    List<Element> elements = sheet.inView();
    Screen screen = sheet.screen();
    List<Element> plain = screen.outermost(elements.stream().filter(this::isAnIcon).toList());
    Stream<Element> suspected =
        elements.stream()
            .filter(
                e ->
                    e.is(Trait.DECORATED)
                        || isAnEmptyShape(e)
                        || (e.is(Trait.PHOTO) && e.role() != Role.IMAGE)
                        || (e.role() == Role.TEXT && GLYPH.matcher(e.text()).find()))
            .filter(e -> plain.stream().noneMatch(icon -> screen.holds(icon, e)));
    return Stream.concat(
            plain.stream()
                .map(
                    e ->
                        new VisibleMatch(
                            ElementKind.ICON,
                            sheet,
                            e,
                            screen.subtree(e),
                            e.hints(),
                            Truth.TRUE,
                            isDrawn(e),
                            VisibleMatch.Age.PRESENT)),
            suspected.map(
                e ->
                    VisibleMatch.of(
                        ElementKind.ICON, sheet, e, Truth.fromBounds(e.role() == Role.TEXT, true))))
        .toList();
  }

  /** Borders alone can draw a spinner or an arrow. */
  private boolean isAnEmptyShape(Element e) {
    Box box = e.box();
    return e.role() == Role.OTHER
        && (e.is(Trait.ENCLOSED) || e.is(Trait.PAINTED))
        && Math.min(box.width(), box.height()) >= 12
        && Math.max(box.width(), box.height()) <= 48
        && sheet.screen().subtree(e).size() == 1;
  }

  private Truth isDrawn(Element icon) {
    return icon.is(Trait.COVERED) || !sheet.screen().isInView(icon)
        ? Truth.FALSE
        : sheet.frame().hasMarks(icon.box().grown(-1));
  }

  private boolean isAnIcon(Element e) {
    Screen screen = sheet.screen();
    Box box = e.box();
    boolean compact =
        box.width() <= LARGEST_ICON
            && box.height() <= LARGEST_ICON
            && box.width() >= 5
            && box.height() >= 5
            && box.width() <= 2.2 * box.height();
    if (e.role() == Role.TEXT || !compact || Words.hasLettersOrDigits(screen.textOf(e))) {
      return false;
    }
    boolean holdsOthers =
        screen.subtree(e).stream()
            .skip(1)
            .anyMatch(inner -> inner.role() == Role.IMAGE || inner.hintsAt(ICON));
    return e.role() == Role.IMAGE
        || (!holdsOthers
            && (e.hintsAt(ICON)
                || e.is(Trait.DECORATED)
                || e.is(Trait.PHOTO)
                || (e.role() == Role.BUTTON)));
  }
}
