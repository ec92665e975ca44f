package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.judge.measure.VisibleMatch.Age;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Truth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The matches of a claim's targets across frames: in view, after scrolling, and since gone. */
final class ClaimSubjects {
  /** How far from a field its message may stand, in points. */
  private static final double BESIDE = 40;

  private final Observation observation;
  private final Function<Frame, MeasuredFrame> measuring;
  private final List<MeasuredFrame> frames;

  ClaimSubjects(
      Observation observation, List<Frame> scrolledTo, Function<Frame, MeasuredFrame> measuring) {
    this.observation = observation;
    this.measuring = measuring;
    this.frames =
        Stream.concat(Stream.of(observation.now()), scrolledTo.stream()).map(measuring).toList();
  }

  /** The current frame comes first. */
  List<MeasuredFrame> frames() {
    return frames;
  }

  /** The frames that may show a part of the holder. */
  List<MeasuredFrame> framesShowing(VisibleMatch holder) {
    return holder.age() == Age.GONE ? List.of(holder.measuredFrame()) : frames;
  }

  /** The matches of the target's kind and label in its holder, with any looks, even hidden. */
  List<VisibleMatch> ofKind(Target target) {
    if (target.holder().isEmpty()) {
      Stream<VisibleMatch> present =
          frames.stream()
              .limit(MeasurableForm.isOverlay(target) ? 1 : frames.size())
              .flatMap(frame -> new VisibleElements(frame, target).all().stream());
      return eachOnce(Stream.concat(goneToasts(target), present));
    }
    Map<MeasuredFrame, List<VisibleMatch>> found = new HashMap<>();
    Stream.Builder<VisibleMatch> held = Stream.builder();
    for (VisibleMatch holder : meant(target.holder().get(), false)) {
      for (MeasuredFrame frame : framesShowing(holder)) {
        Predicate<Element> contents = holder.contentsOn(frame);
        for (VisibleMatch each :
            found.computeIfAbsent(frame, fresh -> new VisibleElements(fresh, target).all())) {
          boolean inside = contents.test(each.element());
          if (inside || (target.noun().isMessage() && isBesideTheField(each, holder))) {
            Truth isHeld = holder.identity().and(Truth.fromBounds(inside, true));
            held.add(each.narrowed(isHeld).aged(each.leftOver() ? each.age() : holder.age()));
          }
        }
      }
    }
    return eachOnce(held.build());
  }

  /** Keeps the matches that may have the target's looks. */
  static List<VisibleMatch> withItsLooks(Target target, List<VisibleMatch> matches) {
    boolean singledOut = !target.label().isEmpty();
    Stream<VisibleMatch> narrowed = matches.stream();
    for (Appearance look : target.looks()) {
      narrowed = narrowed.map(each -> each.narrowed(AppearanceMeasure.has(each, look, singledOut)));
    }
    return narrowed.filter(each -> each.identity() != Truth.FALSE).toList();
  }

  /** The matches that "the" target may mean. A hidden match counts only if that is asked for. */
  List<VisibleMatch> meant(Target target, boolean evenHidden) {
    List<VisibleMatch> meant =
        withItsLooks(target, ofKind(target)).stream()
            .filter(each -> evenHidden || each.drawn() != Truth.FALSE)
            .toList();
    meant = preferring(meant, each -> !each.leftOver());
    if (target.is(ElementKind.ANY)) {
      meant = preferring(meant, each -> each.readsAs(target.label()));
    }
    // An unexplained box, such as a cookie notice, is not "the toast" while a real toast shows.
    if (target.looks().stream().noneMatch(Appearance.Coloured.class::isInstance)) {
      meant = preferring(meant, each -> each.identity() == Truth.TRUE);
    }
    return evenHidden ? meant : preferring(meant, each -> !each.isBehindADialog());
  }

  /** The only match, if it is certain. */
  Optional<VisibleMatch> theOne(Target target) {
    List<VisibleMatch> meant = meant(target, false);
    return meant.stream().findFirst().filter(match -> meant.size() == 1 && match.isCertain());
  }

  /** Whether the holder has parts that scrolling would show, and that no frame does. */
  boolean goesOnOutOfView(Target holder) {
    Set<String> shown =
        frames.stream()
            .map(MeasuredFrame::screen)
            .flatMap(screen -> screen.where(e -> !screen.isOutOfView(e)).stream())
            .map(Element::id)
            .collect(toSet());
    return meant(holder, false).stream()
        .filter(each -> each.age() != Age.GONE)
        .anyMatch(
            each ->
                each.parts().stream()
                    .anyMatch(
                        part -> !shown.contains(part.id()) || each.screen().canBeExplored(part)));
  }

  private static boolean isBesideTheField(VisibleMatch message, VisibleMatch holder) {
    Optional<Element> field = message.screen().byId(holder.element().id());
    return holder.kind().isInput()
        && field.filter(e -> message.box().shareIn(e.box().grown(BESIDE)) > 0).isPresent();
  }

  /** Only a short-lived message is proved by an earlier frame. */
  private Stream<VisibleMatch> goneToasts(Target target) {
    return observation.goneOverlays().stream()
        .filter(gone -> target.noun().isMessage())
        .flatMap(
            gone ->
                new VisibleElements(measuring.apply(gone.frame()), target)
                    .overlay(ElementKind.TOAST, gone.overlay()).stream())
        .map(toast -> toast.aged(Age.GONE));
  }

  /** An element on several frames counts once, where it is clearest. */
  private static List<VisibleMatch> eachOnce(Stream<VisibleMatch> matches) {
    BinaryOperator<VisibleMatch> clearer =
        BinaryOperator.maxBy(Comparator.comparing(VisibleMatch::certainty));
    Map<String, VisibleMatch> byId = new LinkedHashMap<>();
    matches.forEach(each -> byId.merge(each.element().id(), each, clearer));
    return List.copyOf(byId.values());
  }

  private static List<VisibleMatch> preferring(
      List<VisibleMatch> all, Predicate<VisibleMatch> better) {
    List<VisibleMatch> best = all.stream().filter(better).toList();
    return best.isEmpty() ? all : best;
  }
}
