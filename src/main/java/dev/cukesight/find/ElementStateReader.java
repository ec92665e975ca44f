package dev.cukesight.find;

import static java.util.stream.Collectors.partitioningBy;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Reads a control's state from the page. Where the page declares no state, a class name counts only
 * if the control's siblings differ in it.
 */
@API(status = INTERNAL)
public final class ElementStateReader {
  private static final Pattern DISABLED = Pattern.compile("(?<!not )\\bdisabled\\b");
  private static final Pattern CURRENT =
      Pattern.compile("(?<!not )\\b(active|selected|current|checked)\\b");
  private static final Pattern SWITCHED_ON =
      Pattern.compile("(?<!not )\\b(checked|on|active|selected)\\b");
  private static final Pattern OPEN = Pattern.compile("\\b(open|opened|expanded|active)\\b");
  private static final Pattern FOLDS =
      Pattern.compile("\\b(accordion|collapse|expansion|submenu|tree|dropdown|select)\\b");
  private static final Pattern FAULTY = Pattern.compile("\\b(invalid|error)\\b");
  private static final int NEAR = 4;

  /** A box with a class name such as "selected", and a sibling without that name. */
  public record SelectionContrast(Element marked, Element plain) {}

  private final ScreenIndex index;
  private final Screen screen;

  /** For each parent, its children with text, by whether they are marked as selected. */
  private final Map<Element, Map<Boolean, List<Element>>> childrenBySelection = new HashMap<>();

  ElementStateReader(ScreenIndex index, Screen screen) {
    this.index = index;
    this.screen = screen;
  }

  /** A class name alone disables nothing, unless the control also takes no clicks. */
  public Truth isDisabled(Element element) {
    List<Element> own = ownBoxes(element);
    boolean named = own.stream().anyMatch(e -> e.hintsAt(DISABLED));
    boolean ignoresClicks =
        own.stream()
            .filter(e -> e.is(Trait.CLICK_THROUGH) && !e.isText())
            .anyMatch(e -> e.isControl() || e.hintsAt(DISABLED));
    boolean operable =
        screen.isInside(element, Element::isClickable) || index.inputs().at(element).isPresent();
    // The page behind a dialog is often inert too.
    boolean inert =
        screen.isInside(element, Trait.INERT)
            && !index.dialogs().any()
            && !index.dialogs().isDimmed();
    return Truth.fromBounds(
        screen.isDisabled(element)
            || inert
            || (named && (ignoresClicks || !operable || anyIs(own, Trait.FORBIDDING))),
        named || ignoresClicks || !operable);
  }

  public Truth isSelected(Element element) {
    Optional<InputControl> toggle = index.inputs().at(element).filter(InputControl::isToggle);
    if (toggle.isPresent()) {
      Element control = toggle.get().control();
      boolean on =
          control.is(Trait.SELECTED)
              || (control.role() != Role.TOGGLE && control.hintsAt(SWITCHED_ON));
      return control.is(Trait.MIXED) ? Truth.UNKNOWN : Truth.of(on);
    }
    List<Element> own = ownBoxes(element);
    if (anyIs(own, Trait.SELECTED, Trait.UNSELECTED)) {
      return Truth.of(anyIs(own, Trait.SELECTED));
    }
    boolean marked = own.stream().anyMatch(e -> e.hintsAt(CURRENT));
    boolean differs = siblings(own.get(own.size() - 1), !marked).findAny().isPresent();
    return differs ? Truth.of(marked) : Truth.UNKNOWN;
  }

  /** The pairs to compare by their looks, if only a class name says that an element is selected. */
  public List<SelectionContrast> contrastsFor(Element element) {
    List<Element> own = ownBoxes(element);
    Element box = own.get(own.size() - 1);
    boolean declared = anyIs(own, Trait.SELECTED) || index.inputs().at(element).isPresent();
    return declared
        ? List.of()
        : siblings(box, false).limit(NEAR).map(plain -> new SelectionContrast(box, plain)).toList();
  }

  public Truth isExpanded(Element element) {
    List<Element> near = new ArrayList<>(ownBoxes(element));
    screen.lineage(element).limit(NEAR).filter(Element::isControl).forEach(near::add);
    Stream<Element> parts =
        near.stream().flatMap(box -> screen.subtree(box).stream().limit(2L * NEAR));
    Optional<Element> declared =
        Stream.concat(near.stream(), parts)
            .filter(e -> e.isAny(Trait.EXPANDED, Trait.COLLAPSED))
            .findFirst();
    if (declared.isPresent()) {
      // Markup is often copied with aria-expanded="true" left in it.
      return Truth.of(
          declared.get().is(Trait.EXPANDED) && !declared.get().hints().contains("collapsed"));
    }
    // An open panel shows more than its title, whatever its classes say.
    boolean showsABody =
        screen
            .lineage(element)
            .limit(NEAR + 1L)
            .takeWhile(box -> !holdsAnotherTitle(box, element))
            .anyMatch(box -> box.hintsAt(FOLDS) && showsSeveralTexts(box));
    return Truth.fromBounds(showsABody && near.stream().anyMatch(e -> e.hintsAt(OPEN)), true);
  }

