package dev.cukesight.replay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.View;
import dev.cukesight.replay.Recording.Snapshot;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Takes and compares snapshots. */
final class Snapshots {
  private static final int MOST_TEXTS = 300;
  private static final int LONGEST_TEXT = 200;

  private Snapshots() {}

  /** What a person saw, for a recording. */
  static Snapshot inView(View view) {
    return of(view.now().screen(), view.glimpses(), view.now().screen()::isInView, MOST_TEXTS);
  }

  /** What a person could scroll to, for a target, whose screen may be smaller. */
  static Snapshot whole(Screen screen, List<View.Glimpse> glimpses) {
    return of(screen, glimpses, run -> true, Integer.MAX_VALUE);
  }

  private static Snapshot of(
      Screen screen, List<View.Glimpse> glimpses, Predicate<Element> included, int most) {
    List<Element> dialogs = Layers.dialogsOn(screen).stream().map(Layer::surface).toList();
    List<Element> toasts =
        Stream.concat(Layers.on(screen).stream(), glimpses.stream().map(View.Glimpse::layer))
            .filter(layer -> layer.kind() == Layer.Kind.TOAST)
            .flatMap(layer -> screen.byId(layer.surface().id()).stream())
            .toList();
    Map<Boolean, List<Element>> byInDialog =
        screen.elements().stream()
            .filter(
                e ->
                    e.role() == Role.TEXT
                        && included.test(e)
                        && toasts.stream().noneMatch(toast -> screen.holds(toast, e)))
            // What a dialog or toast lies over is still the page; what a later screen lies over is
            // not.
            .filter(
                e ->
                    !e.is(Trait.COVERED)
                        || Stream.concat(dialogs.stream(), toasts.stream())
                            .anyMatch(over -> e.box().shareIn(over.box()) > 0))
            .filter(e -> screen.lineage(e).noneMatch(holder -> holder.role() == Role.FIELD))
            .collect(
                Collectors.partitioningBy(
                    e -> dialogs.stream().anyMatch(dialog -> screen.holds(dialog, e))));
    return new Snapshot(
        texts(requireNonNull(byInDialog.get(false)), most),
        texts(requireNonNull(byInDialog.get(true)), most),
        glimpses.stream()
            .map(View.Glimpse::layer)
            .filter(layer -> layer.kind() == Layer.Kind.TOAST)
            .map(Layer::text)
            .toList());
  }

  private static List<String> texts(List<Element> runs, int most) {
    return Passage.in(runs).stream()
        .map(passage -> StringUtils.left(passage.text(), LONGEST_TEXT))
        .distinct()
        .limit(most)
        .toList();
  }

  static List<String> without(List<String> texts, List<String> others) {
    Set<String> known = others.stream().map(Words::label).collect(toSet());
    return texts.stream().filter(text -> !known.contains(Words.label(text))).toList();
  }

  /** Whether more than half of the wanted texts are among the others. Never true of none. */
  static boolean mostlyIn(List<String> wanted, List<String> others) {
    return 2 * without(wanted, others).size() < wanted.size();
  }

  static String quote(List<String> texts) {
    return texts.isEmpty()
        ? "nothing"
        : texts.stream().limit(5).map(Words::quote).collect(joining(", "));
  }
}
