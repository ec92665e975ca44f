package dev.cukesight.phrase;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads "A is shown" and "A shows B", whose meaning depends on what kinds of thing A and B are. */
record PresenceCheckReader(TargetReader targets) {

  Check presence(Target target, boolean present, MatchedPhrase step) {
    MatchedPhrase written =
        step.optional("object")
            .or(() -> step.optional("value"))
            .or(() -> step.optional("values"))
            .or(() -> step.optional("target"))
            .or(() -> step.optional("targets"))
            .orElseThrow();
    boolean saysIt =
        Stream.concat(Stream.of(written), written.all("target").stream())
            .anyMatch(part -> part.is("previous") && !part.has("noun"));
    NotUnderstood.unless(!saysIt || targets.mention().filter(PreviousTarget::inACheck).isPresent());
    NotUnderstood.unless(
        target.scope().filter(scope -> scope.relation() == Scope.Relation.AMONG).isEmpty());
    ScreenOrPage extent =
        present && targets.chart().anywhere("in-the-viewport").findAny().isPresent()
            ? ScreenOrPage.SCREEN
            : ScreenOrPage.PAGE;
    Label label = target.label();
    boolean isText = target.noun() == ElementKind.ANY || target.noun().isMessage();
    if (!isText
        || target.ordinal() != 0
        || (label.isEmpty() && target.noun() != ElementKind.MESSAGE)) {
      NotUnderstood.unless(target.noun() != ElementKind.PAGE || !label.isEmpty());

      return target.noun() == ElementKind.PAGE
          ? CheckReader.place(target, present)
          : new Check.Shown(target, present, extent);
    }
    // "The Revenue chart" and "the welcome message" are not proved by those words' being on the
    // screen.
    boolean describes =
        !label.isQuoted()
            && (targets.hasArticle(written)
                || target.noun() != ElementKind.ANY
                || (label.style() == Label.Style.WORDS
                    && step.tokens().language().hasLetterCase()));
    NotUnderstood.unless(!label.isEmpty() && !describes);
    Optional<Scope> scope =
        target.noun() == ElementKind.ANY || target.noun() == ElementKind.MESSAGE
            ? target.scope()
            : Optional.of(Scope.in(Target.any(target.noun())));
    NotUnderstood.unless(scope.equals(target.scope()) || target.scope().isEmpty());

    return new Check.Text(label, present, extent, scope, present ? moodOf(step) : Optional.empty());
  }

  private Optional<Appearance.Severity> moodOf(MatchedPhrase step) {
    List<Appearance.Severity> moods =
        targets
            .chart()
            .anywhere("called-a-mood")
            .filter(word -> word.from() >= step.from() && word.to() <= step.to())
            .map(word -> word.as(Appearance.Severity.class))
            .distinct()
            .toList();
    return moods.size() == 1 ? Optional.of(moods.get(0)) : Optional.empty();
  }

  Check absence(Target target, MatchedPhrase step) {
    if (step.is("closed") && !isOverlay(target)) {
      NotUnderstood.unless(target.noun() != ElementKind.ITEM && target.noun() != ElementKind.ROW);
      return new Check.HasState(target, Check.State.EXPANDED, false, false);
    }
    Check absent = presence(target, false, step);
    return absent instanceof Check.Text text ? new Check.Gone(text.text(), text.scope()) : absent;
  }

  static boolean isOverlay(Target target) {
    return target.noun() == ElementKind.DIALOG
        || (target.noun() == ElementKind.SIDEBAR && !target.label().isEmpty())
        || target.noun().isMessage();
  }

