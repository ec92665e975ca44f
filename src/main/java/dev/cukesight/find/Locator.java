package dev.cukesight.find;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.LocatorResult.Missing;
import dev.cukesight.language.Lexicon;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Finds the element that a step names, or says that there are several or none. */
@API(status = INTERNAL)
public final class Locator {
  private static final Pattern SAYS_SELECTED = Lexicon.of("labels").pattern("selected");

  private final Target target;
  private final ScreenIndex index;
  private final Screen screen;

  public Locator(Target target, ScreenIndex index) {
    this.target = target;
    this.index = index;
    this.screen = index.screen();
  }

  public LocatorResult toClick() {
    return locate(RankedCandidates::toClick, SelectorFinder::toClick, true);
  }

  /** With no label, the field that has the focus, or else the only field. */
  public LocatorResult toTypeInto() {
    return locate(
        candidates -> candidates.inputs().toTypeInto(),
        selected -> selected.inputs(InputControl::takesText),
        true);
  }

  public LocatorResult toTick() {
    return locate(
        candidates -> candidates.inputs().toTick(),
        selected -> selected.inputs(InputControl::isToggle),
        true);
  }

  /** A field, dropdown, slider or checkbox. */
  public LocatorResult toFill() {
    return locate(
        candidates -> candidates.inputs().toFill(),
        selected -> selected.inputs(input -> true),
        true);
  }

  /** An element of any kind, even if it is dimmed behind a dialog. */
  public LocatorResult toInspect() {
    return locate(RankedCandidates::toInspect, SelectorFinder::toInspect, false);
  }

  /**
   * Whether elements were found by their position. In "the last name field" they were not, if a
   * field is called "Last name".
   */
  public boolean usedOrdinal(List<Element> found) {
    Stream<LocatorResult> withoutOrdinal =
        target.asOneLabel().stream()
            .filter(reading -> !reading.hasOrdinal())
            .map(reading -> choose(reading, candidates(reading, true).toInspect(), false));
    return target.hasOrdinal()
        && (found.isEmpty()
            || withoutOrdinal.noneMatch(result -> result.elements().containsAll(found)));
  }

  private LocatorResult locate(
      Function<RankedCandidates, Ranks<Element>> ranking,
      Function<SelectorFinder, List<Element>> selection,
      boolean toAct) {
    if (target.label().isASelector()) {
      return bySelector(selection, toAct);
    }
    LocatorResult byLabel = byLabel(ranking, toAct);
    if (!(byLabel instanceof Missing) || target.label().selector().isEmpty()) {
      return byLabel;
    }
    LocatorResult selected = bySelector(selection, toAct);
    return selected instanceof Missing ? byLabel : selected;
  }

  private LocatorResult bySelector(
      Function<SelectorFinder, List<Element>> selection, boolean toAct) {
    SelectorFinder finder = new SelectorFinder(target, index);
    List<Element> matches = selection.apply(finder);
    Actionability actionability = index.actionability();
    List<Element> usable =
        toAct
            ? actionability.actionableAmong(matches)
            : matches.stream().filter(actionability::isVisible).toList();
    String absence;
    if (!usable.isEmpty()) {
      absence = "there are only " + usable.size();
    } else if (!matches.isEmpty()) {
      absence = "it is there, but something lies over it";
    } else {
      absence = finder.all().isEmpty() ? "nothing that shows matches it" : "it is no such input";
    }
    return LocatorResult.among(target.pick(usable), absence);
  }

  private LocatorResult byLabel(Function<RankedCandidates, Ranks<Element>> ranking, boolean toAct) {
    Label label = target.label();
    if (label.style() == Label.Style.POINTED) {
      return LocatorResult.among(screen.byId(label.text()).stream().toList(), "it left the screen");
    }
    for (Target reading : target.asOneLabel()) {
      LocatorResult result = choose(reading, ranking.apply(candidates(reading, true)), toAct);
      if (!(result instanceof Missing)) {
        return result;
      }
    }
    LocatorResult result = choose(target, ranking.apply(candidates(target, false)), toAct);
    if (!(result instanceof Missing)) {
      return result;
    }
    for (Target split : splitReadings()) {
      LocatorResult within = choose(split, ranking.apply(candidates(split, true)), toAct);
      if (within.elements().stream().anyMatch(e -> screen.isInside(e, Element::isClickable))) {
        return within;
      }
    }
    if (target.noun() != ElementKind.ANY
        && !label.isQuoted()
        && SAYS_SELECTED.matcher(Words.normalise(label.text())).matches()) {
      Target any = target.with(Label.NONE);
      return choose(any, ranking.apply(candidates(any, false)).narrow(this::selectedAmong), toAct);
    }
    return result;
  }

  private RankedCandidates candidates(Target wanted, boolean wholeLabelsOnly) {
    return new RankedCandidates(wanted, index, wholeLabelsOnly);
  }

  private List<Element> selectedAmong(List<Element> elements) {
    return elements.stream().filter(e -> index.states().isSelected(e) == Truth.TRUE).toList();
  }

