package dev.cukesight.phrase;

import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the forms that measurement can decide: one, or several joined by "and". */
final class FormReader {
  private final Chart chart;
  private final ThingReader things;
  private final List<Form> forms = new ArrayList<>();

  private FormReader(Chart chart) {
    this.chart = chart;
    this.things = new ThingReader(chart);
  }

  /** Empty unless every word belongs to a form. */
  static List<Form> read(Chart chart) {
    if (chart.tokens().literalsIn(0, chart.tokens().size()).stream()
        .anyMatch(text -> Words.normalise(text).isEmpty())) {
      return List.of();
    }
    FormReader reader = new FormReader(chart);
    try {
      chart.whole("forms").ifPresent(all -> all.listed("form").forEach(reader::add));
      return List.copyOf(reader.forms);
    } catch (NotUnderstood e) {
      return List.of();
    }
  }

  static boolean isAboutFloatingThings(Form form) {
    return form instanceof Form.Count count && count.thing().floats();
  }

  private void add(Phrase clause) {
    if (clause.is("described")) {
      describe(
          things.thing(clause.part("thing")),
          clause.part("predicates").listed("predicate"),
          things.holderOf(clause));
      return;
    }
    Form last = forms.isEmpty() ? null : forms.get(forms.size() - 1);
    boolean afterShows = last instanceof Form.Count && chart.startsWith("screen-or-page-shows");
    Form form = form(clause);
    boolean ofIcons = form instanceof Form.Count count && count.thing().kind() == Noun.ICON;
    boolean seesIcons = ofIcons && last == null && chart.startsWith("sight");
    // A later item of a list needs its own amount: "no toast and dialog" could mean either.
    NotUnderstood.unless(
        !clause.is("listed")
            || seesIcons
            || (afterShows && clause.part("counted").has("how-many")));
    NotUnderstood.unless(!clause.is("also-shows") || afterShows || last instanceof Form.Shade);
    // "I see" reaches below the fold, and is the checks' wording for all but icons, what floats,
    // and a count on the screen.
    NotUnderstood.unless(
        !clause.has("sight")
            || Precedence.needsAnEye(form)
            || isAboutFloatingThings(form)
            || ofIcons
            || countsOnTheScreen(form));
    forms.add(form);
  }

  private boolean countsOnTheScreen(Form form) {
    return form instanceof Form.Count count
        && count.least() > 0
        && count.least() == count.most()
        && chart.has("the-screen");
  }

  private Form form(Phrase form) {
    return switch (form.name()) {
      case "shade" -> new Form.Shade(form.part("shade").is("dark"));
      case "sound" -> new Form.Sound(flawsIn(form), things.holderOf(form));
      case "sound-images" -> new Form.Sound(Set.of(Flaw.BROKEN), things.holderOf(form));
      case "sound-width" -> new Form.Sound(Set.of(Flaw.TOO_WIDE), Optional.empty());
      case "sound-layout" -> new Form.Sound(EnumSet.allOf(Flaw.class), Optional.empty());
      case "lacks" -> new Form.Count(things.thing(form.part("one").part("thing")), 0, 0);
      case "closed" -> new Form.Count(Thing.any(Noun.DIALOG), 0, 0);
      case "text-of", "border-of" -> {
        Colour colour = ThingReader.colourIn(form).orElseThrow();
        yield new Form.Is(
            things.holderOf(form).orElseThrow(),
            form.is("text-of") ? new Look.Inked(colour) : new Look.Bordered(colour),
            true);
      }
      default -> count(form.part("counted"), form.optional("holder").map(things::thing));
    };
  }

  /** What runs off the side is cut off, and a thing that covers another overlaps it. */
  private static Set<Flaw> flawsIn(Phrase form) {
    Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);
    form.optional("flaws")
        .ifPresentOrElse(
            list -> list.listed("flaw").forEach(flaw -> flaws.add(flaw.as(Flaw.class))),
            () -> flaws.add(Flaw.OVERLAPPING));
    // "Nothing is broken" says more than any audit can tell.
    NotUnderstood.unless(!flaws.contains(Flaw.BROKEN));
    if (flaws.contains(Flaw.CUT_OFF)) {
      flaws.add(Flaw.TOO_WIDE);
    }
    if (flaws.contains(Flaw.OVERLAPPING)) {
      flaws.add(Flaw.COVERED);
    }
    return flaws;
  }

  private void describe(Thing named, List<Phrase> predicates, Optional<Thing> holder) {
    Thing subject = named.within(holder);
    String lastAffirmed = "";
    for (Phrase predicate : predicates) {
      // "Not red and bold" could mean either.
      NotUnderstood.unless(!predicate.is("too") || predicate.has(lastAffirmed));
      lastAffirmed =
          !predicate.affirms() ? "" : predicate.has("adjective") ? "adjective" : "feature";
      if (predicate.is("whole")) {
        Stream.of(Flaw.CUT_OFF, Flaw.COVERED)
            .forEach(flaw -> forms.add(new Form.Is(subject, new Look.Flawed(flaw), false)));
        continue;
      }
      Phrase words = predicate.optional("adjective").orElseGet(() -> predicate.part("feature"));
      if (words.is("beside")) {
        NotUnderstood.unless(predicate.affirms());
        forms.add(
            new Form.Beside(
                subject,
                words.part("side").as(Form.Side.class),
                things.thing(words.part("other")).within(holder)));
      } else {
        Look look = things.look(words);
        NotUnderstood.unless(
            !look.equals(new Look.Flawed(Flaw.BROKEN)) || subject.kind() == Noun.IMAGE);
        forms.add(new Form.Is(subject, look, predicate.affirms()));
      }
    }
  }

  private Form count(Phrase counted, Optional<Thing> holder) {
    Optional<Integer> exactly =
        counted
            .optional("how-many")
            .filter(amount -> !amount.is("some"))
            .map(amount -> amount.optional("number").map(Phrase::number).orElse(0));
    Thing thing = things.thing(counted.part("thing")).within(holder);
    return new Form.Count(
        counted.optional("at-place").map(ThingReader::place).map(thing::with).orElse(thing),
        exactly.orElse(1),
        exactly.orElse(Integer.MAX_VALUE));
  }
}