  public Truth isFocused(Element element) {
    return Truth.of(
        ownBoxes(element).stream().anyMatch(box -> anyIs(screen.subtree(box), Trait.FOCUSED)));
  }

  public Truth isRequired(InputControl input) {
    boolean starred = input.allLabels().anyMatch(text -> text.contains("*"));
    return Truth.fromBounds(input.control().is(Trait.REQUIRED) || starred, true);
  }

  public Truth isInvalid(InputControl input) {
    Element group = index.inputs().groupOf(input);
    boolean named =
        screen.isInside(input.control(), e -> screen.holds(group, e) && e.hintsAt(FAULTY));
    return Truth.fromBounds(input.control().is(Trait.INVALID) || named, true);
  }

  /** A box's siblings with text that are, or are not, marked as selected. */
  private Stream<Element> siblings(Element box, boolean marked) {
    if (box.parent() < 0) {
      return Stream.empty();
    }
    return childrenBySelection
        .computeIfAbsent(screen.parentOf(box), this::splitBySelection)
        .getOrDefault(marked, List.of())
        .stream()
        .filter(sibling -> !sibling.equals(box));
  }

  private Map<Boolean, List<Element>> splitBySelection(Element parent) {
    Predicate<Element> isMarked =
        child ->
            screen.subtree(child).stream()
                .limit(NEAR)
                .anyMatch(e -> e.is(Trait.SELECTED) || e.hintsAt(CURRENT));
    return screen.childrenOf(parent).stream()
        .filter(screen::hasText)
        .collect(partitioningBy(isMarked));
  }

  private boolean showsSeveralTexts(Element box) {
    return TextPassage.in(screen.runsIn(box).stream().filter(e -> !e.is(Trait.CLIPPED)).toList())
            .size()
        > 1;
  }

  /** Whether the element's branch of a box has a similar sibling, as in an accordion. */
  private boolean holdsAnotherTitle(Element box, Element element) {
    Element own = index.widen(element, e -> e.index() > box.index());
    return !own.equals(box)
        && !own.hints().isEmpty()
        && screen.siblingsOf(own).stream()
            .anyMatch(
                e -> screen.hasText(e) && hintsWithoutState(e).equals(hintsWithoutState(own)));
  }

  private static String hintsWithoutState(Element element) {
    return StringUtils.normalizeSpace(
        OPEN.matcher(element.hints()).replaceAll("").replaceAll("\\b(is|show|collapsed)\\b", ""));
  }

  /** The element and its wrappers with no other text, such as a tab's link and list item. */
  private List<Element> ownBoxes(Element element) {
    Element start = index.inputs().at(element).map(InputControl::face).orElse(element);
    Element control =
        screen.lineage(start).limit(NEAR + 1L).filter(Element::isControl).findFirst().orElse(start);
    Stream<Element> wrappers =
        screen
            .lineage(control)
            .limit(NEAR + 1L)
            .takeWhile(box -> box.equals(control) || onlyWraps(box, control));
    return Stream.concat(index.boxesBetween(element, control), wrappers).toList();
  }

  private boolean onlyWraps(Element box, Element control) {
    long words = wordsIn(control);
    return hasAtMostPassages(Math.max(2, words), box)
        && wordsIn(box) == words
        && !screen.hasPart(
            box, e -> e.isControl() && !screen.holds(control, e) && !screen.holds(e, control));
  }

  /** Stops early, so that a long list is not read once for each of its entries. */
  private boolean hasAtMostPassages(long most, Element box) {
    return screen.subtree(box).stream()
            .filter(e -> e.isText() && !e.is(Trait.PLACEHOLDER))
            .map(Element::passage)
            .distinct()
            .limit(most + 1)
            .count()
        <= most;
  }

  /** The count on a tab's badge is no word. */
  private long wordsIn(Element box) {
    boolean labelAndCount = screen.passagesIn(box).size() == 2;
    return screen.runsIn(box).stream()
        .filter(run -> !labelAndCount || run.box().width() > 30 || Words.hasLetters(run.text()))
        .count();
  }

  private static boolean anyIs(List<Element> elements, Trait... traits) {
    return elements.stream().anyMatch(e -> e.isAny(traits));
  }
}
