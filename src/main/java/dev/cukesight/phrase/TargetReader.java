package dev.cukesight.phrase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives the phrasebook's targets, labels and scopes their meaning, in any language.
 *
 * @param outer a scope that stands before the verb
 */
record TargetReader(ChartParser chart, Optional<PreviousTarget> mention, Optional<Scope> outer) {
  TargetReader inside(Optional<MatchedPhrase> scope) {
    return scope.isEmpty()
        ? this
        : new TargetReader(chart, mention, Optional.of(scope(scope.get())));
  }

  TargetReader after(Instruction instruction) {
    return new TargetReader(chart, PreviousTarget.after(instruction, mention), outer);
  }

  /** The target in a slot of a step, with any scope that stands elsewhere in the sentence. */
  Target in(MatchedPhrase step, String slot) {
    return target(step.part(slot)).within(scopeOf(step));
  }

  Optional<Target> optional(MatchedPhrase step, String slot) {
    return step.has(slot) ? Optional.of(in(step, slot)) : scopeOf(step).map(Scope::place);
  }

  /** In "the Email and SMS checkboxes of the dialog", the last item's kind and scope serve all. */
  List<Target> listed(MatchedPhrase step) {
    return listed(step, "targets").stream().map(each -> each.within(scopeOf(step))).toList();
  }

  List<Target> listed(MatchedPhrase step, String slot) {
    List<Target> targets = step.part(slot).listed("target").stream().map(this::target).toList();
    Target last = targets.get(targets.size() - 1);
    ElementKind shared =
        last.noun() == ElementKind.ANY && !targets.get(0).label().isEmpty()
            ? targets.get(0).noun()
            : last.noun();
    return targets.stream()
        .map(each -> each.noun() == ElementKind.ANY ? each.with(shared) : each)
        .map(each -> each.scope().isEmpty() ? each.within(last.scope()) : each)
        .toList();
  }

  Optional<Scope> scopeOf(MatchedPhrase step) {
    return step.optional("scope")
        .map(this::scope)
        .map(own -> new Scope(own.relation(), own.place().within(outer)))
        .filter(TargetReader::narrows)
        .or(() -> outer.filter(TargetReader::narrows));
  }

  Target target(MatchedPhrase phrase) {
    if (phrase.is("described")) {
      return described(phrase);
    }
    if (phrase.is("cell")) {
      List<Target> lines =
          Stream.of("row", "column")
              .map(slot -> target(phrase.part(slot)))
              .sorted(Comparator.comparing(Target::noun))
              .toList();
      NotUnderstood.unless(
          lines.get(0).noun() == ElementKind.COLUMN && lines.get(1).noun() == ElementKind.ROW);
      return lines
          .get(0)
          .within(Optional.of(Scope.in(lines.get(1))))
          .within(phrase.optional("scope").map(this::scope));
    }
    if (phrase.is("previous")
        && phrase.optional("noun").filter(noun -> noun.is("page")).isPresent()) {
      return Target.any(ElementKind.PAGE);
    }
    if (phrase.is("previous")) {
      return mention
          .orElseThrow(NotUnderstood::new)
          .as(
              phrase
                  .optional("noun")
                  .map(noun -> noun.as(ElementKind.class))
                  .orElse(ElementKind.ANY));
    }
    MatchedPhrase head = phrase.part("head");
    ElementKind noun =
        head.optional("noun")
            .map(word -> word.as(ElementKind.class))
            .orElse(head.is("icon") ? ElementKind.ICON : ElementKind.ANY);
    Label label = head.optional("label").map(this::label).orElse(Label.NONE);
    // "The editor" and "the search bar" are not just any field.
    if (label.isEmpty() && noun == ElementKind.FIELD) {
      String kind = chart.nameOf("kind-of-field", head.part("noun").from(), head.part("noun").to());
      label = kind.isEmpty() ? label : new Label(kind, Label.Style.WORDS);
    }
    if (head.is("containing") && label.isQuoted()) {
      label = new Label(label.text(), Label.Style.FRAGMENT);
    }
    int ordinal =
        phrase
            .optional("ordinal")
            .or(() -> head.optional("ordinal"))
            .map(MatchedPhrase::number)
            .orElse(0);
    if (ordinal == 0
        && (noun == ElementKind.ROW || noun == ElementKind.COLUMN)
        && !label.isQuoted()
        && label.text().matches("[1-9]\\d?")) {
      ordinal = Integer.parseInt(label.text());
      label = Label.NONE;
    }
    if (noun == ElementKind.PAGE && ordinal > 0 && label.isEmpty()) {
      label = new Label(String.valueOf(ordinal), Label.Style.NAME);
      ordinal = 0;
    }
    // "Product cards" are cards.
    if (noun.isEntry()
        && label.style() == Label.Style.WORDS
        && head.optional("label")
            .filter(
                word ->
                    chart.tokens().isUnspaced(word.to() - 1) || !label(word).text().contains(" "))
            .filter(word -> chart.nameOf("noun", word.from(), word.to()).equals("item"))
            .isPresent()) {
      label = Label.NONE;
    }
    Optional<Scope> ownScope =
        phrase.optional("scope").map(this::scope).filter(TargetReader::narrows);
    Optional<Scope> owner =
        head.has("qualifier")
            ? Optional.of(Scope.among(head.text("qualifier")))
            : head.has("attribute")
                ? Optional.of(
                    Scope.in(Target.of(label(head.part("attribute")), ElementKind.COLUMN)))
                : phrase.is("its")
                    ? Optional.of(
                        new Scope(
                            Scope.Relation.OF, mention.orElseThrow(NotUnderstood::new).target()))
                    : phrase
                        .optional("owner")
                        .map(part -> new Scope(Scope.Relation.OF, target(part)));
    Target target =
        new Target(label, noun, ordinal, Optional.empty(), "", List.of())
            .within(owner)
            .within(ownScope);
    return withOtherReadings(namedByItsOwner(listOfAKind(target, phrase)), phrase, ownScope);
  }

