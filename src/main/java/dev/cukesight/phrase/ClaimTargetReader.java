package dev.cukesight.phrase;

import dev.cukesight.phrase.MeasurableForm.Thing;
import dev.cukesight.screen.Colour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives the things and looks of the measured forms their meaning, in any language. */
record ClaimTargetReader(ChartParser chart) {
  Thing thing(MatchedPhrase thing) {
    MatchedPhrase head = thing.optional("named").orElse(thing);
    ElementKind kind =
        thing.is("icon")
            ? ElementKind.ICON
            : thing.is("error")
                ? ElementKind.MESSAGE
                : head.optional("kind")
                    .map(word -> word.as(ElementKind.class))
                    .orElse(ElementKind.ANY);
    Label label = head.optional("label").map(words -> label(words, kind)).orElse(Label.NONE);
    List<Appearance> looks = new ArrayList<>();
    if (kind == ElementKind.ICON) {
      String shape =
          thing
              .optional("mood")
              .map(MatchedPhrase::name)
              .orElse(thing.has("shape") ? thing.text("shape") : label.text());
      return new Thing(
          kind, Label.NONE, List.of(new Appearance.Icon(shape, colourIn(thing))), holderOf(thing));
    }
    colourIn(thing).ifPresent(colour -> looks.add(new Appearance.Coloured(colour)));
    thing.optional("mood").ifPresent(mood -> looks.add(mood.as(Appearance.Severity.class)));
    thing.optional("feature").ifPresent(feature -> looks.add(look(feature)));
    NotUnderstood.unless(kind != ElementKind.ANY || !label.isEmpty() || thing.has("holder"));
    return new Thing(kind, label, List.copyOf(looks), holderOf(thing));
  }

  Optional<Thing> holderOf(MatchedPhrase phrase) {
    return phrase.optional("holder").map(holder -> thing(holder.part("thing")));
  }

  /** Of an adjective or a feature. */
  Appearance look(MatchedPhrase words) {
    return switch (words.name()) {
      case "colour" -> new Appearance.Coloured(colourIn(words).orElseThrow());
      case "text" -> new Appearance.TextColour(colourIn(words).orElseThrow());
      case "border" -> new Appearance.Bordered(colourIn(words).orElseThrow());
      case "ground" -> new Appearance.Background(colourIn(words).orElseThrow());
      case "icon" -> new Appearance.Icon(words.text("shape"), colourIn(words));
      case "flawed" -> new Appearance.Defective(words.part("flaw").as(DefectKind.class));
      case "placed" -> place(words.part("at-place"));
      default -> words.as(Appearance.TextStyle.class);
    };
  }

  static Appearance place(MatchedPhrase at) {
    return at.part("place").as(Appearance.Place.class);
  }

  static Optional<Colour> colourIn(MatchedPhrase phrase) {
    return phrase.optional("colour").map(colour -> colour.as(Colour.class));
  }

  /** Plain words before a kind mostly describe it ("a cheerful toast"), which is a model's job. */
  private Label label(MatchedPhrase words, ElementKind kind) {
    Label label = new TargetReader(chart, Optional.empty(), Optional.empty()).label(words);
    NotUnderstood.unless(
        label.isQuoted()
            || kind.isInput()
            || kind == ElementKind.ICON
            || (kind.isControl() && !chart.tokens().language().hasLetterCase())
            || (label.isAName() && kind != ElementKind.ANY));
    return label;
  }
}
