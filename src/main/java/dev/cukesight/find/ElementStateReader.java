package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * What the page says of a control's state. Where it declares nothing, class names count only when
 * its peers differ.
 */
@API(status = INTERNAL)
public record ElementStateReader(ScreenIndex screenIndex) {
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

  /** A class name alone disables nothing, unless the control also takes no clicks. */
  public Truth isDisabled(Element element) {
    Screen screen = screenIndex.screen();
    List<Element> own = ownBoxes(element);
    boolean named = own.stream().anyMatch(e -> e.hintsAt(DISABLED));
    boolean inert =
        own.stream()
            .anyMatch(
                e ->
                    e.is(Trait.CLICK_THROUGH)
                        && e.role() != Role.TEXT
                        && (e.role().isControl() || e.hintsAt(DISABLED)));
    boolean operable =
        screen.lineage(element).anyMatch(Element::isClickable)
            || screenIndex.inputs().at(element).isPresent();
    // The page behind a dialog is often inert too.
    boolean switchedOff =
        screen.lineage(element).anyMatch(e -> e.is(Trait.INERT))
            && OverlayDetector.dialogsAmong(screenIndex.overlays(), screen).isEmpty()
            && !OverlayDetector.isDimmed(screen);
    return Truth.fromBounds(
        screen.isDisabled(element)
            || switchedOff
            || (named
                && (inert || !operable || own.stream().anyMatch(e -> e.is(Trait.FORBIDDING)))),
        named || inert || !operable);
  }

  public Truth isSelected(Element element) {
    Optional<InputControl> toggle =
        screenIndex.inputs().at(element).filter(input -> input.noun().isToggle());
    if (toggle.isPresent()) {
      Element control = toggle.get().control();
      return control.is(Trait.MIXED)
          ? Truth.UNKNOWN
          : Truth.of(
              control.is(Trait.SELECTED)
                  || (control.role() != Role.TOGGLE && control.hintsAt(SWITCHED_ON)));
    }
    List<Element> own = ownBoxes(element);
    if (own.stream().anyMatch(e -> e.is(Trait.SELECTED) || e.is(Trait.UNSELECTED))) {
      return Truth.of(own.stream().anyMatch(e -> e.is(Trait.SELECTED)));
    }
    boolean mine = own.stream().anyMatch(e -> e.hintsAt(CURRENT));
    Element box = own.get(own.size() - 1);
    boolean differs =
        box.parent() >= 0
            && screenIndex.peersUnder(box.parent()).unlike(mine).stream()
                .anyMatch(peer -> !peer.equals(box));
    return differs ? Truth.of(mine) : Truth.UNKNOWN;
  }

  /** The children of one box that have words, by whether they are marked as the current one. */
  record Peers(List<Element> marked, List<Element> plain) {
    static Peers under(Element parent, Screen screen) {
      Map<Boolean, List<Element>> split =
          screen.childrenOf(parent).stream()
              .filter(peer -> !screen.runsIn(peer).isEmpty())
              .collect(
                  Collectors.partitioningBy(
                      peer ->
                          screen.subtree(peer).stream()
                              .limit(NEAR)
                              .anyMatch(e -> e.is(Trait.SELECTED) || e.hintsAt(CURRENT))));
      return new Peers(split.getOrDefault(true, List.of()), split.getOrDefault(false, List.of()));
    }

    List<Element> unlike(boolean isMarked) {
      return isMarked ? plain : marked;
    }
  }

  public Truth isExpanded(Element element) {
    List<Element> near =
        Stream.concat(
                ownBoxes(element).stream(),
                screenIndex.screen().lineage(element).limit(NEAR).filter(e -> e.role().isControl()))
            .toList();
    Optional<Element> declared =
        Stream.concat(
                near.stream(),
                near.stream()
                    .flatMap(box -> screenIndex.screen().subtree(box).stream().limit(2L * NEAR)))
            .filter(e -> e.is(Trait.EXPANDED) || e.is(Trait.COLLAPSED))
            .findFirst();
    if (declared.isPresent()) {
      // Markup is often copied with aria-expanded="true" left in it.
      return Truth.of(
          declared.get().is(Trait.EXPANDED) && !declared.get().hints().contains("collapsed"));
    }
    // What is open shows more than its title, whatever its classes say.
    boolean folds =
        screenIndex
            .screen()
            .lineage(element)
            .limit(NEAR + 1L)
            .takeWhile(box -> !holdsAnotherTitle(box, element))
            .anyMatch(
                e ->
                    e.hintsAt(FOLDS)
                        && TextPassage.in(
                                    screenIndex.screen().runsIn(e).stream()
                                        .filter(run -> !run.is(Trait.CLIPPED))
                                        .toList())
                                .size()
                            > 1);
    return folds && near.stream().anyMatch(e -> e.hintsAt(OPEN)) ? Truth.TRUE : Truth.UNKNOWN;
  }