  /** "The list of users" is the users' list, and not a list within each user. */
  private Target listOfAKind(Target target, MatchedPhrase phrase) {
    return phrase
        .optional("scope")
        .filter(
            scope ->
                target.noun() == ElementKind.LIST
                    && target.label().isEmpty()
                    && scope.is("of")
                    && target
                        .scope()
                        .filter(kind -> kind.place().isOnlyKind(ElementKind.ITEM))
                        .isPresent())
        .map(
            scope ->
                Target.of(
                    new Label(chart.tokens().word(scope.to() - 1), Label.Style.WORDS),
                    ElementKind.LIST))
        .orElse(target);
  }

  Target described(MatchedPhrase phrase) {
    return new Target(Label.NONE, ElementKind.ANY, 0, Optional.empty(), written(phrase), List.of());
  }

  /** "Bob's row" and "the row for Bob" are "the Bob row". */
  private static Target namedByItsOwner(Target target) {
    boolean nameable =
        target.noun().isEntry()
            || target.noun() == ElementKind.DIALOG
            || target.noun() == ElementKind.COLUMN;
    return target
        .scope()
        .filter(
            scope ->
                nameable
                    && target.label().isEmpty()
                    && target.ordinal() == 0
                    && scope.relation() != Scope.Relation.IN)
        .map(Scope::place)
        .filter(
            owner ->
                (owner.noun() == ElementKind.ANY || owner.noun() == ElementKind.ITEM)
                    && !owner.label().isEmpty())
        .map(owner -> owner.with(target.noun()))
        .orElse(target);
  }