  /** "A shows B", where what it means depends on what A and B are. */
  Check holding(MatchedPhrase step) {
    Target holder =
        step.part("verb").is("offers") && targets.in(step, "target").noun() == ElementKind.LIST
            ? targets.in(step, "target").with(ElementKind.DROPDOWN)
            : targets.in(step, "target");
    boolean yes = step.affirms();
    List<Target> objects = targets.listed(step, "object");
    boolean areTexts =
        objects.stream().allMatch(each -> each.noun() == ElementKind.ANY && each.scope().isEmpty());
    Optional<Scope> elsewhere = objects.get(objects.size() - 1).scope();
    if (holder.noun().isEntry()
        && objects.size() == 1
        && elsewhere.filter(scope -> scope.place().noun() == ElementKind.COLUMN).isPresent()) {
      Target cell = elsewhere.get().place().within(Optional.of(Scope.in(holder)));
      return new Check.HasValue(
          cell, ValueComparison.SHOWS, objects.get(0).label(), yes, step.has("each"));
    }
    if (step.has("only") && objects.size() == 1 && holder.noun() == ElementKind.COLUMN) {
      NotUnderstood.unless(yes && areTexts);
      return new Check.HasValue(holder, ValueComparison.SHOWS, objects.get(0).label(), true, true);
    }
    boolean listsOptions =
        holder.noun() == ElementKind.DROPDOWN
            && (objects.size() > 1
                || objects.get(0).noun() == ElementKind.OPTION
                || step.part("verb").is("offers"));
    if (step.has("only") || (listsOptions && yes)) {
      NotUnderstood.unless(
          yes
              && objects.stream()
                  .noneMatch(each -> each.label().isEmpty() || each.scope().isPresent()));
      return new Check.Rows(
          holder,
          step.has("only") ? Check.RowMatching.ANY_ORDER : Check.RowMatching.CONTAINS,
          objects.stream().map(each -> List.of(each.label().text())).toList());
    }
    return Check.AllOf.of(
        objects.stream()
            .map(
                object ->
                    holding(
                        holder, listsOptions ? object.with(ElementKind.OPTION) : object, step, yes))
            .toList());
  }

  Check holding(Target holder, Target object, MatchedPhrase step, boolean yes) {
    boolean isValue =
        step.optional("verb")
                .filter(verb -> verb.is("bears") && holder.noun() == ElementKind.ANY)
                .isEmpty()
            && object.noun() == ElementKind.ANY
            && object.scope().isEmpty()
            && object.ordinal() == 0;
    if (isValue
        && (step.has("each")
            || !(holder.noun().isRegion() || holder.noun() == ElementKind.MESSAGE)
            || (holder.noun() == ElementKind.COLUMN && holder.scope().isPresent()))) {
      NotUnderstood.unless(object.label().isQuoted() || !targets.hasArticle(step.part("object")));
      return new Check.HasValue(
          holder,
          step.optional("verb").filter(verb -> verb.is("shows") || verb.is("bears")).isPresent()
              ? ValueComparison.SHOWS
              : ValueComparison.CONTAINS,
          object.label(),
          yes,
          step.has("each"));
    }
    NotUnderstood.unless(!step.has("each"));
    if (holder.noun() == ElementKind.MESSAGE) {
      // "The welcome message says" names the message by words that need not be in it.
      NotUnderstood.unless(isValue && holder.ordinal() == 0);
      return holder.label().isEmpty()
          ? presence(object.within(holder.scope()), yes, step)
          : new Check.HasValue(holder, ValueComparison.CONTAINS, object.label(), yes, false);
    }
    // A control's icon is in it, and not on the next control of its row.
    boolean encloses =
        holder.noun().isRegion()
            || (object.noun() == ElementKind.ICON
                && (holder.noun() == ElementKind.BUTTON
                    || holder.noun() == ElementKind.LINK
                    || holder.noun() == ElementKind.TAB));
    Scope.Relation relation = encloses ? Scope.Relation.IN : Scope.Relation.OF;
    return presence(
        holder.isOnlyKind(ElementKind.PAGE)
            ? object
            : object.within(Optional.of(new Scope(relation, holder))),
        yes,
        step);
  }
}
