package dev.cukesight.phrase;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads "A is shown" and "A shows B", whose meaning depends on the kinds of A and B. */
record PresenceCheckReader(TargetReader targets, MatchedPhrase step) {
  Check shown(Target target, boolean present) {
    MatchedPhrase written =
        Stream.of("object", "value", "values", "target", "targets")
            .flatMap(slot -> step.all(slot).stream())
            .findFirst()
            .orElseThrow();
    boolean isAPronoun =
        Stream.concat(Stream.of(written), written.all("target").stream())
            .anyMatch(part -> part.is("previous") && !part.has("noun"));
    NotUnderstood.unless(
        !isAPronoun || targets.mention().get().filter(PreviousTarget::inACheck).isPresent());
    NotUnderstood.unless(
        target.scope().filter(scope -> scope.relation() == Scope.Relation.AMONG).isEmpty());
    boolean inView = present && targets.chart().mentions("in-the-viewport");
    ScreenOrPage extent = inView ? ScreenOrPage.SCREEN : ScreenOrPage.PAGE;
    Label label = target.label();
    if (target.is(ElementKind.PAGE)) {
      NotUnderstood.unless(!label.isEmpty());
      return CheckReader.place(target, present);
    }
    boolean isText = target.is(ElementKind.ANY) || target.noun().isMessage();
    if (!isText || target.ordinal() != 0 || (label.isEmpty() && !target.is(ElementKind.MESSAGE))) {
      return new Check.Shown(target, present, extent);
    }
    // Seeing the words does not prove "the Revenue chart" or "the welcome message".
    boolean describes =
        !label.isQuoted()
            && (targets.hasArticle(written)
                || !target.is(ElementKind.ANY)
                || (label.style() == Label.Style.WORDS
                    && step.tokens().language().hasLetterCase()));
    NotUnderstood.unless(!label.isEmpty() && !describes);
    Optional<Scope> scope =
        target.is(ElementKind.ANY, ElementKind.MESSAGE)
            ? target.scope()
            : Optional.of(Scope.in(Target.any(target.noun())));
    NotUnderstood.unless(scope.equals(target.scope()) || target.scope().isEmpty());
    return new Check.Text(label, present, extent, scope, present ? severity() : Optional.empty());
  }

  private Optional<Appearance.Severity> severity() {
    List<Appearance.Severity> named =
        targets
            .chart()
            .anywhere("called-a-mood")
            .filter(word -> word.from() >= step.from() && word.to() <= step.to())
            .map(word -> word.as(Appearance.Severity.class))
            .distinct()
            .toList();
    return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
  }

  Check someButNotOthers() {
    Stream<Check> present = targets.listed(step).stream().map(target -> shown(target, true));
    Stream<Check> absent =
        targets.listed(step, "others").stream()
            .map(target -> shown(target.within(targets.scopeOf(step)), false));
    return Check.AllOf.of(Stream.concat(present, absent).toList());
  }

  Check gone(Target target) {
    if (step.is("closed") && !isOverlay(target)) {
      NotUnderstood.unless(!target.is(ElementKind.ITEM, ElementKind.ROW));
      return new Check.HasState(target, Check.State.EXPANDED, false, false);
    }
    Check absent = shown(target, false);
    return absent instanceof Check.Text text ? new Check.Gone(text.text(), text.scope()) : absent;
  }

  Check open(Target target) {
    Check.State state = target.is(ElementKind.TAB) ? Check.State.SELECTED : Check.State.EXPANDED;
    return isOverlay(target)
        ? shown(target, step.affirms())
        : new Check.HasState(target, state, step.affirms(), false);
  }

  private static boolean isOverlay(Target target) {
    return target.is(ElementKind.DIALOG)
        || (target.is(ElementKind.SIDEBAR) && !target.label().isEmpty())
        || target.noun().isMessage();
  }

  /** Reads "A shows B and C". */
  Check holding() {
    Target named = targets.in(step, "target");
    Target holder =
        hasVerb("offers") && named.is(ElementKind.LIST) ? named.with(ElementKind.DROPDOWN) : named;
    boolean yes = step.affirms();
    List<Target> objects = targets.listed(step, "object");
    Target first = objects.get(0);
    Optional<Target> column = first.holder().filter(place -> place.is(ElementKind.COLUMN));
    if (holder.noun().isEntry() && objects.size() == 1 && column.isPresent()) {
      return new Check.HasValue(
          column.get().in(holder), ValueComparison.SHOWS, first.label(), yes, step.has("each"));
    }
    if (step.has("only") && objects.size() == 1 && holder.is(ElementKind.COLUMN)) {
      NotUnderstood.unless(yes && first.is(ElementKind.ANY) && first.scope().isEmpty());
      return new Check.HasValue(holder, ValueComparison.SHOWS, first.label(), true, true);
    }
    boolean listsOptions =
        holder.is(ElementKind.DROPDOWN)
            && (objects.size() > 1 || first.is(ElementKind.OPTION) || hasVerb("offers"));
    if (step.has("only") || (listsOptions && yes)) {
      NotUnderstood.unless(
          yes
              && objects.stream()
                  .noneMatch(each -> each.label().isEmpty() || each.scope().isPresent()));
      return ValueCheckReader.rows(
          holder,
          step.has("only") ? Check.RowMatching.ANY_ORDER : Check.RowMatching.CONTAINS,
          objects.stream().map(Target::label).toList());
    }
    return Check.AllOf.of(
        objects.stream()
            .map(object -> listsOptions ? object.with(ElementKind.OPTION) : object)
            .map(object -> holding(holder, object, yes))
            .toList());
  }

  Check holding(Target holder, Target object, boolean yes) {
    boolean isValue =
        !(hasVerb("bears") && holder.is(ElementKind.ANY))
            && object.is(ElementKind.ANY)
            && object.scope().isEmpty()
            && object.ordinal() == 0;
    if (isValue
        && (step.has("each")
            || !(holder.noun().isRegion() || holder.is(ElementKind.MESSAGE))
            || (holder.is(ElementKind.COLUMN) && holder.scope().isPresent()))) {
      NotUnderstood.unless(object.label().isQuoted() || !targets.hasArticle(step.part("object")));
      ValueComparison comparison =
          hasVerb("shows") || hasVerb("bears") ? ValueComparison.SHOWS : ValueComparison.CONTAINS;
      return new Check.HasValue(holder, comparison, object.label(), yes, step.has("each"));
    }
    NotUnderstood.unless(!step.has("each"));
    if (holder.is(ElementKind.MESSAGE)) {
      // "The welcome message says" names the message by words that need not be in it.
      NotUnderstood.unless(isValue && holder.ordinal() == 0);
      return holder.label().isEmpty()
          ? shown(object.within(holder.scope()), yes)
          : new Check.HasValue(holder, ValueComparison.CONTAINS, object.label(), yes, false);
    }
    // A control's icon is inside the control, and not on the next control of its row.
    boolean encloses =
        holder.noun().isRegion()
            || (object.is(ElementKind.ICON)
                && holder.is(ElementKind.BUTTON, ElementKind.LINK, ElementKind.TAB));
    Scope scope = new Scope(encloses ? Scope.Relation.IN : Scope.Relation.OF, holder);
    return shown(
        holder.isOnlyKind(ElementKind.PAGE) ? object : object.within(Optional.of(scope)), yes);
  }

  private boolean hasVerb(String name) {
    return step.optional("verb").filter(verb -> verb.is(name)).isPresent();
  }
}
