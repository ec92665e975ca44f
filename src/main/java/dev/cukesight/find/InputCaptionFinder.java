package dev.cukesight.find;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the text that labels a control by its position. A parameter {@code at} is the control's
 * place in the list of all controls.
 */
final class InputCaptionFinder {
  private static final Lexicon WORDS = Lexicon.of("inputs");
  private static final Pattern LABEL = Pattern.compile("\\blabel\\b");
  private static final Pattern FLOATING = Pattern.compile("field|float");
  private static final Pattern TAG = Pattern.compile("\\b(chip|tag|ui)\\b");
  private static final Pattern ON = WORDS.pattern("switch-on");
  private static final Pattern OFF = WORDS.pattern("switch-off");
  private static final Pattern YES_OR_NO = WORDS.pattern("yes-or-no");
  private static final int MOST_CAPTIONS = 12;

  private final ScreenIndex index;
  private final Screen screen;
  private final List<Element> controls;
  private final List<TextPassage> passages;

  /** The index of each passage's first run, in ascending order. */
  private final int[] starts;

  InputCaptionFinder(ScreenIndex index, List<Element> controls) {
    this.index = index;
    this.screen = index.screen();
    this.controls = controls;
    this.passages =
        TextPassage.in(screen.elements()).stream()
            .filter(passage -> Words.hasLettersOrDigits(passage.text()))
            .toList();
    this.starts = passages.stream().mapToInt(passage -> passage.first().index()).toArray();
  }

  /** A label that floats in the input's box, or else the text just before or above it. */
  List<TextPassage> captionsOf(Element face, int at) {
    for (TextPassage passage : screen.passagesIn(face)) {
      if (isFloatingLabel(passage.first(), face, List.of(controls.get(at).name()))) {
        return List.of(passage);
      }
    }
    int first = at;
    // The two ends of a range share one label.
    while (first > 0
        && face.role() == Role.SLIDER
        && controls.get(first - 1).role() == Role.SLIDER
        && controls.get(first - 1).parent() == face.parent()) {
      first--;
    }
    int endOfPrevious = first == 0 ? -1 : lastIndexIn(controls.get(first - 1));
    int next = passageAfter(face.index());
    // A unit, a sign or a slider's own value may stand between the label and the input.
    return IntStream.of(next - 1, next - 2)
        .filter(i -> i >= 0 && starts[i] > endOfPrevious)
        .filter(i -> Words.hasLetters(passages.get(i).text()) && !isParenthetical(i))
        .mapToObj(passages::get)
        .limit(1)
        .filter(passage -> !labelsAnotherControl(passage, face) && isJustBefore(passage, face))
        .toList();
  }

  /** A toggle may stand on either side of its text, so the smallest box with any text decides. */
  List<TextPassage> captionsOfToggle(Element toggle, int at) {
    for (Element box : screen.lineage(toggle).limit(InputFinder.DEEPEST_WRAPPING + 2L).toList()) {
      List<TextPassage> texts =
          passages.subList(passageAfter(box.index()), passageAfter(lastIndexIn(box))).stream()
              .filter(passage -> !screen.holds(toggle, passage.first()) || !isOnOffWord(passage))
              .toList();
      if (!holdsOnly(box, at)) {
        return nearestOnItsLine(toggle, texts, at);
      }
      if (!texts.isEmpty()) {
        boolean small = box.box().height() <= InputFinder.TALLEST_FACE;
        return texts.stream()
            .filter(text -> small || isOnLineOf(toggle, text))
            .limit(MOST_CAPTIONS)
            .toList();
      }
    }
    return List.of();
  }

  boolean isFloatingLabel(Element run, Element face, List<String> names) {
    boolean isAName = names.contains(run.text());
    Predicate<Element> isALabel =
        e -> e.hintsAt(LABEL) && !e.hintsAt(TAG) && (isAName || e.hintsAt(FLOATING));
    return !screen.isInside(run, e -> e.role() == Role.FIELD || e.is(Trait.NATIVE_LIST))
        && index.boxesBetween(run, face).limit(3).anyMatch(isALabel);
  }

  /** Whether a box holds neither the control before nor the control after. */
  boolean holdsOnly(Element box, int at) {
    return (at == 0 || !screen.holds(box, controls.get(at - 1)))
        && (at + 1 == controls.size() || !screen.holds(box, controls.get(at + 1)));
  }

  /** The words of a link, a tab or a menu entry name that control, and not the field after it. */
  private boolean labelsAnotherControl(TextPassage passage, Element face) {
    Predicate<Element> isAnotherControl =
        e -> e.isAny(Role.LINK, Role.TAB, Role.OPTION) && !screen.holds(e, face);
    return passage.runs().stream()
        .filter(run -> Words.hasLetters(run.text()))
        .allMatch(run -> screen.isInside(run, isAnotherControl));
  }

  /** Whether a passage is a remark such as "(optional)" on the line of a label. */
  private boolean isParenthetical(int i) {
    return i > 0
        && passages.get(i).text().matches("[(（][^()（）]*[)）]")
        && isOnLineOf(passages.get(i).first(), passages.get(i - 1));
  }

  private boolean isJustBefore(TextPassage passage, Element face) {
    Element last = passage.runs().get(passage.runs().size() - 1);
    double gap = face.box().y() - last.box().bottom();
    boolean isJustAbove =
        gap > -last.box().height()
            && gap < 2.5 * last.box().height()
            && !screen.isInside(last, e -> e.role() == Role.BUTTON || e.is(Trait.COLUMN_HEADER));
    return isJustAbove || last.box().sharesLineWith(face.box());
  }

  private static boolean isOnOffWord(TextPassage passage) {
    return Stream.of(ON, OFF, YES_OR_NO)
        .anyMatch(words -> words.matcher(Words.normalise(passage.text())).matches());
  }

  /** For a toggle among other toggles: the text that follows it, or else the text before it. */
  private List<TextPassage> nearestOnItsLine(Element toggle, List<TextPassage> texts, int at) {
    int end = at + 1 == controls.size() ? Integer.MAX_VALUE : controls.get(at + 1).index();
    int start = at == 0 ? -1 : controls.get(at - 1).index();
    List<TextPassage> near =
        texts.stream()
            .filter(text -> isOnLineOf(toggle, text))
            .filter(text -> text.first().index() > start && text.first().index() < end)
            .toList();
    return near.stream()
        .filter(text -> text.first().index() > toggle.index())
        .findFirst()
        .map(List::of)
        .orElse(near);
  }

  private static boolean isOnLineOf(Element element, TextPassage passage) {
    return passage.first().box().sharesLineWith(element.box());
  }

  private int lastIndexIn(Element box) {
    return box.index() + screen.descendants(box).size();
  }

  /** The place in the list of the first passage that begins after an element's index. */
  private int passageAfter(int elementIndex) {
    int found = Arrays.binarySearch(starts, elementIndex);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