  private Target withOtherReadings(Target target, MatchedPhrase phrase, Optional<Scope> ownScope) {
    MatchedPhrase head = phrase.part("head");
    List<Target> readings = new ArrayList<>();
    int start = pastArticle(phrase.from());
    boolean scopeFollows =
        phrase.optional("scope").filter(scope -> scope.from() >= head.to()).isPresent();
    if (scopeFollows) {
      readings.addAll(reading(start, phrase.to(), ElementKind.ANY, Optional.empty()));
    } else if (ownScope.isPresent()) {
      readings.addAll(reading(start, head.to(), ElementKind.ANY, Optional.empty()));
      start = pastArticle(phrase.part("scope").to());
    }
    if (!((target.noun().isControl() || target.noun() == ElementKind.DIALOG)
        && target.label().isEmpty()
        && target.ordinal() == 0)) {
      readings.addAll(reading(start, head.to(), ElementKind.ANY, ownScope));
    }
    Optional<MatchedPhrase> nounLast =
        head.optional("noun").filter(noun -> head.has("label") && noun.to() == head.to());
    if (nounLast.isPresent()) {
      readings.addAll(reading(start, nounLast.get().from(), target.noun(), ownScope));
    }
    readings.removeIf(other -> other.label().text().equals(target.label().text()));
    // "The shipping City" is the City under Shipping.
    head.optional("noun")
        .filter(
            noun ->
                noun.is("item")
                    && noun.to() < head.to()
                    && target.label().style() == Label.Style.NAME
                    && target.scope().isEmpty()
                    && head.is("named"))
        .ifPresent(
            noun ->
                readings.add(
                    Target.of(target.label(), ElementKind.FIELD)
                        .within(Optional.of(Scope.among(chart.tokens().word(noun.to() - 1))))));
    Label.Style style = target.label().style();
    boolean describes =
        target.noun() == ElementKind.ICON
            || style == Label.Style.WORDS
            || (style == Label.Style.PHRASE
                && target.noun() == ElementKind.ANY
                && pastArticle(phrase.from()) > phrase.from())
            || (target.label().isEmpty() && !target.noun().isInput() && target.ordinal() == 0)
            || target
                .scope()
                .filter(scope -> scope.place().label().style() == Label.Style.WORDS)
                .isPresent();
    return new Target(
        target.label(),
        target.noun(),
        target.ordinal(),
        target.scope(),
        describes && !target.isOnlyKind(target.noun()) ? written(phrase) : "",
        readings);
  }

  private List<Target> reading(int from, int to, ElementKind noun, Optional<Scope> scope) {
    int end = withAfterthoughts(to);
    return from >= end || !chart.tokens().literalsIn(from, end).isEmpty()
        ? List.of()
        : List.of(
            Target.of(new Label(chart.tokens().written(from, end), Label.Style.WORDS), noun)
                .within(scope));
  }

  Label label(MatchedPhrase label) {
    Optional<MatchedPhrase> bare = label.optional("bare");
    if (bare.isEmpty()) {
      return Label.quoted(label.text());
    }
    SentenceTokens tokens = chart.tokens();
    int to = bare.get().to();
    int from = !bare.get().is("bare") ? pastArticle(bare.get().from()) : bare.get().from();
    Label.Style style =
        IntStream.range(from, to).allMatch(tokens::isProper)
            ? Label.Style.NAME
            : tokens.isProper(from) && IntStream.range(from, to).noneMatch(tokens::isUnspaced)
                ? Label.Style.PHRASE
                : Label.Style.WORDS;
    return new Label(tokens.written(from, to), style);
  }

  /** A text to type keeps its last word, even if that is a filler. */
  String typed(MatchedPhrase value) {
    return value
        .optional("bare")
        .map(bare -> chart.tokens().written(bare.from(), withAfterthoughts(bare.to())))
        .orElseGet(value::text);
  }

  boolean hasArticle(MatchedPhrase phrase) {
    return pastArticle(phrase.from()) > phrase.from();
  }

  private Scope scope(MatchedPhrase scope) {
    Target place = target(scope.part("target"));
    boolean holds =
        scope.is("of")
            && place.noun().isRegion()
            && place.noun() != ElementKind.ITEM
            && place.noun() != ElementKind.PAGE;
    return new Scope(holds ? Scope.Relation.IN : scope.as(Scope.Relation.class), place);
  }

  /** "On the page" is anywhere. */
  private static boolean narrows(Scope scope) {
    return !scope.place().isOnlyKind(ElementKind.PAGE);
  }

  private int pastArticle(int at) {
    return chart.is("article", at) ? pastArticle(at + 1) : at;
  }

  private int withAfterthoughts(int end) {
    return chart.is("afterthought", end) ? end + 1 : end;
  }

  /** For a model, which does not know the step before. */
  private String written(MatchedPhrase phrase) {
    boolean refersBack =
        IntStream.range(phrase.from(), phrase.to()).anyMatch(at -> chart.is("back-reference", at));
    return chart.tokens().written(phrase.from(), phrase.to())
        + mention
            .filter(last -> refersBack)
            .map(
                last ->
                    " (the step before named " + last.target().describe().replace("\"", "") + ")")
            .orElse("");
  }

  /** The values that a check names. */
  List<Label> values(MatchedPhrase step) {
    return step
        .optional("values")
        .map(values -> values.listed("label"))
        .orElseGet(() -> step.all("value"))
        .stream()
        .map(this::label)
        .toList();
  }
}
