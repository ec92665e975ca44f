package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Where on the screen to look. */
@API(status = INTERNAL)
public record Scope(Relation relation, Target place) {
  public enum Relation {
    IN("in"),
    /** In the row, card or section that the place names. */
    OF("for"),
    BESIDE("next to"),
    LEFT_OF("to the left of"),
    RIGHT_OF("to the right of"),
    ABOVE("above"),
    BELOW("under"),
    /** The place names a category, as "layout" does in: the "Theatre" layout. */
    AMONG("among");

    private final String word;

    Relation(String word) {
      this.word = word;
    }
  }

  public static Scope in(Target place) {
    return new Scope(Relation.IN, place);
  }

  public static Scope among(String kind) {
    return new Scope(Relation.AMONG, Target.of(Label.words(kind), ElementKind.ANY));
  }

  /** The words that follow a label in a message, with a leading space; empty when there is none. */
  static String describe(Optional<Scope> scope) {
    return scope.map(where -> " " + where.relation.word + " " + where.place.describe()).orElse("");
  }

  /** The part of the screen that the scope names. */
  public Target asRegion() {
    if (relation == Relation.IN || relation == Relation.OF) {
      return place;
    }
    Target section = Target.any(ElementKind.SECTION).within(Optional.of(this));
    return section.describedAs("what is" + describe(Optional.of(this)), List.of());
  }

  public String describeAbsence() {
    return "there is no " + place.describe().replaceFirst("^the ", "");
  }
}
