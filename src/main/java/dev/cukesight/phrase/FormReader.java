package dev.cukesight.phrase;

import dev.cukesight.phrase.Form.Kind;
import dev.cukesight.phrase.Form.Place;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.screen.Colour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the forms that measurement can decide: one, or several joined by "and". */
record FormReader(Phrasebook book, Quotes quotes) {

  /** Empty unless every word belongs to a form. */
  List<Form> read(String words) {
    List<Form> forms = new ArrayList<>();
    for (String clause : words.split(" and ", -1)) {
      boolean continuesAList =
          !forms.isEmpty()
              && forms.get(forms.size() - 1) instanceof Form.Count
              && words.matches("(screen|page) show .*");
      Optional<Form> form =
          clause(clause).or(() -> continuesAList ? listed(clause) : Optional.empty());
      if (form.isEmpty()) {
        return List.of();
      }
      forms.add(form.get());
    }
    return forms;
  }

  /** A later item of a list needs its own amount: "no toast and dialog" could mean either. */
  private Optional<Form> listed(String words) {
    return book.match("counted", words)
        .filter(item -> item.optional("amount").isPresent())
        .map(this::count);
  }

  private Optional<Form> clause(String words) {
    return book.match("form", words)
        .map(this::form)
        .or(
            () ->
                book.match("seen", words)
                    .map(this::form)
                    .filter(FormReader::isAboutFloatingThings));
  }

  static boolean isAboutFloatingThings(Form form) {
    return form instanceof Form.Count count && count.thing().kind().floats();
  }

  private Form form(Phrase form) {
    return switch (form.name()) {
      case "shows" -> count(form.part("counted"));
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
              subjectOf(form), form.part("side").as(Form.Side.class), thing(form.parts().get(2)));
    };
  }

  private Form count(Phrase counted) {
    Optional<Phrase> amount = counted.optional("amount");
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

  private Thing subjectOf(Phrase phrase) {
    return thing(phrase.optional("one").orElse(phrase).part("thing"));
  }

  private Thing thing(Phrase thing) {
    Phrase noun = thing.optional("noun").orElse(thing);
    return new Thing(
        noun.optional("kind").map(kind -> kind.as(Kind.class)).orElse(Kind.TEXT),
        noun.optional("quoted").map(quotes::literal).orElse(""),
        thing.optional("colour").map(colour -> colour.as(Colour.class)),
        thing.optional("mood").map(mood -> mood.as(Form.Mood.class)));
  }

  private static Place place(Phrase at) {
    return at.part("place").as(Place.class);
  }
}
