package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.match.DialogClassifier.isANotice;
import static dev.cukesight.replay.match.DialogClassifier.isHarmless;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Skip;
import dev.cukesight.replay.format.DeclaredFunction;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the way in another layout of the recorded page, by opening and closing its menus. That
 * changes no data, so it needs no model.
 *
 * @param mostTries how many actions it may insert at one step
 */
record LayoutAdapter(ScreenMismatch mismatch, int mostTries) {

  Optional<MatcherAdvice> advise() {
    ReplayScreen now = mismatch.now();
    if (!now.isOfAnotherSizeThan(mismatch.wanted()) || mismatch.inserted().size() >= mostTries) {
      return Optional.empty();
    } else if (!now.isAnotherLayoutOf(mismatch.wanted())) {
      return first(linksToThePage());
    }
    boolean isWider = now.snapshot().isWiderThan(mismatch.wanted());
    return switch (mismatch.kind()) {
      case COVERED -> first(closings());
      case NO_RESULT ->
          mismatch.checkedTextsInAMenu().stream()
              .findFirst()
              .flatMap(text -> first(openings(text, 1)));
      case NO_CONTROL ->
          isWider
              ? leaveOut().or(() -> first(hovering())).or(this::search)
              : search().or(this::leaveOut);
    };
  }

  /** With no pointer, a link that has a submenu may only open it, and the submenu has the link. */
  private Stream<Insert> linksToThePage() {
    ReplayScreen now = mismatch.now();
    return mismatch
        .lastAction()
        .filter(
            last ->
                StepPurpose.followsALink(last)
                    && last.before().address().equals(now.snapshot().address()))
        .stream()
        .flatMap(
            last ->
                now.controls().stream()
                    .filter(
                        link ->
                            now.linkOf(link).equals(last.link())
                                && !link.label().equals(last.control().label())))
        .map(
            link ->
                Insert.click(
                    link, "the last step only opened a menu here, and this entry has its address"));
  }

  private Optional<MatcherAdvice> search() {
    RecordedControl control = mismatch.step().control();
    return first(openings(control.label(), control.place()))
        .or(
            () ->
                mismatch.inserted().isEmpty() && !mismatch.hasUnrecordedOverlay()
                    ? Optional.empty()
                    : first(closings()));
  }

  /** The next step's control is then looked for in this layout's own menus. */
  private Optional<MatcherAdvice> leaveOut() {
    SkipEvidence evidence = mismatch.skipEvidence();
    return !StepPurpose.followsALink(mismatch.step()) && evidence.mayBeLeftOut()
        ? Optional.of(new Skip("it only opened or closed a menu that this layout does not have"))
        : Optional.empty();
  }

  private Optional<MatcherAdvice> first(Stream<Insert> ways) {
    return ways.filter(way -> new AdviceGuard(mismatch).objectionTo(way).isEmpty())
        .findFirst()
        .map(MatcherAdvice.class::cast);
  }

  /** The menus that have not been tried, the nearest to where the text was first. */
  private Stream<Insert> openings(String text, int place) {
    int neighbour = neighbourOf(text, place).map(Element::index).orElse(0);
    return mismatch.now().controls().stream()
        .filter(control -> isAMenuOfThisLayout(control) && !control.holder().is(Trait.EXPANDED))
        .sorted(Comparator.comparingInt(menu -> distance(menu, neighbour)))
        .map(menu -> Insert.click(menu, "this layout may keep it under this menu"))
        .filter(this::isUntried);
  }

  /** A menu stands after the items that did not fit into it, or at the end of their row. */
  private static int distance(LiveControl menu, int neighbour) {
    int after = menu.element().index() - neighbour;
    return after >= 0 ? after : -3 * after;
  }

