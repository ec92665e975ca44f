package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the things that a claim names, in a view and in what scrolling has shown. */
final class ClaimSubjects {
  private static final double BESIDE = 40;

  private final Observation observation;
  private final Function<Frame, MeasuredFrame> measuredFrames;
  private final List<Frame> frames;

  ClaimSubjects(
      Observation observation, List<Frame> further, Function<Frame, MeasuredFrame> sheets) {
    this.observation = observation;
    this.measuredFrames = sheets;
    this.frames = Stream.concat(Stream.of(observation.now()), further.stream()).toList();
  }

  List<MeasuredFrame> measuredFrames() {
    return frames.stream().map(measuredFrames).toList();
  }

  /** Those of its kind and label in its holder, whatever their looks, and hidden ones too. */
  List<VisibleMatch> ofKind(Target thing) {
    if (thing.holder().isEmpty()) {
      Stream<VisibleMatch> present =
          (MeasurableForm.isOverlay(thing)
                  ? Stream.of(measuredFrames.apply(observation.now()))
                  : measuredFrames().stream())
              .flatMap(measuredFrame -> VisibleElements.find(thing, measuredFrame).stream());
      return once(Stream.concat(gone(thing), present));
    }
    Map<MeasuredFrame, List<VisibleMatch>> found = new HashMap<>();
    Stream.Builder<VisibleMatch> held = Stream.builder();
    for (VisibleMatch holder : holders(thing.holder().get())) {
      for (MeasuredFrame measuredFrame : framesShowing(holder)) {
        Predicate<Element> inside = holder.contentsOn(measuredFrame);
        found.computeIfAbsent(measuredFrame, fresh -> VisibleElements.find(thing, fresh)).stream()
            .filter(each -> inside.test(each.element()) || mayBeItsMessage(each, thing, holder))
            .map(
                each ->
                    each.narrowed(
                            holder
                                .identity()
                                .and(Truth.fromBounds(inside.test(each.element()), true)))
                        .aged(each.leftOver() ? each.age() : holder.age()))
            .forEach(held);
      }
    }
    return once(held.build());
  }

  /** A field's message stands beside it, and not in it. */
  private static boolean mayBeItsMessage(VisibleMatch found, Target thing, VisibleMatch holder) {
    return thing.noun().isMessage()
        && holder.kind().isInput()
        && found
            .measuredFrame()
            .screen()
            .byId(holder.element().id())
            .filter(field -> found.box().shareIn(field.box().grown(BESIDE)) > 0)
            .isPresent();
  }

  /** Those that may show a part of it. */
  List<MeasuredFrame> framesShowing(VisibleMatch holder) {
    return holder.age() == VisibleMatch.Age.GONE
        ? List.of(holder.measuredFrame())
        : measuredFrames();
  }

  /** Whether it has parts that scrolling would show, and that no frame does. */
  boolean goesOnOutOfView(Target holder) {
    Set<String> shown =
        frames.stream()
            .map(Frame::screen)
            .flatMap(screen -> screen.elements().stream().filter(e -> !screen.isOutOfView(e)))
            .map(Element::id)
            .collect(toSet());
    return holders(holder).stream()
        .filter(each -> each.age() != VisibleMatch.Age.GONE)
        .anyMatch(
            each ->
                each.parts().stream()
                    .anyMatch(
                        part ->
                            !shown.contains(part.id())
                                || each.measuredFrame().screen().canBeExplored(part)));
  }

  /** Those that also have its looks. */
  List<VisibleMatch> matching(Target thing, List<VisibleMatch> ofKind) {
    return ofKind.stream()
        .map(
            each ->
                each.narrowed(
                    thing.looks().stream()
                        .map(
                            appearance ->
                                AppearanceMeasure.has(each, appearance, !thing.label().isEmpty()))
                        .reduce(Truth.TRUE, Truth::and)))
        .filter(each -> each.identity() != Truth.FALSE)
        .toList();
  }

  List<VisibleMatch> holders(Target holder) {
    return meant(holder, false);
  }

  /** What "the" thing may mean. One that is hidden counts only if none shows, and if asked for. */
  List<VisibleMatch> meant(Target thing, boolean evenHidden) {
    List<VisibleMatch> all = matching(thing, ofKind(thing));
    List<VisibleMatch> meant =
        preferring(
            all.stream().filter(each -> evenHidden || each.drawn() != Truth.FALSE).toList(),
            each -> !each.leftOver());
    if (thing.noun() == ElementKind.ANY) {
      meant = preferring(meant, each -> VisibleElements.isWholeText(each, thing.label()));
    }
    // An unexplained box, such as a cookie notice, is not "the toast" while a real toast shows.
    if (thing.looks().stream().noneMatch(Appearance.Coloured.class::isInstance)) {
      meant = preferring(meant, each -> each.identity() == Truth.TRUE);
    }
    return evenHidden
        ? meant
        : preferring(meant, each -> !each.frame().isBehindADialog(each.element()));
  }

  /** Only a short-lived thing is proved by a frame that has passed. */
  private Stream<VisibleMatch> gone(Target thing) {
    return thing.noun().isMessage()
        ? observation.goneOverlays().stream()
            .flatMap(
                transientOverlay ->
                    VisibleOverlays.as(
                        thing,
                        Overlay.Kind.TOAST,
                        measuredFrames.apply(transientOverlay.frame()),
                        transientOverlay.overlay()))
            .map(each -> each.aged(VisibleMatch.Age.GONE))
        : Stream.empty();
  }

  /** A thing on several frames counts once, where it is clearest. */
  private static List<VisibleMatch> once(Stream<VisibleMatch> sightings) {
    Map<String, VisibleMatch> byId = new LinkedHashMap<>();
    sightings.forEach(
        each ->
            byId.merge(
                each.element().id(),
                each,
                (first, later) ->
                    later.certainty().compareTo(first.certainty()) > 0 ? later : first));
    return List.copyOf(byId.values());
  }

  private static List<VisibleMatch> preferring(
      List<VisibleMatch> all, Predicate<VisibleMatch> better) {
    List<VisibleMatch> best = all.stream().filter(better).toList();
    return best.isEmpty() ? all : best;
  }

  /** The only match, if it is certain. */
  Optional<VisibleMatch> theOne(Target target) {
    List<VisibleMatch> meant = meant(target, false);
    return meant.stream()
        .findFirst()
        .filter(match -> meant.size() == 1 && match.certainty() == Truth.TRUE);
  }
}
