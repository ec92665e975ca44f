package dev.cukesight.phrase;

import dev.cukesight.phrase.Form.Kind;
import dev.cukesight.phrase.Form.Place;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the forms that measurement can decide: one, or several joined by "and". */
final class FormReader {
  private FormReader() {}

  /** Empty unless every word belongs to a form. */
  static List<Form> read(Chart chart) {
    boolean blank =
        chart.tokens().literalsIn(0, chart.tokens().size()).stream()
            .anyMatch(text -> Words.normalise(text).isEmpty());
    List<Phrase> clauses =
        chart
            .whole("forms")
            .filter(forms -> !blank)
            .map(forms -> forms.listed("form"))
            .orElse(List.of());
    List<Form> forms = new ArrayList<>();
    for (Phrase clause : clauses) {
      Form form = form(clause);
      // A later item of a list needs its own amount: "no toast and dialog" could mean either.
      boolean strayItem =
          clause.is("listed")
              && !(chart.startsWith("screen-or-page-shows")
                  && !forms.isEmpty()
                  && forms.get(forms.size() - 1) instanceof Form.Count
                  && clause.part("counted").has("how-many"));
      // "I see" reaches below the fold, so it is measured only for what floats in the viewport.
      if (strayItem || (clause.has("sight") && !isAboutFloatingThings(form))) {
        return List.of();
      }
      forms.add(form);
    }
    return forms;
  }

  /** Whether it says more than that a labelled thing, or a dialog, is there or not. */
  static boolean needsAnEye(Form form) {
    return !(form instanceof Form.Count count)
        || count.place().isPresent()
        || count.thing().colour().isPresent()
        || count.thing().mood().isPresent()
        || (count.thing().kind() == Kind.TOAST && count.thing().label().isEmpty());
  }

  static boolean isAboutFloatingThings(Form form) {
    return form instanceof Form.Count count && count.thing().kind().floats();
  }

  private static Form form(Phrase form) {
    return switch (form.name()) {
      case "shows", "listed" -> count(form.part("counted"));
      case "lacks" -> new Form.Count(subjectOf(form), Optional.empty(), 0, 0);
      case "closed" ->
          new Form.Count(
              new Thing(Kind.DIALOG, "", Optional.empty(), Optional.empty()),
              Optional.empty(),
              0,
              0);
      case "coloured" -> new Form.Coloured(subjectOf(form), form.part("colour").as(Colour.class));
      case "placed" -> new Form.Placed(subjectOf(form), place(form.part("at-place")));
      default ->
          new Form.Beside(
              subjectOf(form), form.part("side").as(Form.Side.class), thing(form.part("other")));
    };
  }

  private static Form count(Phrase counted) {
    Optional<Phrase> amount = counted.optional("how-many");
    Optional<Integer> exactly =
        amount
            .filter(a -> !a.name().equals("some"))
            .map(a -> a.optional("number").map(Phrase::number).orElse(0));
    return new Form.Count(
        subjectOf(counted),
        counted.optional("at-place").map(FormReader::place),
        exactly.orElse(1),
        exactly.orElse(Integer.MAX_VALUE));
  }

  private static Thing subjectOf(Phrase phrase) {
    return thing(phrase.optional("one").orElse(phrase).part("thing"));
  }

  private static Thing thing(Phrase thing) {
    Phrase noun = thing.optional("named").orElse(thing);
    return new Thing(
        noun.optional("kind").map(kind -> kind.as(Kind.class)).orElse(Kind.TEXT),
        noun.optional("quoted").map(Phrase::text).orElse(""),
        thing.optional("colour").map(colour -> colour.as(Colour.class)),
        thing.optional("mood").map(mood -> mood.as(Form.Mood.class)));
  }

  private static Place place(Phrase at) {
    return at.part("place").as(Place.class);
  }
}
