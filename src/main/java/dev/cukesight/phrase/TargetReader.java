package dev.cukesight.phrase;

import static dev.cukesight.phrase.ElementKind.ANY;
import static dev.cukesight.phrase.ElementKind.COLUMN;
import static dev.cukesight.phrase.ElementKind.FIELD;
import static dev.cukesight.phrase.ElementKind.ITEM;
import static dev.cukesight.phrase.ElementKind.PAGE;
import static dev.cukesight.phrase.ElementKind.ROW;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Gives the phrasebook's targets, labels and scopes their meaning, in any language.
 *
 * @param mention what "it" stands for; asked only when the words refer back
 * @param outer a scope that stands before the verb
 */
record TargetReader(
    ChartParser chart, Supplier<Optional<PreviousTarget>> mention, Optional<Scope> outer) {
  TargetReader inside(Optional<MatchedPhrase> scope) {
    return scope.isEmpty() ? this : new TargetReader(chart, mention, scope.map(this::scope));
  }

  TargetReader after(Instruction instruction) {
    return new TargetReader(chart, () -> PreviousTarget.after(instruction, mention.get()), outer);
  }

  /** The target in a slot of a step, with any scope that stands elsewhere in the sentence. */
  Target in(MatchedPhrase step, String slot) {
    return target(step.part(slot)).within(scopeOf(step));
  }

  Optional<Target> optional(MatchedPhrase step, String slot) {
    return step.has(slot) ? Optional.of(in(step, slot)) : scopeOf(step).map(Scope::place);
  }

  List<Target> listed(MatchedPhrase step) {
    return listed(step, "targets").stream().map(each -> each.within(scopeOf(step))).toList();
  }

  /** In "the Email and SMS checkboxes of the dialog", the last item's kind and scope serve all. */
  List<Target> listed(MatchedPhrase step, String slot) {
    List<Target> targets = step.part(slot).listed("target").stream().map(this::target).toList();
    Target first = targets.get(0);
    Target last = targets.get(targets.size() - 1);
    ElementKind shared = last.is(ANY) && !first.label().isEmpty() ? first.noun() : last.noun();
    return targets.stream()
        .map(each -> each.is(ANY) ? each.with(shared) : each)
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
    return switch (phrase.name()) {
      case "described" -> described(phrase);
      case "cell" -> cell(phrase);
      case "previous" -> previous(kindIn(phrase).orElse(ANY));
      default -> named(phrase);
    };
  }

  Target described(MatchedPhrase phrase) {
    return Target.any(ANY).describedAs(written(phrase), List.of());
  }

  Label label(MatchedPhrase phrase) {
    MatchedPhrase bare = phrase.optional("bare").orElse(null);
    if (bare == null) {
      return Label.quoted(phrase.text());
    }
    SentenceTokens tokens = chart.tokens();
    int from = bare.is("bare") ? bare.from() : pastArticle(bare.from());
    String text = tokens.written(from, bare.to());
    if (IntStream.range(from, bare.to()).allMatch(tokens::isProper)) {
      return new Label(text, Label.Style.NAME);
    }
    boolean startsAsAName =
        tokens.isProper(from) && IntStream.range(from, bare.to()).noneMatch(tokens::isUnspaced);
    return new Label(text, startsAsAName ? Label.Style.PHRASE : Label.Style.WORDS);
  }

  /** The values that a check names. */
  List<Label> values(MatchedPhrase step) {
    List<MatchedPhrase> values =
        step.has("values") ? step.part("values").listed("label") : step.all("value");
    return values.stream().map(this::label).toList();
  }

  /** A text to type keeps its last word, even if that is a filler. */
  String typed(MatchedPhrase value) {
    return value
        .optional("bare")
        .map(bare -> chart.tokens().written(bare.from(), withAfterthought(bare.to())))
        .orElseGet(value::text);
  }

  boolean hasArticle(MatchedPhrase phrase) {
    return pastArticle(phrase.from()) > phrase.from();
  }

  /** A sentence may name the row and the column in either order. */
  private Target cell(MatchedPhrase phrase) {
    Target first = target(phrase.part("row"));
    Target second = target(phrase.part("column"));
    Target column = first.is(COLUMN) ? first : second;
    Target row = first.is(COLUMN) ? second : first;
    NotUnderstood.unless(column.is(COLUMN) && row.is(ROW));
    return column.in(row).within(phrase.optional("scope").map(this::scope));
  }

  private Target previous(ElementKind kind) {
    return kind == PAGE ? Target.any(PAGE) : mention.get().orElseThrow(NotUnderstood::new).as(kind);
  }

  private Target named(MatchedPhrase phrase) {
    MatchedPhrase head = phrase.part("head");
    Optional<Label> selector = selectorIn(chart, head);
    ElementKind kind =
        selector.isPresent()
            ? ElementKind.ELEMENT
            : kindIn(head).orElse(head.is("icon") ? ElementKind.ICON : ANY);
    Label label = selector.orElseGet(() -> labelIn(head, kind));
    int ordinal =
        phrase
            .optional("ordinal")
            .or(() -> head.optional("ordinal"))
            .map(MatchedPhrase::number)
            .orElse(0);
    // "Row 2" is the second row, and "the second page" is the page called 2.
    if (ordinal == 0
        && kind.isAny(ROW, COLUMN)
        && !label.isQuoted()
        && label.text().matches("[1-9]\\d?")) {
      ordinal = Integer.parseInt(label.text());
      label = Label.NONE;
    } else if (kind == PAGE && ordinal > 0 && label.isEmpty()) {
      label = new Label(String.valueOf(ordinal), Label.Style.NAME);
      ordinal = 0;
    }
    Optional<Scope> scope = phrase.optional("scope").map(this::scope).filter(TargetReader::narrows);
    Target target =
        Target.of(label, kind).withOrdinal(ordinal).within(ownerIn(phrase, head)).within(scope);
    target = namedByItsOwner(listOfAKind(target, phrase));
    String description = mayBeADescription(target, phrase) ? written(phrase) : "";
    return target.describedAs(description, otherReadings(target, phrase, scope));
  }

  /** 'The "#save" element' has a selector, and 'the "Apples" element' a label. */
  static Optional<Label> selectorIn(ChartParser chart, MatchedPhrase head) {
    if (head.is("css") || head.is("test-id")) {
      return Optional.of(
          new Label(head.text("quoted"), head.is("css") ? Label.Style.CSS : Label.Style.TEST_ID));
    }
    return head.optional("label")
        .filter(label -> head.is("named") && label.has("quoted"))
        .filter(label -> chart.is("selector-noun", head.part("noun").to() - 1))
        .map(MatchedPhrase::text)
        .filter(CssSyntax::readsAsASelector)
        .map(css -> new Label(css, Label.Style.CSS));
  }

  private static Optional<ElementKind> kindIn(MatchedPhrase phrase) {
    return phrase.optional("noun").map(noun -> noun.as(ElementKind.class));
  }

  private Label labelIn(MatchedPhrase head, ElementKind kind) {
    Label label = head.optional("label").map(this::label).orElse(Label.NONE);
    // "The editor" and "the search bar" are not just any field.
    if (label.isEmpty() && kind == FIELD) {
      String name = chart.nameOf("kind-of-field", head.part("noun").from(), head.part("noun").to());
      label = name.isEmpty() ? label : Label.words(name);
    }
    if (head.is("containing") && label.isQuoted()) {
      return new Label(label.text(), Label.Style.FRAGMENT);
    }
    // "Product cards" are cards.
    if (kind.isEntry() && label.style() == Label.Style.WORDS) {
      MatchedPhrase words = head.part("label");
      boolean isOneWord = chart.tokens().isUnspaced(words.to() - 1) || !label.text().contains(" ");
      return isOneWord && chart.nameOf("noun", words.from(), words.to()).equals("item")
          ? Label.NONE
          : label;
    }
    return label;
  }

  private Optional<Scope> ownerIn(MatchedPhrase phrase, MatchedPhrase head) {
    if (head.has("qualifier")) {
      return Optional.of(Scope.among(head.text("qualifier")));
    }
    if (head.has("attribute")) {
      return Optional.of(Scope.in(Target.of(label(head.part("attribute")), COLUMN)));
    }
    Optional<Target> owner =
        phrase.is("its")
            ? Optional.of(mention.get().orElseThrow(NotUnderstood::new).target())
            : phrase.optional("owner").map(this::target);
    return owner.map(place -> new Scope(Scope.Relation.OF, place));
  }

  /** "The list of users" is the users' list, and not a list within each user. */
  private Target listOfAKind(Target target, MatchedPhrase phrase) {
    boolean listsItems =
        target.is(ElementKind.LIST)
            && target.label().isEmpty()
            && target.holder().filter(place -> place.isOnlyKind(ITEM)).isPresent();
    return phrase
        .optional("scope")
        .filter(scope -> listsItems && scope.is("of"))
        .map(scope -> Target.of(Label.words(lastWordOf(scope)), ElementKind.LIST))
        .orElse(target);
  }

  /** "Bob's row" and "the row for Bob" are "the Bob row". */
  private static Target namedByItsOwner(Target target) {
    boolean lacksAName =
        target.is(ROW, ITEM, ElementKind.CARD, ElementKind.DIALOG, COLUMN)
            && target.label().isEmpty()
            && target.ordinal() == 0;
    return target
        .scope()
        .filter(scope -> lacksAName && scope.relation() != Scope.Relation.IN)
        .map(Scope::place)
        .filter(owner -> owner.is(ANY, ITEM) && !owner.label().isEmpty())
        .map(owner -> owner.with(target.noun()))
        .orElse(target);
  }

  /** The readings in which more of the words are the label. */
  private List<Target> otherReadings(Target target, MatchedPhrase phrase, Optional<Scope> scope) {
    MatchedPhrase head = phrase.part("head");
    List<Target> readings = new ArrayList<>();
    int start = pastArticle(phrase.from());
    if (phrase.has("scope") && phrase.part("scope").from() >= head.to()) {
      asOneLabel(start, phrase.to(), ANY).ifPresent(readings::add);
    } else if (scope.isPresent()) {
      asOneLabel(start, head.to(), ANY).ifPresent(readings::add);
      start = pastArticle(phrase.part("scope").to());
    }
    boolean isUnnamed = target.label().isEmpty() && target.ordinal() == 0;
    if (!isUnnamed || !(target.noun().isControl() || target.is(ElementKind.DIALOG))) {
      asOneLabel(start, head.to(), ANY).ifPresent(each -> readings.add(each.within(scope)));
    }
    MatchedPhrase noun = head.optional("noun").orElse(null);
    if (noun != null && head.has("label") && noun.to() == head.to()) {
      asOneLabel(start, noun.from(), target.noun())
          .ifPresent(each -> readings.add(each.within(scope)));
    }
    readings.removeIf(other -> other.label().text().equals(target.label().text()));
    // "The shipping City" is the City under Shipping.
    boolean followsAnItem =
        noun != null && noun.is("item") && noun.to() < head.to() && head.is("named");
    if (followsAnItem && target.label().style() == Label.Style.NAME && target.scope().isEmpty()) {
      Scope among = Scope.among(lastWordOf(head.part("noun")));
      readings.add(Target.of(target.label(), FIELD).within(Optional.of(among)));
    }
    return readings;
  }

  private Optional<Target> asOneLabel(int from, int to, ElementKind kind) {
    int end = withAfterthought(to);
    return from >= end || !chart.tokens().literalsIn(from, end).isEmpty()
        ? Optional.empty()
        : Optional.of(Target.of(Label.words(chart.tokens().written(from, end)), kind));
  }

  /** Whether the words may tell a look or a place that only a model can see. */
  private boolean mayBeADescription(Target target, MatchedPhrase phrase) {
    Label.Style style = target.label().style();
    return !target.isOnlyKind(target.noun())
        && (target.is(ElementKind.ICON)
            || style == Label.Style.WORDS
            || (style == Label.Style.PHRASE && target.is(ANY) && hasArticle(phrase))
            || (target.label().isEmpty() && !target.noun().isInput() && target.ordinal() == 0)
            || target.holder().filter(in -> in.label().style() == Label.Style.WORDS).isPresent());
  }

  private Scope scope(MatchedPhrase scope) {
    Target place = target(scope.part("target"));
    // Capybara's steps take what follows "within" as a selector.
    if (chart.is("selector-scope", scope.from())
        && place.is(ANY)
        && place.label().isQuoted()
        && CssSyntax.readsAsASelector(place.label().text())) {
      Label css = new Label(place.label().text(), Label.Style.CSS);
      place = place.with(ElementKind.ELEMENT).with(css);
    }
    boolean holds = scope.is("of") && place.noun().isRegion() && !place.is(ITEM, PAGE);
    return new Scope(holds ? Scope.Relation.IN : scope.as(Scope.Relation.class), place);
  }

  /** "On the page" is anywhere. */
  private static boolean narrows(Scope scope) {
    return !scope.place().isOnlyKind(PAGE);
  }

  private int pastArticle(int at) {
    return chart.is("article", at) ? pastArticle(at + 1) : at;
  }

  private int withAfterthought(int end) {
    return chart.is("afterthought", end) ? end + 1 : end;
  }

  private String lastWordOf(MatchedPhrase phrase) {
    return chart.tokens().word(phrase.to() - 1);
  }

  /** The user's words for a model, which does not know the step before. */
  private String written(MatchedPhrase phrase) {
    String words = chart.tokens().written(phrase.from(), phrase.to());
    if (IntStream.range(phrase.from(), phrase.to()).noneMatch(at -> chart.is("back-reference", at))
        || mention.get().isEmpty()) {
      return words;
    }
    return words
        + " (the step before named "
        + mention.get().orElseThrow().target().describe().replace("\"", "")
        + ")";
  }
}
