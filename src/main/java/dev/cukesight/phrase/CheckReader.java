package dev.cukesight.phrase;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives a phrase of the "check" rule its meaning, in any language. */
record CheckReader(TargetReader targets) {

  /** One check or several joined by "and", with the time that they may take. */
  Exact all(Phrase checks) {
    List<Exact> all = new ArrayList<>();
    Optional<Phrase> time = Optional.empty();
    Optional<Phrase> span = Optional.empty();
    TargetReader reader = targets;
    for (Phrase fact : checks.listed("fact")) {
      Phrase step = fact.part("check");
      Exact check = new CheckReader(reader.inside(fact.optional("scope"))).one(step);
      all.add(check);
      time =
          Stream.of(time, fact.optional("time"), step.optional("time"))
              .flatMap(Optional::stream)
              .findFirst();
      span = span.or(() -> fact.optional("span"));
      reader = reader.after(check);
    }
    Exact whole =
        time.<Exact>map(limit -> new Exact.Within(duration(limit), Exact.AllOf.of(all)))
            .orElseGet(() -> Exact.AllOf.of(all));
    // "The link is valid for 60 minutes" asks for no hour's watch.
    NotUnderstood.unless(
        span.isEmpty()
            || (whole.isExact() && duration(span.get()).compareTo(ClaimReader.LONGEST_WAIT) <= 0));
    return span.<Exact>map(length -> new Exact.Throughout(duration(length), whole)).orElse(whole);
  }

  private Exact one(Phrase step) {
    boolean yes = step.affirms();
    return switch (step.name()) {
      case "see" -> each(step, target -> things().presence(target, yes, step));
      case "see-but-not" ->
          Exact.AllOf.of(
              Stream.concat(
                      targets.listed(step).stream()
                          .map(target -> things().presence(target, true, step)),
                      targets.listed(step, "others").stream()
                          .map(
                              target ->
                                  things()
                                      .presence(target.within(targets.scopeOf(step)), false, step)))
                  .toList());
      case "gone", "closed" ->
          each(
              step,
              target ->
                  yes ? things().absence(target, step) : things().presence(target, true, step));
      case "open" ->
          PresenceReader.isOverlay(target(step))
              ? things().presence(target(step), yes, step)
              : new Exact.HasState(
                  target(step),
                  target(step).noun() == Noun.TAB ? Exact.State.SELECTED : Exact.State.EXPANDED,
                  yes,
                  false);
      case "screen-shows" ->
          new Exact.Text(Label.quoted(step.text("quoted")), yes, Extent.SCREEN, Optional.empty());
      case "holds" -> things().holding(step);
      case "occurs" -> counts().occurrences(step);
      case "count" -> counts().counting(step);
      case "count-where" -> counts().where(step);
      case "count-marked" -> counts().marked(step);
      case "state" -> each(step, target -> state(target, step));
      case "value" -> values().value(step);
      case "placed-at" -> values().placedAt(step);
      case "attribute" -> values().attribute(step);
      case "headed" -> values().heading(step);
      case "chosen" -> values().choice(step);
      case "before", "after" -> order(step);
      case "in-order" -> inOrder(step);
      case "sorted" -> new Exact.Sorted(columnOf(step, targets), orderOf(step), yes);
      case "url", "title" -> values().address(step);
      case "on-page" -> place(target(step), yes);
      case "status" -> new Exact.StatusIs(step.part("number").number(), yes);
      case "response" -> new Exact.ResponseHas(step.text("quoted"), yes);
      case "console" -> new Exact.NoConsoleErrors();
      case "downloaded" -> new Exact.Downloaded(step.text("value"));
      case "keyboard" -> new Exact.Keyboard(yes);
      case "no-keyboard" -> new Exact.Keyboard(!yes);
      case "new-tab" -> new Exact.NewTab();
      case "alert" -> new Exact.AlertSays(step.text("quoted"));
      default ->
          throw new IllegalStateException("The phrasebook names an unknown check: " + step.name());
    };
  }

