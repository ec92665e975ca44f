package dev.cukesight.locate;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Nearest;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the element that a step names. Labels match whole: "Buy milk" is not "Buy milk powder". */
@API(status = INTERNAL)
public final class Locator {
  private final Screen screen;
  private final Target target;
  private final String label;
  private final List<Element> inScope;

  public Locator(Target target, Screen screen) {
    this.screen = screen;
    this.target = target;
    this.label = Words.label(target.label());
    this.inScope = Scopes.elementsIn(target.scope(), screen);
  }

  public Located toClick() {
    Optional<Role> onlyOfItsKind =
        target.role().filter(role -> label.isEmpty() || role == Role.FIELD || role == Role.TOGGLE);
    if (onlyOfItsKind.isPresent()) {
      return toInput(onlyOfItsKind.get());
    }
    List<Element> named =
        innermost(inScope.stream().filter(e -> e.isClickable() && answersToLabel(e)).toList());
    boolean labelsAnInput =
        named.stream().anyMatch(e -> e.role() == Role.TOGGLE || e.role() == Role.FIELD);
    List<Element> controls =
        named.stream()
            .filter(e -> e.role() != Role.FIELD && (e.role().isControl() || !labelsAnInput))
            .toList();
    List<Element> texts = textsWithLabel();
    List<Element> clickableTexts =
        texts.stream()
            .filter(
                run ->
                    screen.lineage(run).anyMatch(Element::isClickable)
                        && named.stream().noneMatch(e -> screen.holds(e, run)))
            .toList();
    return choose(
        List.of(
            controls.stream().filter(e -> target.role().equals(Optional.of(e.role()))).toList(),
            Stream.concat(controls.stream(), clickableTexts.stream()).toList(),
            named.stream().filter(e -> e.role() == Role.FIELD).toList(),
            named.isEmpty() && target.role().isEmpty() ? texts : List.of()),
        Element::isClickable);
  }

  /** With no label, the field that has the focus, or else the only one. */
  public Located toTypeInto() {
    return toInput(Role.FIELD);
  }

  public Located toTick() {
    return toInput(Role.TOGGLE);
  }

  public Located toChooseFrom() {
    Located chooser = toInput(Role.CHOOSER);
    return chooser instanceof Located.Missing ? toClick() : chooser;
  }

  private Located toInput(Role role) {
    List<Element> all = inScope.stream().filter(e -> e.role() == role).toList();
    if (label.isEmpty()) {
      boolean typing = role == Role.FIELD && target.ordinal() == 0;
      return choose(
          List.of(all.stream().filter(e -> typing && e.is(Trait.FOCUSED)).toList(), all),
          all::contains);
    }
    List<Element> named = all.stream().filter(this::answersToLabel).toList();
    List<Element> beside =
        named.isEmpty()
            ? textsWithLabel().stream().flatMap(run -> inputsBeside(run, role)).distinct().toList()
            : List.of();
    return choose(List.of(named, beside), e -> e.role() == role);
  }

  /** A checkbox may stand on either side of its text, so it goes by the row. */
  private Stream<Element> inputsBeside(Element text, Role role) {
    return role == Role.TOGGLE
        ? inScope.stream()
            .filter(
                e ->
                    e.role() == role
                        && e.box().sharesLineWith(text.box())
                        && screen.lineage(text).limit(4).anyMatch(holder -> screen.holds(holder, e))
                        && screen.labelOf(e).isEmpty())
        : inputAfter(text, role).stream();
  }

  /** Takes the first rank that has a candidate within reach. */
  private Located choose(List<List<Element>> ranks, Predicate<Element> alternative) {
    Reach reach = new Reach(screen);
    for (List<Element> rank : ranks) {
      List<Element> reachable = reach.among(rank);
      // Words that a person can read come before a name that only a screen reader would say.
      List<Element> worded = reachable.stream().filter(e -> isLabel(screen.textOf(e))).toList();
      List<Element> candidates =
          worded.isEmpty() || reachable.get(0).role() == Role.FIELD ? reachable : worded;
      if (!candidates.isEmpty() && target.ordinal() != 0) {
        int index = target.ordinal() < 0 ? reachable.size() - 1 : target.ordinal() - 1;
        return index < reachable.size()
            ? new Located.Found(
                reachable.stream()
                    .sorted(Comparator.comparingInt(Element::index))
                    .toList()
                    .get(index))
            : new Located.Missing("there are only " + reachable.size());
      }
      if (!candidates.isEmpty()) {
        return candidates.size() == 1
            ? new Located.Found(candidates.get(0))
            : new Located.Tie(candidates);
      }
    }
    if (ranks.stream().anyMatch(rank -> !rank.isEmpty())) {
      return new Located.Missing("it is there, but something lies over it");
    }
    if (inScope.isEmpty() && !target.scope().equals(Scope.ANYWHERE)) {
      return new Located.Missing(target.scope().describeAbsence());
    }
    List<String> labels =
        inScope.stream()
            .filter(alternative)
            .map(screen::labelOf)
            .filter(text -> !text.isEmpty() && text.length() < 80)
            .toList();
    return new Located.Missing(
        labels.isEmpty()
            ? "nothing of that kind is there"
            : "the nearest labels are "
                + Nearest.to(target.label(), labels, 3).stream()
                    .map(Words::quote)
                    .collect(joining(", ")));
  }

  private boolean answersToLabel(Element element) {
    if (label.isEmpty()) {
      return false;
    }
    String text = element.role() == Role.FIELD ? "" : screen.textOf(element);
    return isLabel(element.name())
        || isLabel(text)
        || (text.isEmpty()
            && screen.subtree(element).stream()
                .anyMatch(e -> isLabel(e.is(Trait.PLACEHOLDER) ? e.text() : e.name())));
  }

  /** Passages that are the label, and runs that are the label beside nothing but a count. */
  private List<Element> textsWithLabel() {
    return Passage.in(inScope).stream()
        .filter(
            passage -> screen.lineage(passage.runs().get(0)).noneMatch(e -> e.role() == Role.FIELD))
        .flatMap(
            passage -> {
              List<Element> worded =
                  passage.runs().stream()
                      .filter(run -> run.text().codePoints().anyMatch(Character::isLetter))
                      .toList();
              boolean besideCount =
                  worded.size() == 1
                      && isLabel(worded.get(0).text())
                      && passage.runs().stream()
                              .filter(run -> run.parent() == worded.get(0).parent())
                              .count()
                          == 1;
              return isLabel(passage.text())
                  ? passage.runs().stream().limit(1)
                  : besideCount ? worded.stream() : Stream.empty();
            })
        .toList();
  }

  /** The field that follows a text directly, on its line or just under it. */
  private Optional<Element> inputAfter(Element text, Role role) {
    return screen.elements().stream()
        .skip(text.index())
        .filter(e -> e.role() == role || (e.role() == Role.TEXT && e.passage() != text.passage()))
        .findFirst()
        .filter(e -> e.role() == role)
        .filter(
            field ->
                field.box().sharesLineWith(text.box())
                    || Math.abs(field.box().y() - text.box().bottom()) < 2 * text.box().height());
  }

  private boolean isLabel(String text) {
    return !text.isEmpty() && Words.label(text).equals(label);
  }

  /** In reading order, an element that holds another match is followed directly by one. */
  private List<Element> innermost(List<Element> matches) {
    return IntStream.range(0, matches.size())
        .filter(i -> i + 1 == matches.size() || !screen.holds(matches.get(i), matches.get(i + 1)))
        .mapToObj(matches::get)
        .toList();
  }
}
