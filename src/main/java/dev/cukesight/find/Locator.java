package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EditDistance;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds the element that a step names, or says that there are several or none. */
@API(status = INTERNAL)
public final class Locator {

  private static final Pattern SAYS_SELECTED =
      Pattern.compile("active|selected|current|checked|ticked|当前|选中|已选");

  private final Target target;
  private final ScreenIndex screenIndex;

  public Locator(Target target, Screen screen) {
    this(target, new ScreenIndex(screen));
  }

  public Locator(Target target, ScreenIndex screenIndex) {
    this.target = target;
    this.screenIndex = screenIndex;
  }

  public LocatorResult toClick() {
    return one(RankedCandidates::toClick, true);
  }

  /** With no label, the field that has the focus, or else the only one. */
  public LocatorResult toTypeInto() {
    return one(candidates -> candidates.ofInputs().toTypeInto(), true);
  }

  public LocatorResult toTick() {
    return one(candidates -> candidates.ofInputs().toTick(), true);
  }

  /** A field, dropdown, slider or checkbox. */
  public LocatorResult toFill() {
    return one(candidates -> candidates.ofInputs().toFill(), true);
  }

  /** A thing of any kind, also one that is dimmed behind a dialog. */
  public LocatorResult toInspect() {
    return one(RankedCandidates::toInspect, false);
  }

  /** All that {@link #toInspect} would have to choose from. */
  public List<Element> all() {
    return toInspect().elements();
  }

  private LocatorResult one(
      Function<RankedCandidates, List<List<Element>>> ranks, boolean toTouch) {
    if (target.label().style() == Label.Style.POINTED) {
      return LocatorResult.among(
          screenIndex.screen().byId(target.label().text()).stream().toList(), "it left the screen");
    }
    for (Target reading : target.asOneLabel()) {
      LocatorResult located =
          choose(reading, ranks.apply(new RankedCandidates(reading, screenIndex, true)), toTouch);
      if (!(located instanceof LocatorResult.Missing)) {
        return located;
      }
    }
    LocatorResult located =
        choose(target, ranks.apply(new RankedCandidates(target, screenIndex, false)), toTouch);
    for (Target split : located instanceof LocatorResult.Missing ? splits() : List.<Target>of()) {
      LocatorResult within =
          choose(split, ranks.apply(new RankedCandidates(split, screenIndex, true)), toTouch);
      if (within.elements().stream()
          .anyMatch(e -> screenIndex.screen().lineage(e).anyMatch(Element::isClickable))) {
        return within;
      }
    }
    if (located instanceof LocatorResult.Missing
        && target.noun() != ElementKind.ANY
        && !target.label().isQuoted()
        && SAYS_SELECTED.matcher(Words.normalise(target.label().text())).matches()) {
      Target any = target.with(Label.NONE);
      ElementStateReader states = new ElementStateReader(screenIndex);
      return choose(
          any,
          ranks.apply(new RankedCandidates(any, screenIndex, false)).stream()
              .map(rank -> rank.stream().filter(e -> states.isSelected(e) == Truth.TRUE).toList())
              .toList(),
          toTouch);
    }
    return located;
  }

  /** "The billing Street field" is the Street field under Billing. */
  private List<Target> splits() {
    List<String> words = List.of(StringUtils.split(target.label().text()));
    // In a table, a control goes by its column's heading.
    Stream<Target> inItsColumn =
        Stream.of(
                target
                    .with(Label.NONE)
                    .unscoped()
                    .within(Optional.of(Scope.in(Target.of(target.label(), ElementKind.COLUMN))))
                    .within(target.scope()))
            .filter(
                cell -> target.noun().isInput() && target.scope().isPresent() && !words.isEmpty());
    if (target.label().isQuoted() || words.size() < 2) {
      return inItsColumn.toList();
    }
    // "The Theatre layout" is Theatre, among layouts.
    String last = words.get(words.size() - 1);
    Stream<Target> kindLast =
        target.label().style() == Label.Style.PHRASE
                && StringUtils.isAllLowerCase(last)
                && (!target.description().isEmpty() || target.noun() != ElementKind.ANY)
            ? Stream.of(
                Target.of(
                        new Label(
                            String.join(" ", words.subList(0, words.size() - 1)),
                            Label.Style.PHRASE),
                        target.noun())
                    .within(Optional.of(Scope.among(last)))
                    .within(target.scope()))
            : Stream.empty();
    return Stream.concat(
            Stream.concat(inItsColumn, kindLast),
            IntStream.range(1, target.noun().isControl() ? words.size() : 1)
                .boxed()
                .flatMap(
                    at -> {
                      Function<List<String>, Label> part =
                          some -> new Label(String.join(" ", some), Label.Style.WORDS);
                      Target head =
                          Target.of(part.apply(words.subList(at, words.size())), target.noun())
                              .withOrdinal(target.ordinal());
                      return Stream.of(ElementKind.SECTION, ElementKind.ROW)
                          .map(
                              holder ->
                                  head.within(
                                      Optional.of(
                                          Scope.in(
                                              Target.of(part.apply(words.subList(0, at)), holder)
                                                  .within(target.scope())))));
                    }))
        .toList();
  }

