package dev.cukesight.phrase;

import dev.cukesight.phrase.Check.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives a phrase of the "check" rule its meaning, in any language. */
record CheckReader(TargetReader targets, MatchedPhrase step) {
  /** Reads one check or several joined by "and", with the time that they may take. */
  static Check all(TargetReader targets, MatchedPhrase checks) {
    List<Check> all = new ArrayList<>();
    Optional<MatchedPhrase> time = Optional.empty();
    Optional<MatchedPhrase> span = Optional.empty();
    TargetReader reader = targets;
    for (MatchedPhrase fact : checks.listed("fact")) {
      MatchedPhrase step = fact.part("check");
      Check check = new CheckReader(reader.inside(fact.optional("scope")), step).read();
      all.add(check);
      time = time.or(() -> fact.optional("time")).or(() -> step.optional("time"));
      span = span.or(() -> fact.optional("span"));
      reader = reader.after(check);
    }
    Check joined = Check.AllOf.of(all);
    Check timed = time.isPresent() ? new Check.Within(duration(time.get()), joined) : joined;
    if (span.isEmpty()) {
      return timed;
    }
    Duration watch = duration(span.get());
    // "The link is valid for 60 minutes" asks for no hour's watch.
    NotUnderstood.unless(timed.isExact() && watch.compareTo(ClaimReader.LONGEST_WAIT) <= 0);
    return new Check.Throughout(watch, timed);
  }

  private Check read() {
    boolean yes = step.affirms();
    PresenceCheckReader presence = new PresenceCheckReader(targets, step);
    CountCheckReader counts = new CountCheckReader(targets, step);
    ValueCheckReader values = new ValueCheckReader(targets, step);
    return switch (step.name()) {
      case "see" -> each(target -> presence.shown(target, yes));
      case "see-but-not" -> presence.someButNotOthers();
      case "gone", "closed" ->
          each(target -> yes ? presence.gone(target) : presence.shown(target, true));
      case "open" -> presence.open(target());
      case "screen-shows" ->
          new Check.Text(
              Label.quoted(step.text("quoted")), yes, ScreenOrPage.SCREEN, Optional.empty());
      case "text-matching" ->
          new Check.Text(
              new Label(step.text("quoted"), Label.Style.PATTERN),
              yes,
              ScreenOrPage.PAGE,
              targets.scopeOf(step));
      case "holds" -> presence.holding();
      case "occurs" -> counts.occurrences();
      case "count" -> counts.counting();
      case "count-where" -> counts.where();
      case "count-marked" -> counts.marked();
      case "state" -> each(this::state);
      case "value" -> values.value();
      case "placed-at" -> values.placedAt();
      case "attribute" -> values.attribute();
      case "headed" -> values.heading();
      case "chosen" -> values.choice();
      case "before", "after" -> order();
      case "in-order" -> inOrder();
      case "sorted" -> new Check.Sorted(columnOf(step, targets), orderOf(step), yes);
      case "url", "title" -> values.address();
      case "on-page" -> place(target(), yes);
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

  private Check state(Target target) {
    String name = step.part("state").name();
    State state =
        State.valueOf(name.replaceFirst("^not-", "").replace('-', '_').toUpperCase(Locale.ROOT));
    boolean wanted = step.affirms() != name.startsWith("not-");
    if (state == State.EMPTY && target.is(ElementKind.LIST, ElementKind.TABLE)) {
      CountRange entries = wanted ? CountRange.NONE : CountRange.atLeast(1);
      return CountCheckReader.count(Target.any(ElementKind.ITEM).in(target), entries);
    }
    return new Check.HasState(target, state, wanted, step.has("each"));
  }

  private Check order() {
    Target first = target();
    Target second = targets.in(step, "other");
    NotUnderstood.unless(
        Stream.of(first, second)
            .noneMatch(each -> each.label().isEmpty() || each.is(ElementKind.ELEMENT)));
    List<Label> texts =
        step.is("before") == step.affirms()
            ? List.of(first.label(), second.label())
            : List.of(second.label(), first.label());
    return new Check.InOrder(texts, second.scope().or(first::scope));
  }

  private Check inOrder() {
    Optional<Target> holder =
        targets.optional(step, "target").filter(place -> !place.isOnlyKind(ElementKind.PAGE));
    if (step.has("target") && holder.filter(CheckReader::namesEntries).isPresent()) {
      return ValueCheckReader.rows(holder.get(), Check.RowMatching.EXACTLY, targets.values(step));
    }
    return new Check.InOrder(targets.values(step), holder.map(Scope::in));
  }

  private static boolean namesEntries(Target target) {
    return ValueCheckReader.hasEntries(target)
        || (target.label().isEmpty() && (target.noun().isControl() || target.noun().isEntry()));
  }

  /** Reads "I am on …", of a page, a tab, a step of a wizard or a page number. */
  static Check place(Target target, boolean wanted) {
    Label label = target.label();
    boolean isPage = target.is(ElementKind.PAGE);
    boolean isPageNumber = isPage && label.text().matches("\\d+");
    // A page's name does not tell whose page it is.
    NotUnderstood.unless(!isPage || target.scope().isEmpty() || isPageNumber);
    if (isPage && label.style() == Label.Style.FRAGMENT) {
      return new Check.Text(
          Label.quoted(label.text()), wanted, ScreenOrPage.PAGE, Optional.empty());
    }
    if (target.is(ElementKind.ITEM) && !label.isEmpty()) {
      return new Check.HasState(target, State.ACTIVE, wanted, false);
    }
    if (target.is(ElementKind.TAB) || isPageNumber) {
      return new Check.HasState(target, State.SELECTED, wanted, false);
    }
    boolean isOneWord = label.style() == Label.Style.WORDS && !label.text().contains(" ");
    NotUnderstood.unless(
        ActionReader.isAddress(target)
            || (isPage && !label.isEmpty())
            || (target.is(ElementKind.ANY) && target.scope().isEmpty() && isOneWord));
    return new Check.OnPage(label, wanted);
  }

  /** What is sorted: the column that is named, or else the list itself. */
  static Target columnOf(MatchedPhrase step, TargetReader targets) {
    Optional<Target> sorted = targets.optional(step, "target");
    Optional<Scope> table =
        sorted
            .filter(what -> what.is(ElementKind.TABLE) && !what.isOnlyKind(ElementKind.TABLE))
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

  private Check each(Function<Target, Check> check) {
    List<Target> listed = step.has("targets") ? targets.listed(step) : List.of(target());
    return Check.AllOf.of(listed.stream().map(check).toList());
  }

  private Target target() {
    return targets.in(step, "target");
  }
}
