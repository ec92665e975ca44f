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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Takes and compares snapshots. */
final class Snapshots {
  private static final int MOST_TEXTS = 1000;
  private static final int LONGEST_TEXT = 200;

  private Snapshots() {}

  /** All that a person could scroll to, since screens differ in size. */
  static Snapshot of(Screen screen) {
    return of(screen, List.of(), List.of());
  }

  /** With the toasts and native alerts that the last action brought up. */
  static Snapshot of(View view) {
    return of(view.now().screen(), view.glimpses(), view.alerts());
  }

  private static Snapshot of(Screen screen, List<View.Glimpse> glimpses, List<String> alerts) {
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
                        && !e.is(Trait.MASKED)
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
        texts(requireNonNull(byInDialog.get(false))),
        texts(requireNonNull(byInDialog.get(true))),
        Stream.concat(
                glimpses.stream()
                    .map(View.Glimpse::layer)
                    .filter(layer -> layer.kind() == Layer.Kind.TOAST)
                    .map(Layer::text),
                alerts.stream())
            .toList());
  }

  private static List<String> texts(List<Element> runs) {
    return Passage.in(runs).stream()
        .map(passage -> StringUtils.left(passage.text(), LONGEST_TEXT))
        .distinct()
        .limit(MOST_TEXTS)
        .toList();
  }

  static List<String> without(List<String> texts, List<String> others) {
    Set<String> known = others.stream().map(Words::label).collect(toSet());
    return texts.stream().filter(text -> !known.contains(Words.label(text))).toList();
  }

  static List<String> shared(List<String> texts, List<String> others) {
    return without(texts, without(texts, others));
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