  /**
   * Whether a box has a part like the one that holds the element, as an accordion has its panels.
   */
  private boolean holdsAnotherTitle(Element box, Element element) {
    Screen screen = screenIndex.screen();
    List<Element> parts = screen.childrenOf(box);
    return parts.stream()
        .filter(own -> screen.holds(own, element) && !own.hints().isEmpty())
        .anyMatch(
            own ->
                parts.stream()
                    .anyMatch(
                        other ->
                            !other.equals(own)
                                && !screen.runsIn(other).isEmpty()
                                && withoutAState(other).equals(withoutAState(own))));
  }

  private static String withoutAState(Element element) {
    return StringUtils.normalizeSpace(
        OPEN.matcher(element.hints()).replaceAll("").replaceAll("\\b(is|show|collapsed)\\b", ""));
  }

  /**
   * For a selection that only a class name claims: the element's own box, and each neighbour that
   * lacks that name.
   */
  public List<SelectionContrast> contrastsFor(Element element) {
    List<Element> own = ownBoxes(element);
    Element box = own.get(own.size() - 1);
    boolean declared =
        own.stream().anyMatch(e -> e.is(Trait.SELECTED))
            || screenIndex.inputs().at(element).isPresent();
    return declared || box.parent() < 0
        ? List.of()
        : screenIndex.peersUnder(box.parent()).plain().stream()
            .filter(peer -> !peer.equals(box))
            .limit(NEAR)
            .map(peer -> new SelectionContrast(box, peer))
            .toList();
  }

  public record SelectionContrast(Element marked, Element plain) {}

  public Truth isFocused(Element element) {
    return Truth.of(
        ownBoxes(element).stream()
            .flatMap(box -> screenIndex.screen().subtree(box).stream())
            .anyMatch(e -> e.is(Trait.FOCUSED)));
  }

  public Truth isRequired(InputControl input) {
    boolean starred =
        Stream.concat(input.names().stream(), input.captions().stream().map(TextPassage::text))
            .anyMatch(text -> text.contains("*"));
    return input.control().is(Trait.REQUIRED) || starred ? Truth.TRUE : Truth.UNKNOWN;
  }

  public Truth isInvalid(InputControl input) {
    boolean flagged =
        input.control().is(Trait.INVALID)
            || screenIndex
                .screen()
                .lineage(input.control())
                .takeWhile(e -> e.index() >= screenIndex.inputs().groupOf(input).index())
                .anyMatch(e -> e.hintsAt(FAULTY));
    return flagged ? Truth.TRUE : Truth.UNKNOWN;
  }

  /**
   * The element and the boxes around it that hold no other text: a tab's label, its link and its
   * list item.
   */
  private List<Element> ownBoxes(Element element) {
    Screen screen = screenIndex.screen();
    Element start = screenIndex.inputs().at(element).map(InputControl::face).orElse(element);
    Element widest =
        screen
            .lineage(start)
            .limit(NEAR + 1L)
            .filter(e -> e.role().isControl())
            .findFirst()
            .orElse(start);
    long words = wordsIn(widest);
    return Stream.concat(
            screen.lineage(element).takeWhile(e -> e.index() > widest.index()),
            screen
                .lineage(widest)
                .limit(NEAR + 1L)
                .takeWhile(
                    box ->
                        box.equals(widest)
                            || (hasAtMostPassages(Math.max(2, words), box)
                                && wordsIn(box) == words
                                && screen.subtree(box).stream()
                                    .filter(e -> e.role().isControl())
                                    .allMatch(
                                        e -> screen.holds(widest, e) || screen.holds(e, widest)))))
        .toList();
  }

  /** Spares reading a long list once for each of its entries. */
  private boolean hasAtMostPassages(long most, Element box) {
    return screenIndex.screen().subtree(box).stream()
            .filter(e -> e.role() == Role.TEXT && !e.is(Trait.PLACEHOLDER))
            .map(Element::passage)
            .distinct()
            .limit(most + 1)
            .count()
        <= most;
  }

  /** The count on a tab's badge is no word. */
  private long wordsIn(Element box) {
    List<Element> runs = screenIndex.screen().runsIn(box);
    boolean labelAndCount = TextPassage.in(runs).size() == 2;
    return runs.stream()
        .filter(run -> !labelAndCount || run.box().width() > 30 || Words.hasLetters(run.text()))
        .count();
  }
}
