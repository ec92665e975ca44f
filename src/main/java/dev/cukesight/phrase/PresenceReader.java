package dev.cukesight.phrase;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads "A is shown" and "A shows B", whose meaning depends on what kinds of thing A and B are. */
record PresenceReader(TargetReader targets) {

  Exact presence(Target target, boolean present, Phrase step) {
    Phrase written =
        step.optional("object")
            .or(() -> step.optional("value"))
            .or(() -> step.optional("values"))
            .or(() -> step.optional("target"))
            .or(() -> step.optional("targets"))
            .orElseThrow();
    boolean saysIt =
        Stream.concat(Stream.of(written), written.all("target").stream())
            .anyMatch(part -> part.is("previous") && !part.has("noun"));
    NotUnderstood.unless(!saysIt || targets.mention().filter(Mention::inACheck).isPresent());
    NotUnderstood.unless(
        target.scope().filter(scope -> scope.relation() == Scope.Relation.AMONG).isEmpty());
    Extent extent =
        present && targets.chart().anywhere("in-the-viewport").findAny().isPresent()
            ? Extent.SCREEN
            : Extent.PAGE;
    Label label = target.label();
    boolean isText = target.noun() == Noun.ANY || target.noun().isMessage();
    if (!isText || target.ordinal() != 0 || (label.isEmpty() && target.noun() != Noun.MESSAGE)) {
      NotUnderstood.unless(target.noun() != Noun.PAGE || !label.isEmpty());

      return target.noun() == Noun.PAGE
          ? CheckReader.place(target, present)
          : new Exact.Shown(target, present, extent);
    }
    // "The Revenue chart" and "the welcome message" are not proved by those words' being on the
    // screen.
    boolean describes =
        !label.isQuoted()
            && (targets.hasArticle(written)
                || target.noun() != Noun.ANY
                || (label.style() == Label.Style.WORDS && !step.tokens().isChinese()));
    NotUnderstood.unless(!label.isEmpty() && !describes);
    Optional<Scope> scope =
        target.noun() == Noun.ANY || target.noun() == Noun.MESSAGE
            ? target.scope()
            : Optional.of(Scope.in(Target.any(target.noun())));
    NotUnderstood.unless(scope.equals(target.scope()) || target.scope().isEmpty());

    return new Exact.Text(label, present, extent, scope, present ? moodOf(step) : Optional.empty());
  }

  private Optional<Look.Mood> moodOf(Phrase step) {
    List<Look.Mood> moods =
        targets
            .chart()
            .anywhere("called-a-mood")
            .filter(word -> word.from() >= step.from() && word.to() <= step.to())
            .map(word -> word.as(Look.Mood.class))
            .distinct()
            .toList();
    return moods.size() == 1 ? Optional.of(moods.get(0)) : Optional.empty();
  }

  Exact absence(Target target, Phrase step) {
    if (step.is("closed") && !isOverlay(target)) {
      NotUnderstood.unless(target.noun() != Noun.ITEM && target.noun() != Noun.ROW);
      return new Exact.HasState(target, Exact.State.EXPANDED, false, false);
    }
    Exact absent = presence(target, false, step);
    return absent instanceof Exact.Text text ? new Exact.Gone(text.text(), text.scope()) : absent;
  }

  static boolean isOverlay(Target target) {
    return target.noun() == Noun.DIALOG
        || (target.noun() == Noun.SIDEBAR && !target.label().isEmpty())
        || target.noun().isMessage();
  }

  /** "A shows B", where what it means depends on what A and B are. */
  Exact holding(Phrase step) {
    Target holder =
        step.part("verb").is("offers") && targets.in(step, "target").noun() == Noun.LIST
            ? targets.in(step, "target").with(Noun.DROPDOWN)
            : targets.in(step, "target");
    boolean yes = step.affirms();
    List<Target> objects = targets.listed(step, "object");
    boolean areTexts =
        objects.stream().allMatch(each -> each.noun() == Noun.ANY && each.scope().isEmpty());
    Optional<Scope> elsewhere = objects.get(objects.size() - 1).scope();
    if (holder.noun().isEntry()
        && objects.size() == 1
        && elsewhere.filter(scope -> scope.place().noun() == Noun.COLUMN).isPresent()) {
      Target cell = elsewhere.get().place().within(Optional.of(Scope.in(holder)));
      return new Exact.Reads(cell, Comparison.SHOWS, objects.get(0).label(), yes, step.has("each"));
    }
    if (step.has("only") && objects.size() == 1 && holder.noun() == Noun.COLUMN) {
      NotUnderstood.unless(yes && areTexts);
      return new Exact.Reads(holder, Comparison.SHOWS, objects.get(0).label(), true, true);
    }
    boolean listsOptions =
        holder.noun() == Noun.DROPDOWN
            && (objects.size() > 1
                || objects.get(0).noun() == Noun.OPTION
                || step.part("verb").is("offers"));
    if (step.has("only") || (listsOptions && yes)) {
      NotUnderstood.unless(
          yes
              && objects.stream()
                  .noneMatch(each -> each.label().isEmpty() || each.scope().isPresent()));
      return new Exact.Rows(
          holder,
          step.has("only") ? Exact.Coverage.ANY_ORDER : Exact.Coverage.CONTAINS,
          objects.stream().map(each -> List.of(each.label().text())).toList());
    }
    return Exact.AllOf.of(
        objects.stream()
            .map(
                object ->
                    holding(holder, listsOptions ? object.with(Noun.OPTION) : object, step, yes))
            .toList());
  }

  Exact holding(Target holder, Target object, Phrase step, boolean yes) {
    boolean isValue =
        step.optional("verb")
                .filter(verb -> verb.is("bears") && holder.noun() == Noun.ANY)
                .isEmpty()
            && object.noun() == Noun.ANY
            && object.scope().isEmpty()
            && object.ordinal() == 0;
    if (isValue
        && (step.has("each")
            || !(holder.noun().isRegion() || holder.noun() == Noun.MESSAGE)
            || (holder.noun() == Noun.COLUMN && holder.scope().isPresent()))) {
      NotUnderstood.unless(object.label().isQuoted() || !targets.hasArticle(step.part("object")));
      return new Exact.Reads(
          holder,
          step.optional("verb").filter(verb -> verb.is("shows") || verb.is("bears")).isPresent()
              ? Comparison.SHOWS
              : Comparison.CONTAINS,
          object.label(),
          yes,
          step.has("each"));
    }
    NotUnderstood.unless(!step.has("each"));
    if (holder.noun() == Noun.MESSAGE) {
      // "The welcome message says" names the message by words that need not be in it.
      NotUnderstood.unless(isValue && holder.ordinal() == 0);
      return holder.label().isEmpty()
          ? presence(object.within(holder.scope()), yes, step)
          : new Exact.Reads(holder, Comparison.CONTAINS, object.label(), yes, false);
    }
    // A control's icon is in it, and not on the next control of its row.
    boolean encloses =
        holder.noun().isRegion()
            || (object.noun() == Noun.ICON
                && (holder.noun() == Noun.BUTTON
                    || holder.noun() == Noun.LINK
                    || holder.noun() == Noun.TAB));
    Scope.Relation relation = encloses ? Scope.Relation.IN : Scope.Relation.OF;
    return presence(
        holder.isJustA(Noun.PAGE)
            ? object
            : object.within(Optional.of(new Scope(relation, holder))),
        yes,
        step);
  }
}
