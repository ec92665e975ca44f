package dev.cukesight.judge.measure;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.regex.Pattern;

/** Finds rows, cards, tables, bars, headings and the like, as steps of other kinds name them. */
record VisibleRegions(MeasuredFrame sheet) {
  private static final Pattern TITLE = Pattern.compile("\\b(title|heading|headline)\\b");

  List<VisibleMatch> find(ElementKind kind, Label label) {
    Screen screen = sheet.screen();
    if (kind == ElementKind.HEADING) {
      return headings(label);
    }
    return sheet.screenIndex().regions().named(Target.of(label, kind)).stream()
        .filter(region -> region.elements().stream().anyMatch(screen::isInView))
        .map(
            region ->
                VisibleMatch.of(
                    kind,
                    sheet,
                    region.root(),
                    region.elements(),
                    // One that the fold cuts through may or may not be counted.
                    Truth.fromBounds(
                        !kind.isEntry()
                            || !label.isEmpty()
                            || region.root().box().shareIn(screen.viewport()) > .8,
                        true)))
        .toList();
  }

  private List<VisibleMatch> headings(Label label) {
    Screen screen = sheet.screen();
    if (!label.isEmpty()) {
      return VisibleElements.texts(label, sheet).stream()
          .filter(text -> VisibleElements.isWholeText(text, label))
          .filter(
              text ->
                  screen
                          .lineage(text.element())
                          .limit(4)
                          .anyMatch(e -> e.role() == Role.HEADING || e.hintsAt(TITLE))
                      || (text.element().is(Trait.BOLD) && text.element().fontSize() >= 16))
          .toList();
    }
    // Which of a page's large texts are its headings is a matter of taste.
    return sheet.inView().stream()
        .filter(e -> (e.role() == Role.HEADING || e.hintsAt(TITLE)) && !screen.runsIn(e).isEmpty())
        .map(
            e ->
                VisibleMatch.of(
                    ElementKind.HEADING,
                    sheet,
                    e,
                    Truth.fromBounds(e.role() == Role.HEADING, true)))
        .toList();
  }
}
