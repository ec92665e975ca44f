package dev.cukesight.find;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The elements that may be a target, ranked from the best match to the loosest. */
final class RankedCandidates {
  private final Target target;
  private final Label label;
  private final ElementKind noun;
  private final ScreenIndex index;
  private final Screen screen;
  private final List<Element> inScope;
  private final boolean wholeLabelsOnly;

  RankedCandidates(Target target, ScreenIndex index, boolean wholeLabelsOnly) {
    this.target = target;
    this.label = target.label();
    this.noun = target.noun();
    this.index = index;
    this.screen = index.screen();
    this.wholeLabelsOnly = wholeLabelsOnly;
    List<Element> area = new ScopeResolver(index).searchAreaOf(target);
    // The text that a dropdown shows is the dropdown's value, and no folder or row.
    this.inScope =
        noun.isEntry() && !label.isEmpty()
            ? area.stream().filter(this::isOutsideNativeLists).toList()
            : area;
  }

  InputCandidates inputs() {
    return new InputCandidates(target, index, inScope, wholeLabelsOnly);
  }

  Ranks<Element> toClick() {
    if (noun.isInput()) {
      return inputs()
          .toOpen()
          .addIf(noun != ElementKind.FIELD && !label.isEmpty(), this::namedControls);
    }
    if (noun == ElementKind.ICON) {
      return Ranks.of(() -> namedControls().stream().filter(e -> !showsTheLabel(e)).toList())
          .add(() -> index.icons().standalone(label.text(), inScope))
          .add(() -> index.icons().all(label.text(), inScope))
          .add(this::namedControls);
    }
    if (noun != ElementKind.COLUMN && !label.isEmpty()) {
      return toClickByLabel();
    }
    if (noun.isEntry() || noun == ElementKind.TAG) {
      return toInspect();
    }
    return noun == ElementKind.MENU
        ? Ranks.of(() -> index.icons().standalone("menu", inScope))
            .add(() -> index.icons().all("menu", inScope))
        : Ranks.of(this::ofTheKind);
  }

  Ranks<Element> toInspect() {
    if (noun.isInput()) {
      return inputs()
          .toInspect()
          .addIf(noun == ElementKind.DROPDOWN && !label.isEmpty(), this::namedControls);
    }
    if (noun == ElementKind.ANY) {
      return inputs().controls(input -> true).byWholeLabel().addAll(toClick());
    }
    if (noun.isControl() || noun == ElementKind.PAGE) {
      return toClick();
    }
    if (noun.isRegion()) {
      return Ranks.of(this::ofTheKind);
    }
    List<Element> all = ofTheKind();
    return Ranks.of(() -> all.stream().filter(this::hasTheLabel).toList())
        .addIf(noun == ElementKind.MESSAGE, () -> LabelMatcher.wholeTexts(label, inScope))
        .addIf(
            !wholeLabelsOnly && noun != ElementKind.TAG,
            () -> all.stream().filter(this::hasALongerLabel).toList());
  }

  private Ranks<Element> toClickByLabel() {
    List<Element> named = namedClickables();
    List<Element> texts =
        LabelMatcher.wholeTexts(label, inScope).stream()
            .filter(run -> !screen.isInside(run, Role.FIELD))
            .toList();
    Stream<Element> clickableTexts =
        texts.stream()
            .filter(run -> run.is(Trait.RECOGNISED) || screen.isInside(run, Element::isClickable))
            .filter(run -> named.stream().noneMatch(e -> screen.holds(e, run)));
    List<Element> pressable = Stream.concat(controlsAmong(named).stream(), clickableTexts).toList();
    Set<Element> inTheKind =
        ofTheKind().stream().flatMap(root -> screen.subtree(root).stream()).collect(toSet());

    boolean loose = !wholeLabelsOnly;
    boolean mayBeAnIcon = loose && (!label.isQuoted() || IconFinder.isAGlyph(label.text()));
    boolean mustBeAControl = noun.isAny(ElementKind.BUTTON, ElementKind.LINK);
    boolean mayBePlainText = noun.isEntry() || noun.isAny(ElementKind.TAG, ElementKind.HEADING);
    // "The terms link" is the link "Terms of Service", but a button with more words may do more.
    boolean mayBeShortened =
        loose
            && !label.isQuoted()
            && noun.isAny(
                ElementKind.LINK,
                ElementKind.TAB,
                ElementKind.OPTION,
                ElementKind.PAGE,
                ElementKind.SECTION);
    return Ranks.of(() -> pressable.stream().filter(inTheKind::contains).toList())
        .addIf(mayBePlainText, () -> texts.stream().filter(inTheKind::contains).toList())
        .add(() -> pressable)
        .addIf(loose, () -> clickables(this::showsTheLabelAfterACount))
        .addIf(mayBeAnIcon, () -> index.icons().standalone(label.text(), inScope))
        .addIf(!mustBeAControl, () -> inputs().matching(input -> true, InputControl::face).byName())
        .addIf(!mustBeAControl && noun != ElementKind.PAGE && named.isEmpty(), () -> texts)
        .addIf(loose && noun.isEntry(), () -> LabelMatcher.wholeOrPartTexts(label, inScope))
        .addIf(mayBeShortened, () -> clickables(this::hasALongerLabel))
        .addIf(mayBeAnIcon, () -> index.icons().all(label.text(), inScope))
        .addIf(
            loose && noun == ElementKind.ANY,
            () -> inScope.stream().filter(this::isATerm).toList());
  }

  private List<Element> ofTheKind() {
    return new KindCandidates(target, index, inScope).all();
  }

  private List<Element> clickables(Predicate<Element> test) {
    return screen.innermost(inScope, e -> e.isClickable() && test.test(e));
  }

  private List<Element> namedClickables() {
    return clickables(e -> LabelMatcher.namesElement(label, e, screen));
  }

  private List<Element> namedControls() {
    return controlsAmong(namedClickables());
  }

  /** Leaves out fields, and an input's clickable label, as the input itself takes the click. */
  private static List<Element> controlsAmong(List<Element> named) {
    boolean labelsAnInput = named.stream().anyMatch(e -> e.isAny(Role.TOGGLE, Role.FIELD));
    return named.stream()
        .filter(e -> e.role() != Role.FIELD && (e.isControl() || !labelsAnInput))
        .toList();
  }

  private boolean showsTheLabel(Element element) {
    return LabelMatcher.matchesWhole(label, screen.textOf(element));
  }

  private boolean showsTheLabelAfterACount(Element element) {
    return element.role() != Role.CANVAS
        && LabelMatcher.matchesAfterCount(label, screen.textOf(element));
  }

  private boolean hasTheLabel(Element element) {
    return label.isEmpty()
        || LabelMatcher.namesElement(label, element, screen)
        || LabelMatcher.matchesAPassage(label, screen.passagesIn(element));
  }

  private boolean hasALongerLabel(Element element) {
    return LabelMatcher.matchesPart(label, screen.labelOf(element));
  }

  /** Whether the label is a marked-up term in a sentence, which may have its own tooltip. */
  private boolean isATerm(Element run) {
    return run.isText()
        && !run.isAGuess()
        && LabelMatcher.matchesWhole(label, run.text())
        && screen.runsIn(screen.parentOf(run)).size() == 1
        && !screen.parentOf(run).hints().isEmpty()
        && !screen.isInside(run, Element::isControl);
  }

  private boolean isOutsideNativeLists(Element element) {
    return !screen.isInside(element, 2, e -> e.is(Trait.NATIVE_LIST));
  }
}