  private static Exact state(Target target, Phrase step) {
    String name = step.part("state").name();
    Exact.State state =
        Exact.State.valueOf(
            name.replaceFirst("^not-", "").replace('-', '_').toUpperCase(Locale.ROOT));
    boolean wanted = step.affirms() != name.startsWith("not-");
    if (state == Exact.State.EMPTY && (target.noun() == Noun.LIST || target.noun() == Noun.TABLE)) {
      Target entries = Target.any(Noun.ITEM).within(Optional.of(Scope.in(target)));
      return new Exact.Count(
          entries,
          wanted ? Amount.exactly(0) : new Amount(1, Integer.MAX_VALUE),
          Optional.empty(),
          "");
    }
    return new Exact.HasState(target, state, wanted, step.has("each"));
  }

  private Exact order(Phrase step) {
    Target first = target(step);
    Target second = targets.in(step, "other");
    NotUnderstood.unless(!first.label().isEmpty() && !second.label().isEmpty());
    List<Label> texts =
        step.is("before") == step.affirms()
            ? List.of(first.label(), second.label())
            : List.of(second.label(), first.label());
    return new Exact.InOrder(texts, second.scope().or(first::scope));
  }

  private Exact inOrder(Phrase step) {
    Optional<Target> holder =
        targets.optional(step, "target").filter(place -> !place.isJustA(Noun.PAGE));
    return holder
        .filter(
            place ->
                step.has("target")
                    && (ValueReader.WITH_ENTRIES.contains(place.noun())
                        || (place.label().isEmpty()
                            && (place.noun().isControl() || place.noun().isEntry()))))
        .<Exact>map(
            list ->
                new Exact.Rows(
                    list,
                    Exact.Coverage.EXACTLY,
                    targets.values(step).stream().map(value -> List.of(value.text())).toList()))
        .orElseGet(() -> new Exact.InOrder(targets.values(step), holder.map(Scope::in)));
  }

  static Exact place(Target target, boolean wanted) {
    // Whose page it is, the page's name does not tell.
    NotUnderstood.unless(
        target.noun() != Noun.PAGE
            || target.scope().isEmpty()
            || target.label().text().matches("\\d+"));
    if (target.noun() == Noun.PAGE && target.label().style() == Label.Style.FRAGMENT) {
      return new Exact.Text(
          Label.quoted(target.label().text()), wanted, Extent.PAGE, Optional.empty());
    }
    if (target.noun() == Noun.ITEM && !target.label().isEmpty()) {
      return new Exact.HasState(target, Exact.State.ACTIVE, wanted, false);
    }
    if (target.noun() == Noun.TAB
        || (target.noun() == Noun.PAGE && target.label().text().matches("\\d+"))) {
      return new Exact.HasState(target, Exact.State.SELECTED, wanted, false);
    }
    NotUnderstood.unless(
        ActionReader.isAddress(target)
            || (target.noun() == Noun.PAGE && !target.label().isEmpty())
            || (target.noun() == Noun.ANY
                && target.scope().isEmpty()
                && target.label().style() == Label.Style.WORDS
                && !target.label().text().contains(" ")));
    return new Exact.OnPage(target.label(), wanted);
  }

  /** What is sorted: the column that is named, or else the list itself. */
  static Target columnOf(Phrase step, TargetReader targets) {
    Optional<Target> sorted = targets.optional(step, "target");
    Optional<Scope> table =
        sorted
            .filter(what -> what.noun() == Noun.TABLE && !what.isJustA(Noun.TABLE))
            .map(Scope::in);
    return step.optional("column")
        .map(column -> targets.target(column).with(Noun.COLUMN).within(table))
        .or(() -> sorted)
        .orElseThrow(NotUnderstood::new);
  }

  static Order orderOf(Phrase step) {
    return step.optional("order").map(order -> order.as(Order.class)).orElse(Order.EITHER);
  }

  static Duration duration(Phrase time) {
    double count =
        time.optional("decimal")
            .map(decimal -> Double.parseDouble(decimal.text()))
            .orElseGet(() -> (double) time.optional("number").map(Phrase::number).orElse(1));
    return Duration.ofMillis(Math.round(count * Integer.parseInt(time.name())));
  }

  private Exact each(Phrase step, Function<Target, Exact> check) {
    List<Target> listed = step.has("targets") ? targets.listed(step) : List.of(target(step));
    return Exact.AllOf.of(listed.stream().map(check).toList());
  }

  private Target target(Phrase step) {
    return targets.in(step, "target");
  }

  private PresenceReader things() {
    return new PresenceReader(targets);
  }

  private CountReader counts() {
    return new CountReader(targets);
  }

  private ValueReader values() {
    return new ValueReader(targets);
  }
}
