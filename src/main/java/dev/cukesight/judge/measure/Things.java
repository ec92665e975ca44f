package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.phrase.Look;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the things that a claim names, in a view and in what scrolling has shown. */
final class Things {
  private static final double BESIDE = 40;

  private final View view;
  private final Function<Frame, Sheet> sheets;
  private final List<Frame> frames;

  Things(View view, List<Frame> further, Function<Frame, Sheet> sheets) {
    this.view = view;
    this.sheets = sheets;
    this.frames = Stream.concat(Stream.of(view.now()), further.stream()).toList();
  }

  List<Sheet> sheets() {
    return frames.stream().map(sheets).toList();
  }

  /** Those of its kind and label in its holder, whatever their looks, and hidden ones too. */
  List<Sighting> ofKind(Thing thing) {
    if (thing.holder().isEmpty()) {
      Stream<Sighting> present =
          (thing.floats() ? Stream.of(sheets.apply(view.now())) : sheets().stream())
              .flatMap(sheet -> Kinds.find(thing, sheet).stream());
      return once(Stream.concat(gone(thing), present));
    }
    Map<Sheet, List<Sighting>> found = new HashMap<>();
    Stream.Builder<Sighting> held = Stream.builder();
    for (Sighting holder : holders(thing.holder().get())) {
      for (Sheet sheet : sheetsOf(holder)) {
        Predicate<Element> inside = holder.contentsOn(sheet);
        found.computeIfAbsent(sheet, fresh -> Kinds.find(thing, fresh)).stream()
            .filter(each -> inside.test(each.element()) || mayBeItsMessage(each, thing, holder))
            .map(
                each ->
                    each.narrowed(
                            holder.identity().and(Truth.banded(inside.test(each.element()), true)))
                        .aged(each.leftOver() ? each.age() : holder.age()))
            .forEach(held);
      }
    }
    return once(held.build());
  }

  /** A field's message stands beside it, and not in it. */
  private static boolean mayBeItsMessage(Sighting found, Thing thing, Sighting holder) {
    return thing.kind().isMessage()
        && holder.kind().isInput()
        && found
            .sheet()
            .screen()
            .byId(holder.element().id())
            .filter(field -> found.box().shareIn(field.box().grown(BESIDE)) > 0)
            .isPresent();
  }

  /** Those that may show a part of it. */
  List<Sheet> sheetsOf(Sighting holder) {
    return holder.age() == Sighting.Age.GONE ? List.of(holder.sheet()) : sheets();
  }

  /** Whether it has parts that scrolling would show, and that no frame does. */
  boolean goesOnOutOfView(Thing holder) {
    Set<String> shown =
        frames.stream()
            .map(Frame::screen)
            .flatMap(screen -> screen.elements().stream().filter(e -> !screen.isOutOfView(e)))
            .map(Element::id)
            .collect(toSet());
    return holders(holder).stream()
        .filter(each -> each.age() != Sighting.Age.GONE)
        .anyMatch(
            each ->
                each.parts().stream()
                    .anyMatch(
                        part ->
                            !shown.contains(part.id())
                                || each.sheet().screen().canBeExplored(part)));
  }

  /** Those that also have its looks. */
  List<Sighting> matching(Thing thing, List<Sighting> ofKind) {
    return ofKind.stream()
        .map(
            each ->
                each.narrowed(
                    thing.looks().stream()
                        .map(look -> Looks.has(each, look, !thing.label().isEmpty()))
                        .reduce(Truth.TRUE, Truth::and)))
        .filter(each -> each.identity() != Truth.FALSE)
        .toList();
  }

  List<Sighting> holders(Thing holder) {
    return meant(holder, false);
  }

  /** What "the" thing may mean. One that is hidden counts only if none shows, and if asked for. */
  List<Sighting> meant(Thing thing, boolean evenHidden) {
    List<Sighting> all = matching(thing, ofKind(thing));
    List<Sighting> meant =
        preferring(
            all.stream().filter(each -> evenHidden || each.drawn() != Truth.FALSE).toList(),
            each -> !each.leftOver());
    if (thing.kind() == Noun.ANY) {
      meant = preferring(meant, each -> Kinds.isWholeText(each, thing.label()));
    }
    // An unexplained box, such as a cookie notice, is not "the toast" while a real toast shows.
    if (thing.looks().stream().noneMatch(Look.Coloured.class::isInstance)) {
      meant = preferring(meant, each -> each.identity() == Truth.TRUE);
    }
    return evenHidden
        ? meant
        : preferring(meant, each -> !each.frame().isBehindADialog(each.element()));
  }

  /** Only a short-lived thing is proved by a frame that has passed. */
  private Stream<Sighting> gone(Thing thing) {
    return thing.kind().isMessage()
        ? view.gone().stream()
            .flatMap(
                glimpse ->
                    Floating.as(
                        thing, Layer.Kind.TOAST, sheets.apply(glimpse.frame()), glimpse.layer()))
            .map(each -> each.aged(Sighting.Age.GONE))
        : Stream.empty();
  }

  /** A thing on several frames counts once, where it is clearest. */
  private static List<Sighting> once(Stream<Sighting> sightings) {
    Map<String, Sighting> byId = new LinkedHashMap<>();
    sightings.forEach(
        each ->
            byId.merge(
                each.element().id(),
                each,
                (first, later) ->
                    later.certainty().compareTo(first.certainty()) > 0 ? later : first));
    return List.copyOf(byId.values());
  }

  private static List<Sighting> preferring(List<Sighting> all, Predicate<Sighting> better) {
    List<Sighting> best = all.stream().filter(better).toList();
    return best.isEmpty() ? all : best;
  }
}