  /** Takes the first rank that has a candidate within reach. */
  private LocatorResult choose(Target wanted, List<List<Element>> ranks, boolean toTouch) {
    for (List<Element> rank : ranks) {
      List<Element> touchable = screenIndex.actionability().actionableAmong(rank);
      List<Element> candidates =
          (toTouch || !touchable.isEmpty()
              ? touchable
              : rank.stream().filter(screenIndex.actionability()::isVisible).toList());
      if (candidates.isEmpty()) {
        continue;
      }

      MatchCertainty certainty = new MatchCertainty(wanted, screenIndex);
      if (wanted.ordinal() == 0 && candidates.stream().noneMatch(certainty::isCertain)) {
        return new LocatorResult.Missing(
            "it may be "
                + candidates.stream().limit(3).map(this::inWords).collect(joining(" or "))
                + ", but nothing is called just that",
            candidates);
      }
      // A region has had its ordinal applied, as it may be a scope too.
      if (wanted.ordinal() != 0
          && !(wanted.noun().isRegion() && wanted.noun() != ElementKind.PAGE)) {
        List<Element> inOrder =
            candidates.stream().sorted(Comparator.comparingInt(Element::index)).toList();
        return LocatorResult.among(wanted.pick(inOrder), "there are only " + inOrder.size());
      }
      // Words that a person can read come before a name that only a screen reader would say.
      List<Element> best =
          !toTouch || candidates.get(0).role() == Role.FIELD
              ? candidates
              : LabelMatcher.firstOf(
                  () ->
                      candidates.stream()
                          .filter(
                              e ->
                                  LabelMatcher.matchesWhole(
                                      wanted.label(), screenIndex.screen().textOf(e)))
                          .toList(),
                  () -> candidates);
      // Of "Search" and "Search:", a step that writes the colon means the second.
      if (wanted.label().text().endsWith(":")) {
        List<Element> alike = best;
        best =
            LabelMatcher.firstOf(
                () -> alike.stream().filter(e -> e.name().endsWith(":")).toList(), () -> alike);
      }
      return LocatorResult.among(toTouch ? new TieBreaker(screenIndex).narrowed(best) : best, "");
    }
    return new LocatorResult.Missing(
        ranks.stream().anyMatch(rank -> !rank.isEmpty())
            ? "it is there, but something lies over it"
            : wanted.equals(target) ? whatIsThere() : "");
  }

  private String inWords(Element element) {
    return new ElementNamer(screenIndex).describe(element);
  }

  private String whatIsThere() {
    List<Element> inScope = screenIndex.scopes().elementsIn(target.scope());
    if (inScope.isEmpty() && target.scope().isPresent()) {
      return target.scope().get().describeAbsence();
    }
    Set<Element> within = new HashSet<>(inScope);
    List<String> labels =
        Stream.concat(
                inScope.stream()
                    .filter(e -> e.isClickable() && !target.noun().isInput())
                    .map(screenIndex.screen()::labelOf),
                screenIndex.inputs().all().stream()
                    .filter(input -> within.contains(input.control()))
                    .map(InputControl::label))
            .filter(text -> !text.isEmpty() && text.length() < 80)
            .toList();
    if (labels.isEmpty() && target.scope().isPresent() && !TextPassage.in(inScope).isEmpty()) {
      return "nothing of that kind is there, only "
          + TextPassage.in(inScope).stream()
              .limit(3)
              .map(passage -> Words.quote(passage.text()))
              .collect(joining(", "));
    }
    return labels.isEmpty() || target.label().isEmpty()
        ? "nothing of that kind is there"
        : "the nearest labels are "
            + Stream.concat(
                    labels.stream().filter(text -> Words.contains(text, target.label().text())),
                    EditDistance.nearest(target.label().text(), labels, 3).stream())
                .distinct()
                .limit(3)
                .map(Words::quote)
                .collect(joining(", "));
  }

  /**
   * Whether these were found by their place among others. "The last name field" is not, where a
   * field is called "Last name".
   */
  public boolean usedOrdinal(List<Element> found) {
    return target.hasOrdinal()
        && (found.isEmpty()
            || target.asOneLabel().stream()
                .filter(reading -> !reading.hasOrdinal())
                .noneMatch(
                    reading ->
                        choose(
                                reading,
                                new RankedCandidates(reading, screenIndex, true).toInspect(),
                                false)
                            .elements()
                            .containsAll(found)));
  }
}
