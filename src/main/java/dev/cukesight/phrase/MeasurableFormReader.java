package dev.cukesight.phrase;

import dev.cukesight.phrase.MeasurableForm.Thing;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the forms that measurement can decide: one, or several joined by "and". */
final class MeasurableFormReader {
  private final ChartParser chart;
  private final ClaimTargetReader things;
  private final List<MeasurableForm> forms = new ArrayList<>();

  private MeasurableFormReader(ChartParser chart) {
    this.chart = chart;
    this.things = new ClaimTargetReader(chart);
  }

  /** Empty unless every word belongs to a form. */
  static List<MeasurableForm> read(ChartParser chart) {
    if (chart.tokens().literalsIn(0, chart.tokens().size()).stream()
        .anyMatch(text -> Words.normalise(text).isEmpty())) {
      return List.of();
    }
    MeasurableFormReader reader = new MeasurableFormReader(chart);
    try {
      chart.matchWhole("forms").ifPresent(all -> all.listed("form").forEach(reader::add));
      return List.copyOf(reader.forms);
    } catch (NotUnderstood e) {
      return List.of();
    }
  }

  static boolean isAboutFloatingThings(MeasurableForm form) {
    return form instanceof MeasurableForm.Count count && count.thing().floats();
  }

  private void add(MatchedPhrase clause) {
    if (clause.is("described")) {
      describe(
          things.thing(clause.part("thing")),
          clause.part("predicates").listed("predicate"),
          things.holderOf(clause));
      return;
    }
    MeasurableForm last = forms.isEmpty() ? null : forms.get(forms.size() - 1);
    boolean afterShows =
        last instanceof MeasurableForm.Count && chart.startsWith("screen-or-page-shows");
    MeasurableForm form = form(clause);
    boolean ofIcons =
        form instanceof MeasurableForm.Count count && count.thing().kind() == ElementKind.ICON;
    boolean seesIcons = ofIcons && last == null && chart.startsWith("sight");
    // A later item of a list needs its own amount: "no toast and dialog" could mean either.
    NotUnderstood.unless(
        !clause.is("listed")
            || seesIcons
            || (afterShows && clause.part("counted").has("how-many")));
    NotUnderstood.unless(
        !clause.is("also-shows") || afterShows || last instanceof MeasurableForm.Theme);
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

  private boolean countsOnTheScreen(MeasurableForm form) {
    return form instanceof MeasurableForm.Count count
        && count.least() > 0
        && count.least() == count.most()
        && chart.has("the-screen");
  }

  private MeasurableForm form(MatchedPhrase form) {
    return switch (form.name()) {
      case "shade" -> new MeasurableForm.Theme(form.part("shade").is("dark"));
      case "sound" -> new MeasurableForm.NoDefects(flawsIn(form), things.holderOf(form));
      case "sound-images" ->
          new MeasurableForm.NoDefects(Set.of(DefectKind.BROKEN), things.holderOf(form));
      case "sound-width" ->
          new MeasurableForm.NoDefects(Set.of(DefectKind.TOO_WIDE), Optional.empty());
      case "sound-layout" ->
          new MeasurableForm.NoDefects(EnumSet.allOf(DefectKind.class), Optional.empty());
      case "lacks" -> new MeasurableForm.Count(things.thing(form.part("one").part("thing")), 0, 0);
      case "closed" -> new MeasurableForm.Count(Thing.any(ElementKind.DIALOG), 0, 0);
      case "text-of", "border-of" -> {
        Colour colour = ClaimTargetReader.colourIn(form).orElseThrow();
        yield new MeasurableForm.HasAppearance(
            things.holderOf(form).orElseThrow(),
            form.is("text-of")
                ? new Appearance.TextColour(colour)
                : new Appearance.Bordered(colour),
            true);
      }
      default -> count(form.part("counted"), form.optional("holder").map(things::thing));
    };
  }

  /** What runs off the side is cut off, and a thing that covers another overlaps it. */
  private static Set<DefectKind> flawsIn(MatchedPhrase form) {
    Set<DefectKind> flaws = EnumSet.noneOf(DefectKind.class);
    form.optional("flaws")
        .ifPresentOrElse(
            list -> list.listed("flaw").forEach(flaw -> flaws.add(flaw.as(DefectKind.class))),
            () -> flaws.add(DefectKind.OVERLAPPING));
    // "Nothing is broken" says more than any audit can tell.
    NotUnderstood.unless(!flaws.contains(DefectKind.BROKEN));
    if (flaws.contains(DefectKind.CUT_OFF)) {
      flaws.add(DefectKind.TOO_WIDE);
    }
    if (flaws.contains(DefectKind.OVERLAPPING)) {
      flaws.add(DefectKind.COVERED);
    }
    return flaws;
  }

  private void describe(Thing named, List<MatchedPhrase> predicates, Optional<Thing> holder) {
    Thing subject = named.within(holder);
    String lastAffirmed = "";
    for (MatchedPhrase predicate : predicates) {
      // "Not red and bold" could mean either.
      NotUnderstood.unless(!predicate.is("too") || predicate.has(lastAffirmed));
      lastAffirmed =
          !predicate.affirms() ? "" : predicate.has("adjective") ? "adjective" : "feature";
      if (predicate.is("whole")) {
        Stream.of(DefectKind.CUT_OFF, DefectKind.COVERED)
            .forEach(
                defectKind ->
                    forms.add(
                        new MeasurableForm.HasAppearance(
                            subject, new Appearance.Defective(defectKind), false)));
        continue;
      }
      MatchedPhrase words =
          predicate.optional("adjective").orElseGet(() -> predicate.part("feature"));
      if (words.is("beside")) {
        NotUnderstood.unless(predicate.affirms());
        forms.add(
            new MeasurableForm.Beside(
                subject,
                words.part("side").as(MeasurableForm.Side.class),
                things.thing(words.part("other")).within(holder)));
      } else {
        Appearance appearance = things.look(words);
        NotUnderstood.unless(
            !appearance.equals(new Appearance.Defective(DefectKind.BROKEN))
                || subject.kind() == ElementKind.IMAGE);
        forms.add(new MeasurableForm.HasAppearance(subject, appearance, predicate.affirms()));
      }
    }
  }

  private MeasurableForm count(MatchedPhrase counted, Optional<Thing> holder) {
    Optional<Integer> exactly =
        counted
            .optional("how-many")
            .filter(amount -> !amount.is("some"))
            .map(amount -> amount.optional("number").map(MatchedPhrase::number).orElse(0));
    Thing thing = things.thing(counted.part("thing")).within(holder);
    return new MeasurableForm.Count(
        counted.optional("at-place").map(ClaimTargetReader::place).map(thing::with).orElse(thing),
        exactly.orElse(1),
        exactly.orElse(Integer.MAX_VALUE));
  }
}
