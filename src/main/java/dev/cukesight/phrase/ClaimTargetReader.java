package dev.cukesight.phrase;

import dev.cukesight.screen.Colour;
import java.util.Optional;

/** Reads the targets and the looks that the measurable forms name, in any language. */
record ClaimTargetReader(ChartParser chart) {
  Target target(MatchedPhrase thing) {
    if (thing.is("selector")) {
      Label selector =
          TargetReader.selectorIn(chart, thing.part("head")).orElseThrow(NotUnderstood::new);
      return Target.of(selector, ElementKind.ELEMENT).within(scopeOf(thing));
    }
    MatchedPhrase head = thing.optional("named").orElse(thing);
    ElementKind kind =
        switch (thing.name()) {
          case "icon" -> ElementKind.ICON;
          case "error" -> ElementKind.MESSAGE;
          default ->
              head.optional("kind").map(word -> word.as(ElementKind.class)).orElse(ElementKind.ANY);
        };
    Label label = head.optional("label").map(words -> label(words, kind)).orElse(Label.NONE);
    if (kind == ElementKind.ICON) {
      String shape =
          thing
              .optional("mood")
              .map(MatchedPhrase::name)
              .orElse(thing.has("shape") ? thing.text("shape") : label.text());
      return Target.any(kind)
          .with(new Appearance.Icon(shape, colourIn(thing)))
          .within(scopeOf(thing));
    }
    NotUnderstood.unless(kind != ElementKind.ANY || !label.isEmpty() || thing.has("holder"));
    Target target = Target.of(label, kind).within(scopeOf(thing));
    target = colourIn(thing).map(Appearance.Coloured::new).map(target::with).orElse(target);
    target =
        thing
            .optional("mood")
            .map(mood -> mood.as(Appearance.Severity.class))
            .map(target::with)
            .orElse(target);
    return thing.optional("feature").map(this::look).map(target::with).orElse(target);
  }

  Optional<Scope> scopeOf(MatchedPhrase phrase) {
    return phrase.optional("holder").map(holder -> Scope.in(target(holder.part("thing"))));
  }

  /** Reads an adjective, such as "red", or a feature, such as "a red border". */
  Appearance look(MatchedPhrase words) {
    return switch (words.name()) {
      case "colour" -> new Appearance.Coloured(colourIn(words).orElseThrow());
      case "text", "text-of" -> new Appearance.TextColour(colourIn(words).orElseThrow());
      case "border", "border-of" -> new Appearance.Bordered(colourIn(words).orElseThrow());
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

  private static Optional<Colour> colourIn(MatchedPhrase phrase) {
    return phrase.optional("colour").map(colour -> colour.as(Colour.class));
  }

  /** Plain words before a kind mostly describe it ("a cheerful toast"), which is a model's job. */
  private Label label(MatchedPhrase words, ElementKind kind) {
    Label label = new TargetReader(chart, Optional::empty, Optional.empty()).label(words);
    NotUnderstood.unless(
        label.isQuoted()
            || kind.isInput()
            || kind == ElementKind.ICON
            || (kind.isControl() && !chart.tokens().language().hasLetterCase())
            || (label.isAName() && kind != ElementKind.ANY));
    return label;
  }
}
