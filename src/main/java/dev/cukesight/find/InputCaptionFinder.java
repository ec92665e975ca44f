package dev.cukesight.find;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the text that labels a control by where it stands. A control is given with its place among
 * all of them.
 */
final class InputCaptionFinder {
  private static final Pattern LABEL = Pattern.compile("\\blabel\\b");

  private final Screen screen;
  private final List<Element> controls;
  private final List<TextPassage> passages;

  InputCaptionFinder(Screen screen, List<Element> controls) {
    this.screen = screen;
    this.controls = controls;
    this.passages =
        TextPassage.in(screen.elements()).stream()
            .filter(passage -> Words.hasLettersOrDigits(passage.text()))
            .toList();
  }

  /**
   * A label that floats in the input's own box, or else the text just before it, on its line or
   * above it.
   */
  List<TextPassage> captionsOf(Element face, int at) {
    List<TextPassage> floating =
        TextPassage.in(screen.runsIn(face)).stream()
            .filter(
                passage ->
                    isFloatingLabel(passage.runs().get(0), face, List.of(controls.get(at).name())))
            .limit(1)
            .toList();
    if (!floating.isEmpty()) {
      return floating;
    }
    int first = at;
    // The two ends of a range share one label.
    while (first > 0
        && face.role() == Role.SLIDER
        && controls.get(first - 1).role() == Role.SLIDER
        && controls.get(first - 1).parent() == face.parent()) {
      first--;
    }
    int previous =
        first == 0
            ? -1
            : controls.get(first - 1).index() + screen.subtree(controls.get(first - 1)).size() - 1;
    int next = passageAfter(face.index());
    // A unit, a sign or a slider's own value may stand between the two.
    return IntStream.of(next - 1, next - 2)
        .filter(i -> i >= 0 && passages.get(i).runs().get(0).index() > previous)
        .mapToObj(passages::get)
        .filter(passage -> Words.hasLetters(passage.text()) && !isParenthetical(passage))
        .limit(1)
        .filter(passage -> !labelsAnotherControl(passage, face))
        .filter(passage -> isJustBefore(passage.runs().get(passage.runs().size() - 1), face))
        .toList();
  }

  /** The words of a link, a tab or a menu's entry name that control, and no field after it. */
  private boolean labelsAnotherControl(TextPassage passage, Element face) {
    return passage.runs().stream()
        .filter(run -> Words.hasLetters(run.text()))
        .allMatch(
            run ->
                screen
                    .lineage(run)
                    .anyMatch(
                        e ->
                            (e.role() == Role.LINK
                                    || e.role() == Role.TAB
                                    || e.role() == Role.OPTION)
                                && !screen.holds(e, face)));
  }

  /** As "(optional)" is, after a label on the same line. */
  private boolean isParenthetical(TextPassage passage) {
    int at = passageAfter(passage.runs().get(0).index()) - 1;
    return at > 0
        && passage.text().matches("[(（][^()（）]*[)）]")
        && passages.get(at - 1).runs().get(0).box().sharesLineWith(passage.runs().get(0).box());
  }

  boolean isFloatingLabel(Element run, Element face, List<String> names) {
    return !screen.lineage(run).anyMatch(e -> e.role() == Role.FIELD || e.is(Trait.NATIVE_LIST))
        && InputFinder.within(run, face, screen)
            .limit(3)
            .anyMatch(
                e ->
                    e.hintsAt(LABEL)
                        && (e.hints().contains("field")
                            || e.hints().contains("float")
                            || names.contains(run.text()))
                        && !e.hints().matches(".*\\b(chip|tag|ui)\\b.*"));
  }

  private boolean isJustBefore(Element text, Element face) {
    if (screen.lineage(text).anyMatch(e -> e.role() == Role.BUTTON || e.is(Trait.COLUMN_HEADER))
        && !text.box().sharesLineWith(face.box())) {
      return false;
    }
    double gap = face.box().y() - text.box().bottom();
    return text.box().sharesLineWith(face.box())
        || (gap > -text.box().height() && gap < 2.5 * text.box().height());
  }

  /**
   * A checkbox may stand on either side of its text, so it goes by the smallest box that has any.
   */
  List<TextPassage> captionsOfToggle(Element toggle, int at) {
    for (Element box : screen.lineage(toggle).limit(InputFinder.DEEPEST_WRAPPING + 2L).toList()) {
      List<TextPassage> texts =
          passages.subList(
              passageAfter(box.index()),
              passageAfter(box.index() + screen.subtree(box).size() - 1));
      List<TextPassage> outside =
          texts.stream()
              .filter(
                  passage -> !screen.holds(toggle, passage.runs().get(0)) || !isOnOffWord(passage))
              .toList();
      if (!InputFinder.holdsOnly(box, at, controls, screen)) {
        return nearestOnItsLine(toggle, outside, at);
      }
      if (!outside.isEmpty()) {
        boolean small = box.box().height() <= InputFinder.TALLEST_FACE;
        return outside.stream()
            .filter(passage -> small || passage.runs().get(0).box().sharesLineWith(toggle.box()))
            .limit(12)
            .toList();
      }
    }
    return List.of();
  }

  private static boolean isOnOffWord(TextPassage passage) {
    return Words.normalise(passage.text()).matches("on|off|yes|no|开|关");
  }

  /** Among other checkboxes, the text that follows it, or else the one before. */
  private List<TextPassage> nearestOnItsLine(Element toggle, List<TextPassage> texts, int at) {
    int end = at + 1 == controls.size() ? Integer.MAX_VALUE : controls.get(at + 1).index();
    int start = at == 0 ? -1 : controls.get(at - 1).index();
    List<TextPassage> near =
        texts.stream()
            .filter(passage -> passage.runs().get(0).box().sharesLineWith(toggle.box()))
            .filter(
                passage ->
                    passage.runs().get(0).index() > start && passage.runs().get(0).index() < end)
            .toList();
    return LabelMatcher.firstOf(
        () ->
            near.stream()
                .filter(passage -> passage.runs().get(0).index() > toggle.index())
                .limit(1)
                .toList(),
        () -> near);
  }

  /** The place in the list of the first passage that begins after an element. */
  private int passageAfter(int index) {
    int low = 0;
    for (int high = passages.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (passages.get(middle).runs().get(0).index() > index) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