  private Stream<Insert> closings() {
    ReplayScreen now = mismatch.now();
    Predicate<LiveControl> isOpen =
        control ->
            isAMenuOfThisLayout(control)
                && (control.holder().is(Trait.EXPANDED) || !isUntried(Insert.click(control, "")));
    Predicate<LiveControl> isAWayOut =
        control ->
            control.means("close")
                && !hasText(mismatch.wanted().all(), control.label())
                && (!isANotice(now.snapshot()) || isHarmless(now.snapshot()));
    boolean isInTheWay = mismatch.kind() == ScreenMismatch.Kind.COVERED || now.hasDialogOrMenu();
    return Stream.of(isOpen, isAWayOut)
        .flatMap(closes -> now.controls().stream().filter(closes))
        .filter(control -> isInTheWay && now.isFree(control))
        .map(
            control ->
                Insert.click(control, "a menu that the recording did not have open is in the way"));
  }

  /** Many lists show a row's controls only under the pointer. */
  private Stream<Insert> hovering() {
    RecordedControl control = mismatch.step().control();
    ReplayScreen now = mismatch.now();
    return neighbourOf(control.label(), control.place())
        .filter(text -> now.screen().isInside(text, Trait.ROW))
        .stream()
        .map(
            text ->
                new Insert(
                    RecordedActionType.HOVER,
                    "",
                    Optional.of(now.at(text)),
                    "this layout may show it only under the pointer"))
        .filter(this::isUntried);
  }

  private boolean isUntried(Insert way) {
    return !mismatch.insertedActions().contains(way.describe(mismatch.now()));
  }

  private boolean isAMenuOfThisLayout(LiveControl control) {
    ReplayScreen now = mismatch.now();
    // An entry of a menu that was tried may have such a name too, and may do anything.
    boolean isAnEntry =
        now.screen().hasText(control.holder())
            && mismatch.inserted().stream()
                .limit(1)
                .anyMatch(first -> !hasText(first.screen(), control.label()));
    boolean isNamedAMenu =
        !isAnEntry
            && (StepPurpose.isAMenu(control.meaning()) || StepPurpose.isAMenu(control.icon()));
    boolean isOfThisSize = now.isResponsive(control);
    boolean expands = control.declares() == DeclaredFunction.EXPANDS;
    boolean leavesThePage = !now.linkOf(control).isEmpty() && !now.linkOf(control).contains("#");
    // A button that only a narrow screen shows, and that has no words, seldom does more than open
    // something.
    boolean isALayoutsIcon =
        isOfThisSize
            && control.role() == Role.BUTTON
            && !now.screen().hasText(control.holder())
            && !changesData(control.meaning())
            && mismatch.wanted().isWiderThan(now.snapshot());
    return !control.holdsAValue()
        && !leavesThePage
        && control.declares() != DeclaredFunction.SUBMITS
        && !hasText(mismatch.wanted().page(), control.label())
        && (isNamedAMenu || (expands && isOfThisSize) || isALayoutsIcon);
  }

  /**
   * The target's text that stood nearest before the given one in the recording, or that names its
   * row.
   */
  private Optional<Element> neighbourOf(String text, int place) {
    RecordedControl control = mismatch.step().control();
    List<String> recorded = mismatch.wanted().front();
    int[] places =
        IntStream.range(0, recorded.size()).filter(at -> recorded.get(at).equals(text)).toArray();
    List<String> neighbours =
        new ArrayList<>(
            places.length == 0
                ? List.of()
                : recorded.subList(0, places[Math.min(place, places.length) - 1]));
    Collections.reverse(neighbours);
    if (!mismatch.done() && (places.length == 0 || control.twins() > 1)) {
      neighbours.addAll(0, control.context());
    }
    Map<String, List<TextPassage>> shown =
        TextPassage.in(mismatch.now().screen().elements()).stream()
            .collect(groupingBy(TextPassage::text));
    return neighbours.stream()
        .map(neighbour -> shown.getOrDefault(neighbour, List.of()))
        .filter(passages -> passages.stream().map(this::rowOf).distinct().count() == 1)
        .findFirst()
        .map(passages -> passages.get(0).first());
  }

  private Element rowOf(TextPassage passage) {
    return mismatch
        .now()
        .screen()
        .closest(passage.first(), e -> e.is(Trait.ROW))
        .orElse(passage.first());
  }
}
