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
  Check all(MatchedPhrase checks) {
    List<Check> all = new ArrayList<>();
    Optional<MatchedPhrase> time = Optional.empty();
    Optional<MatchedPhrase> span = Optional.empty();
    TargetReader reader = targets;
    for (MatchedPhrase fact : checks.listed("fact")) {
      MatchedPhrase step = fact.part("check");
      Check check = new CheckReader(reader.inside(fact.optional("scope"))).one(step);
      all.add(check);
      time =
          Stream.of(time, fact.optional("time"), step.optional("time"))
              .flatMap(Optional::stream)
              .findFirst();
      span = span.or(() -> fact.optional("span"));
      reader = reader.after(check);
    }
    Check whole =
        time.<Check>map(limit -> new Check.Within(duration(limit), Check.AllOf.of(all)))
            .orElseGet(() -> Check.AllOf.of(all));
    // "The link is valid for 60 minutes" asks for no hour's watch.
    NotUnderstood.unless(
        span.isEmpty()
            || (whole.isExact() && duration(span.get()).compareTo(ClaimReader.LONGEST_WAIT) <= 0));
    return span.<Check>map(length -> new Check.Throughout(duration(length), whole)).orElse(whole);
  }

  private Check one(MatchedPhrase step) {
    boolean yes = step.affirms();
    return switch (step.name()) {
      case "see" -> each(step, target -> things().presence(target, yes, step));
      case "see-but-not" ->
          Check.AllOf.of(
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
          PresenceCheckReader.isOverlay(target(step))
              ? things().presence(target(step), yes, step)
              : new Check.HasState(
                  target(step),
                  target(step).noun() == ElementKind.TAB
                      ? Check.State.SELECTED
                      : Check.State.EXPANDED,
                  yes,
                  false);
      case "screen-shows" ->
          new Check.Text(
              Label.quoted(step.text("quoted")), yes, ScreenOrPage.SCREEN, Optional.empty());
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
      case "sorted" -> new Check.Sorted(columnOf(step, targets), orderOf(step), yes);
      case "url", "title" -> values().address(step);
      case "on-page" -> place(target(step), yes);
      case "status" -> new Check.StatusIs(step.part("number").number(), yes);
      case "response" -> new Check.ResponseHas(step.text("quoted"), yes);
      case "console" -> new Check.NoConsoleErrors();
      case "downloaded" -> new Check.Downloaded(step.text("value"));
      case "keyboard" -> new Check.Keyboard(yes);
      case "no-keyboard" -> new Check.Keyboard(!yes);
      case "new-tab" -> new Check.NewTab();
      case "alert" -> new Check.AlertSays(step.text("quoted"));
      default ->
          throw new IllegalStateException("The phrasebook names an unknown check: " + step.name());
    };
  }

  private static Check state(Target target, MatchedPhrase step) {
    String name = step.part("state").name();
    Check.State state =
        Check.State.valueOf(
            name.replaceFirst("^not-", "").replace('-', '_').toUpperCase(Locale.ROOT));
    boolean wanted = step.affirms() != name.startsWith("not-");
    if (state == Check.State.EMPTY
        && (target.noun() == ElementKind.LIST || target.noun() == ElementKind.TABLE)) {
      Target entries = Target.any(ElementKind.ITEM).within(Optional.of(Scope.in(target)));
      return new Check.Count(
          entries,
          wanted ? CountRange.exactly(0) : new CountRange(1, Integer.MAX_VALUE),
          Optional.empty(),
          "");
    }
    return new Check.HasState(target, state, wanted, step.has("each"));
  }

  private Check order(MatchedPhrase step) {
    Target first = target(step);
    Target second = targets.in(step, "other");
    NotUnderstood.unless(!first.label().isEmpty() && !second.label().isEmpty());
    List<Label> texts =
        step.is("before") == step.affirms()
            ? List.of(first.label(), second.label())
            : List.of(second.label(), first.label());
    return new Check.InOrder(texts, second.scope().or(first::scope));
  }

  private Check inOrder(MatchedPhrase step) {
    Optional<Target> holder =
        targets.optional(step, "target").filter(place -> !place.isOnlyKind(ElementKind.PAGE));
    return holder
        .filter(
            place ->
                step.has("target")
                    && (ValueCheckReader.WITH_ENTRIES.contains(place.noun())
                        || (place.label().isEmpty()
                            && (place.noun().isControl() || place.noun().isEntry()))))
        .<Check>map(
            list ->
                new Check.Rows(
                    list,
                    Check.RowMatching.EXACTLY,
                    targets.values(step).stream().map(value -> List.of(value.text())).toList()))
        .orElseGet(() -> new Check.InOrder(targets.values(step), holder.map(Scope::in)));
  }

  static Check place(Target target, boolean wanted) {
    // Whose page it is, the page's name does not tell.
    NotUnderstood.unless(
        target.noun() != ElementKind.PAGE
            || target.scope().isEmpty()
            || target.label().text().matches("\\d+"));
    if (target.noun() == ElementKind.PAGE && target.label().style() == Label.Style.FRAGMENT) {
      return new Check.Text(
          Label.quoted(target.label().text()), wanted, ScreenOrPage.PAGE, Optional.empty());
    }
    if (target.noun() == ElementKind.ITEM && !target.label().isEmpty()) {
      return new Check.HasState(target, Check.State.ACTIVE, wanted, false);
    }
    if (target.noun() == ElementKind.TAB
        || (target.noun() == ElementKind.PAGE && target.label().text().matches("\\d+"))) {
      return new Check.HasState(target, Check.State.SELECTED, wanted, false);
    }
    NotUnderstood.unless(
        ActionReader.isAddress(target)
            || (target.noun() == ElementKind.PAGE && !target.label().isEmpty())
            || (target.noun() == ElementKind.ANY
                && target.scope().isEmpty()
                && target.label().style() == Label.Style.WORDS
                && !target.label().text().contains(" ")));
    return new Check.OnPage(target.label(), wanted);
  }

  /** What is sorted: the column that is named, or else the list itself. */
  static Target columnOf(MatchedPhrase step, TargetReader targets) {
    Optional<Target> sorted = targets.optional(step, "target");
    Optional<Scope> table =
        sorted
            .filter(what -> what.noun() == ElementKind.TABLE && !what.isOnlyKind(ElementKind.TABLE))
            .map(Scope::in);
    return step.optional("column")
        .map(column -> targets.target(column).with(ElementKind.COLUMN).within(table))
        .or(() -> sorted)
        .orElseThrow(NotUnderstood::new);
  }

  static SortOrder orderOf(MatchedPhrase step) {
    return step.optional("order").map(order -> order.as(SortOrder.class)).orElse(SortOrder.EITHER);
  }

  static Duration duration(MatchedPhrase time) {
    double count =
        time.optional("decimal")
            .map(decimal -> Double.parseDouble(decimal.text()))
            .orElseGet(() -> (double) time.optional("number").map(MatchedPhrase::number).orElse(1));
    return Duration.ofMillis(Math.round(count * Integer.parseInt(time.name())));
  }

  private Check each(MatchedPhrase step, Function<Target, Check> check) {
    List<Target> listed = step.has("targets") ? targets.listed(step) : List.of(target(step));
    return Check.AllOf.of(listed.stream().map(check).toList());
  }

  private Target target(MatchedPhrase step) {
    return targets.in(step, "target");
  }

  private PresenceCheckReader things() {
    return new PresenceCheckReader(targets);
  }

  private CountCheckReader counts() {
    return new CountCheckReader(targets);
  }

  private ValueCheckReader values() {
    return new ValueCheckReader(targets);
  }
}
