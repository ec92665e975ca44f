package dev.cukesight.phrase;

import dev.cukesight.phrase.Appearance.Defective;
import dev.cukesight.phrase.MeasurableForm.Count;
import dev.cukesight.phrase.MeasurableForm.HasAppearance;
import dev.cukesight.phrase.MeasurableForm.NoDefects;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the forms that measurement can decide: one, or several joined by "and". */
final class MeasurableFormReader {
  private final ChartParser chart;
  private final ClaimTargetReader targets;
  private final List<MeasurableForm> forms = new ArrayList<>();

  private MeasurableFormReader(ChartParser chart) {
    this.chart = chart;
    this.targets = new ClaimTargetReader(chart);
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

  private void add(MatchedPhrase clause) {
    if (clause.is("described")) {
      addPredicates(clause);
      return;
    }
    MeasurableForm last = forms.isEmpty() ? null : forms.get(forms.size() - 1);
    boolean afterShows = last instanceof Count && chart.startsWith("screen-or-page-shows");
    MeasurableForm form = form(clause);
    boolean ofIcons = form instanceof Count count && count.target().is(ElementKind.ICON);
    boolean seesIcons = ofIcons && last == null && chart.startsWith("sight");
    // A later item of a list needs its own amount: "no toast and dialog" could mean either.
    NotUnderstood.unless(
        !clause.is("listed")
            || seesIcons
            || (afterShows && clause.part("counted").has("how-many")));
    NotUnderstood.unless(
        !clause.is("also-shows") || afterShows || last instanceof MeasurableForm.Theme);
    // "I see" reaches below the fold, and is the wording of checks, except for icons, overlays
    // and a count on the screen.
    NotUnderstood.unless(
        !clause.has("sight")
            || AssertionClassifier.isBeyondACheck(form)
            || form.countsOverlays()
            || ofIcons
            || countsOnTheScreen(form));
    forms.add(form);
  }

  private boolean countsOnTheScreen(MeasurableForm form) {
    return form instanceof Count count
        && count.range().least() > 0
        && count.range().hasUpperLimit()
        && chart.has("the-screen");
  }

  private MeasurableForm form(MatchedPhrase form) {
    return switch (form.name()) {
      case "shade" -> new MeasurableForm.Theme(form.part("shade").is("dark"));
      case "sound" -> new NoDefects(defectsIn(form), holderOf(form));
      case "sound-images" -> new NoDefects(Set.of(DefectKind.BROKEN), holderOf(form));
      case "sound-width" -> new NoDefects(Set.of(DefectKind.TOO_WIDE), Optional.empty());
      case "sound-layout" -> new NoDefects(EnumSet.allOf(DefectKind.class), Optional.empty());
      case "lacks" -> new Count(targets.target(form.part("one").part("thing")), CountRange.NONE);
      case "closed" -> new Count(Target.any(ElementKind.DIALOG), CountRange.NONE);
      case "text-of", "border-of" ->
          new HasAppearance(holderOf(form).orElseThrow(), targets.look(form), true);
      default -> count(form.part("counted"), form.optional("holder").map(targets::target));
    };
  }

  private Optional<Target> holderOf(MatchedPhrase form) {
    return targets.scopeOf(form).map(Scope::place);
  }

  /** What runs off the side is cut off, and an element that covers another overlaps it. */
  private static Set<DefectKind> defectsIn(MatchedPhrase form) {
    Set<DefectKind> kinds = EnumSet.noneOf(DefectKind.class);
    form.optional("flaws")
        .ifPresentOrElse(
            list -> list.listed("flaw").forEach(flaw -> kinds.add(flaw.as(DefectKind.class))),
            () -> kinds.add(DefectKind.OVERLAPPING));
    // "Nothing is broken" says more than any audit can tell.
    NotUnderstood.unless(!kinds.contains(DefectKind.BROKEN));
    if (kinds.contains(DefectKind.CUT_OFF)) {
      kinds.add(DefectKind.TOO_WIDE);
    }
    if (kinds.contains(DefectKind.OVERLAPPING)) {
      kinds.add(DefectKind.COVERED);
    }
    return kinds;
  }

  /** Adds a form for each predicate of a clause such as "the toast is green and at the top". */
  private void addPredicates(MatchedPhrase clause) {
    Optional<Scope> scope = targets.scopeOf(clause);
    Target subject = targets.target(clause.part("thing")).within(scope);
    String lastAffirmed = "";
    for (MatchedPhrase predicate : clause.part("predicates").listed("predicate")) {
      // "Not red and bold" could mean either.
      NotUnderstood.unless(!predicate.is("too") || predicate.has(lastAffirmed));
      String slot = predicate.has("adjective") ? "adjective" : "feature";
      lastAffirmed = predicate.affirms() ? slot : "";
      if (predicate.is("whole")) {
        forms.add(new HasAppearance(subject, new Defective(DefectKind.CUT_OFF), false));
        forms.add(new HasAppearance(subject, new Defective(DefectKind.COVERED), false));
      } else if (predicate.part(slot).is("beside")) {
        NotUnderstood.unless(predicate.affirms());
        MeasurableForm.Side side = predicate.part(slot).part("side").as(MeasurableForm.Side.class);
        Target other = targets.target(predicate.part(slot).part("other")).within(scope);
        forms.add(new MeasurableForm.Beside(subject, side, other));
      } else {
        Appearance look = targets.look(predicate.part(slot));
        NotUnderstood.unless(
            !look.equals(new Defective(DefectKind.BROKEN)) || subject.is(ElementKind.IMAGE));
        forms.add(new HasAppearance(subject, look, predicate.affirms()));
      }
    }
  }

  private MeasurableForm count(MatchedPhrase counted, Optional<Target> holder) {
    CountRange range =
        counted
            .optional("how-many")
            .filter(amount -> !amount.is("some"))
            .map(amount -> amount.optional("number").map(MatchedPhrase::number).orElse(0))
            .map(CountRange::exactly)
            .orElse(CountRange.atLeast(1));
    Target target = targets.target(counted.part("thing")).within(holder.map(Scope::in));
    return new Count(
        counted.optional("at-place").map(ClaimTargetReader::place).map(target::with).orElse(target),
        range);
  }
}
