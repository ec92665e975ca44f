package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * How a step names an element.
 *
 * @param label empty when only a kind is named, as in "the checkbox"
 * @param ordinal which of several, from 1; -1 for the last; 0 when there must be only one
 * @param description the user's own words, when they may describe a look or a place that the tree
 *     cannot tell; otherwise empty
 * @param asOneLabel other readings, in which more of the words are the label: "Terms of Service" is
 *     tried as a label first, and then as the "Terms" of "Service"
 * @param looks in a claim, what tells the element from others of its kind, as "green" does in "a
 *     green toast"
 */
@API(status = INTERNAL)
public record Target(
    Label label,
    ElementKind noun,
    int ordinal,
    Optional<Scope> scope,
    String description,
    List<Target> asOneLabel,
    List<Appearance> looks) {
  Target(
      Label label,
      ElementKind noun,
      int ordinal,
      Optional<Scope> scope,
      String description,
      List<Target> asOneLabel) {
    this(label, noun, ordinal, scope, description, asOneLabel, List.of());
  }

  public static Target of(Label label, ElementKind noun) {
    return new Target(label, noun, 0, Optional.empty(), "", List.of());
  }

  public static Target of(String label, ElementKind noun) {
    return of(Label.quoted(label), noun);
  }

  public static Target any(ElementKind noun) {
    return of(Label.NONE, noun);
  }

  /** A selector keeps its kind, as it says by itself what it matches. */
  public Target with(ElementKind other) {
    if (label.isASelector()) {
      return this;
    }
    return new Target(
        label,
        other,
        ordinal,
        scope,
        description,
        asOneLabel.stream()
            .map(reading -> reading.noun == noun ? reading.with(other) : reading)
            .toList());
  }

  public Target with(Label other) {
    return new Target(other, noun, ordinal, scope, "", List.of());
  }

  Target describedAs(String words, List<Target> readings) {
    return new Target(label, noun, ordinal, scope, words, readings, looks);
  }

  public Target withOrdinal(int other) {
    return new Target(label, noun, other, scope, description, asOneLabel);
  }

  public Target unscoped() {
    return new Target(label, noun, ordinal, Optional.empty(), "", List.of());
  }

  /** Adds a scope around the target's own scopes. */
  public Target within(Optional<Scope> outer) {
    if (outer.isEmpty()) {
      return this;
    }
    Scope whole =
        scope.map(own -> new Scope(own.relation(), own.place().within(outer))).orElse(outer.get());
    return new Target(
        label,
        noun,
        ordinal,
        Optional.of(whole),
        description.isEmpty() ? "" : description + Scope.describe(outer),
        asOneLabel.stream().map(other -> other.within(outer)).toList(),
        looks);
  }

  public Target in(Target place) {
    return within(Optional.of(Scope.in(place)));
  }

  Target with(Appearance look) {
    List<Appearance> all = Stream.concat(looks.stream(), Stream.of(look)).toList();
    return new Target(label, noun, ordinal, scope, description, asOneLabel, all);
  }

  /** The place that the scope names. */
  public Optional<Target> holder() {
    return scope.map(Scope::place);
  }

  /** Whether the target is of any of the kinds. */
  public boolean is(ElementKind... kinds) {
    return noun.isAny(kinds);
  }

  /** The match that the ordinal names, if there are that many. With no ordinal, all matches. */
  public <T> List<T> pick(List<T> inOrder) {
    int index = ordinal < 0 ? inOrder.size() - 1 : ordinal - 1;
    return ordinal == 0 ? inOrder : inOrder.stream().skip(Math.max(0, index)).limit(1).toList();
  }

  /** Whether the target names nothing but this kind. */
  public boolean isOnlyKind(ElementKind kind) {
    return noun == kind && label.isEmpty() && ordinal == 0 && scope.isEmpty();
  }

  /**
   * Whether every name in the target is quoted, a number or a kind. Otherwise the target is loose.
   */
  public boolean isLiteral() {
    return label.isLiteral()
        && (description.isEmpty() || !label.isEmpty() || noun != ElementKind.ANY)
        && scope.map(where -> where.place().isLiteral()).orElse(true);
  }

  /**
   * "The order" and "the customer" are both read as an item, so only the sentence tells them apart.
   */
  public boolean hasAnUnnamedItem() {
    return description.isEmpty()
        && withEnclosingTargets()
            .anyMatch(part -> part.noun == ElementKind.ITEM && part.label.isEmpty());
  }

  /** The target and the places that it is in, from the inside out. */
  public Stream<Target> withEnclosingTargets() {
    return Stream.concat(Stream.of(this), holder().stream().flatMap(Target::withEnclosingTargets));
  }

  /** The quoted texts of the target and its places that must be written on the screen. */
  public List<String> quotations() {
    return withEnclosingTargets()
        .filter(part -> part.noun != ElementKind.ICON)
        .flatMap(
            part ->
                part.label.isEmpty() && part.is(ElementKind.ANY)
                    ? QuotedParts.in(part.description).literals().stream()
                    : Stream.of(part.label).filter(Label::isQuoted).map(Label::text))
        .filter(text -> Words.hasLettersOrDigits(text) && !text.equalsIgnoreCase("x"))
        .distinct()
        .toList();
  }

  /** The same target, once a model has pointed at its element. */
  public Target pointedAt(String elementId) {
    return of(new Label(elementId, Label.Style.POINTED), noun).describedAs(describe(), List.of());
  }

  public String describe() {
    // Ordinary words are left as they are, for a model to read.
    if (!description.isEmpty()) {
      return description;
    }
    String words =
        label.style() == Label.Style.TEST_ID
            ? "element with the test id " + label
            : ((label.isEmpty() ? "" : label + " ") + noun.word()).strip();
    String which = ordinal < 0 ? " (the last)" : " (number " + ordinal + ")";
    return (noun == ElementKind.ANY ? "" : "the ")
        + words
        + (ordinal == 0 ? "" : which)
        + Scope.describe(scope);
  }

  /** Whether the target, or a place that it is in, is named by its position among others. */
  public boolean hasOrdinal() {
    return withEnclosingTargets().anyMatch(part -> part.ordinal != 0);
  }
}