  /** Readings in which a part of the label names the place to look in. */
  private List<Target> splitReadings() {
    Label label = target.label();
    ElementKind noun = target.noun();
    List<String> words = List.of(StringUtils.split(label.text()));
    List<Target> readings = new ArrayList<>();
    if (noun.isInput() && target.scope().isPresent() && !words.isEmpty()) {
      // In a table, a control is named by its column's heading.
      readings.add(
          within(
              target.with(Label.NONE).unscoped(), Scope.in(Target.of(label, ElementKind.COLUMN))));
    }
    if (label.isQuoted() || words.size() < 2) {
      return readings;
    }
    int last = words.size() - 1;
    if (label.style() == Label.Style.PHRASE
        && StringUtils.isAllLowerCase(words.get(last))
        && (!target.description().isEmpty() || noun != ElementKind.ANY)) {
      // "The Theatre layout" is Theatre, among layouts.
      Label name = new Label(String.join(" ", words.subList(0, last)), Label.Style.PHRASE);
      readings.add(within(Target.of(name, noun), Scope.among(words.get(last))));
    }
    for (int at = 1; at <= last && noun.isControl(); at++) {
      // "The billing Street field" is the Street field under Billing.
      Label place = new Label(String.join(" ", words.subList(0, at)), Label.Style.WORDS);
      Label name = new Label(String.join(" ", words.subList(at, last + 1)), Label.Style.WORDS);
      Target control = Target.of(name, noun).withOrdinal(target.ordinal());
      readings.add(within(control, Scope.in(Target.of(place, ElementKind.SECTION))));
      readings.add(within(control, Scope.in(Target.of(place, ElementKind.ROW))));
    }
    return readings;
  }

  private Target within(Target inner, Scope scope) {
    return inner.within(Optional.of(scope)).within(target.scope());
  }

  /** Takes the first rank with an actionable candidate or, to inspect, a visible one. */
  private LocatorResult choose(Target wanted, Ranks<Element> ranks, boolean toAct) {
    Actionability actionability = index.actionability();
    List<Element> candidates =
        ranks
            .narrow(toAct ? actionability::actionableAmong : actionability::actionableOrElseVisible)
            .best();
    if (candidates.isEmpty()) {
      return new Missing(
          ranks.best().isEmpty() ? whatIsThere(wanted) : "it is there, but something lies over it");
    }
    if (wanted.ordinal() == 0
        && candidates.stream().noneMatch(new MatchCertainty(wanted, index)::isCertain)) {
      String names =
          candidates.stream()
              .limit(3)
              .map(new ElementNamer(index)::describe)
              .collect(joining(" or "));
      return new Missing("it may be " + names + ", but nothing is called just that");
    }
    // A region's ordinal has been applied already, as a region may be a scope too.
    if (wanted.ordinal() != 0 && !(wanted.noun().isRegion() && wanted.noun() != ElementKind.PAGE)) {
      List<Element> inOrder = candidates.stream().sorted(ScreenIndex.READING_ORDER).toList();
      return LocatorResult.among(wanted.pick(inOrder), "there are only " + inOrder.size());
    }
    if (toAct && candidates.get(0).role() != Role.FIELD) {
      // Visible words come before a name that only a screen reader would say.
      candidates =
          Ranks.preferring(
              candidates, e -> LabelMatcher.matchesWhole(wanted.label(), screen.textOf(e)));
    }
    if (wanted.label().text().endsWith(":")) {
      // Of "Search" and "Search:", a step that writes the colon means the second.
      candidates = Ranks.preferring(candidates, e -> e.name().endsWith(":"));
    }
    return LocatorResult.among(toAct ? new TieBreaker(index).narrowed(candidates) : candidates, "");
  }

  /** Says what the screen has in place of the target. Other readings need no message. */
  private String whatIsThere(Target wanted) {
    if (!wanted.equals(target)) {
      return "";
    }
    List<Element> inScope = index.elementsIn(target.scope());
    if (inScope.isEmpty() && target.scope().isPresent()) {
      return index.describeAbsence(target.scope().get());
    }
    Stream<Element> controls =
        inScope.stream().filter(e -> e.isClickable() && !target.noun().isInput());
    List<String> labels =
        Stream.concat(
                controls.map(screen::labelOf),
                index.inputs().among(inScope).map(InputControl::label))
            .filter(text -> !text.isEmpty() && text.length() < 80)
            .toList();
    List<TextPassage> texts = TextPassage.in(inScope);
    if (labels.isEmpty() && target.scope().isPresent() && !texts.isEmpty()) {
      return "nothing of that kind is there, only "
          + quoteAFew(texts.stream().map(TextPassage::text));
    }
    if (labels.isEmpty() || target.label().isEmpty()) {
      return "nothing of that kind is there";
    }
    String label = target.label().text();
    Stream<String> containing = labels.stream().filter(text -> Words.contains(text, label));
    return "the nearest labels are "
        + quoteAFew(
            Stream.concat(containing, EditDistance.nearest(label, labels, 3).stream()).distinct());
  }

  private static String quoteAFew(Stream<String> texts) {
    return texts.limit(3).map(Words::quote).collect(joining(", "));
  }
}
