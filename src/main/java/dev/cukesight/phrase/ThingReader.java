package dev.cukesight.phrase;

import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.screen.Colour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives the things and looks of the measured forms their meaning, in any language. */
record ThingReader(Chart chart) {
  Thing thing(Phrase thing) {
    Phrase head = thing.optional("named").orElse(thing);
    Noun kind =
        thing.is("icon")
            ? Noun.ICON
            : thing.is("error")
                ? Noun.MESSAGE
                : head.optional("kind").map(word -> word.as(Noun.class)).orElse(Noun.ANY);
    Label label = head.optional("label").map(words -> label(words, kind)).orElse(Label.NONE);
    List<Look> looks = new ArrayList<>();
    if (kind == Noun.ICON) {
      String shape =
          thing
              .optional("mood")
              .map(Phrase::name)
              .orElse(thing.has("shape") ? thing.text("shape") : label.text());
      return new Thing(
          kind, Label.NONE, List.of(new Look.Icon(shape, colourIn(thing))), holderOf(thing));
    }
    colourIn(thing).ifPresent(colour -> looks.add(new Look.Coloured(colour)));
    thing.optional("mood").ifPresent(mood -> looks.add(mood.as(Look.Mood.class)));
    thing.optional("feature").ifPresent(feature -> looks.add(look(feature)));
    NotUnderstood.unless(kind != Noun.ANY || !label.isEmpty() || thing.has("holder"));
    return new Thing(kind, label, List.copyOf(looks), holderOf(thing));
  }

  Optional<Thing> holderOf(Phrase phrase) {
    return phrase.optional("holder").map(holder -> thing(holder.part("thing")));
  }

  /** Of an adjective or a feature. */
  Look look(Phrase words) {
    return switch (words.name()) {
      case "colour" -> new Look.Coloured(colourIn(words).orElseThrow());
      case "text" -> new Look.Inked(colourIn(words).orElseThrow());
      case "border" -> new Look.Bordered(colourIn(words).orElseThrow());
      case "ground" -> new Look.OnGround(colourIn(words).orElseThrow());
      case "icon" -> new Look.Icon(words.text("shape"), colourIn(words));
      case "flawed" -> new Look.Flawed(words.part("flaw").as(Flaw.class));
      case "placed" -> place(words.part("at-place"));
      default -> words.as(Look.Lettering.class);
    };
  }

  static Look place(Phrase at) {
    return at.part("place").as(Look.Place.class);
  }

  static Optional<Colour> colourIn(Phrase phrase) {
    return phrase.optional("colour").map(colour -> colour.as(Colour.class));
  }

  /** Plain words before a kind mostly describe it ("a cheerful toast"), which is a model's job. */
  private Label label(Phrase words, Noun kind) {
    Label label = new TargetReader(chart, Optional.empty(), Optional.empty()).label(words);
    NotUnderstood.unless(
        label.isQuoted()
            || kind.isInput()
            || kind == Noun.ICON
            || (kind.isControl() && chart.tokens().isChinese())
            || (label.isAName() && kind != Noun.ANY));
    return label;
  }
}
