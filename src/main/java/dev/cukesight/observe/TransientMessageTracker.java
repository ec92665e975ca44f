package dev.cukesight.observe;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The errors and notices that an action brought up in the page, for when they have gone again. */
final class TransientMessageTracker {
  private static final int MOST = 50;

  /** Half-typed text is often called wrong for a moment. */
  private static final Duration SHORTEST_AFTER_TYPING = Duration.ofSeconds(1);

  private record Shown(Instant first, Instant last) {}

  private final Map<String, Shown> shown = new LinkedHashMap<>();
  private final Screen before;
  private final boolean afterTyping;
  private @Nullable Set<String> textsBefore;
  private Set<String> showing = Set.of();
  private String page = "";

  TransientMessageTracker(Screen before, boolean afterTyping) {
    this.before = before;
    this.afterTyping = afterTyping;
  }

  /** Notes a screen whose text differs from that of the look before. */
  void note(Screen screen, Predicate<Element> isOld, Instant now) {
    showing.forEach(
        text -> shown.computeIfPresent(text, (same, since) -> new Shown(since.first(), now)));
    String root =
        screen.elements().isEmpty() ? "" : screen.elements().get(0).id() + screen.address();
    if (!root.equals(page)) {
      // A screen that another has replaced is gone.
      shown.clear();
      page = root;
    }
    showing =
        TextPassage.in(screen.elements()).stream()
            .filter(
                passage ->
                    screen.isInView(passage.runs().get(0))
                        && !passage.runs().stream().allMatch(isOld))
            .filter(passage -> isAMessage(passage, screen) && !wasThereBefore(passage.text()))
            .map(TextPassage::text)
            .collect(Collectors.toSet());
    showing.stream()
        .filter(text -> shown.size() < MOST)
        .forEach(text -> shown.putIfAbsent(text, new Shown(now, now)));
  }

  List<String> gone() {
    return shown.entrySet().stream()
        .filter(entry -> !showing.contains(entry.getKey()))
        .filter(
            entry ->
                !afterTyping
                    || Duration.between(entry.getValue().first(), entry.getValue().last())
                            .compareTo(SHORTEST_AFTER_TYPING)
                        >= 0)
        .map(Map.Entry::getKey)
        .toList();
  }

  private boolean wasThereBefore(String text) {
    if (textsBefore == null) {
      textsBefore =
          TextPassage.in(before.elements()).stream()
              .map(TextPassage::text)
              .collect(Collectors.toSet());
    }
    return textsBefore.contains(text);
  }

  private static boolean isAMessage(TextPassage passage, Screen screen) {
    List<Element> around = screen.lineage(passage.runs().get(0)).limit(5).toList();
    return !LoadingIndicators.isSaidBy(passage.text())
        && around.stream()
            .noneMatch(
                e -> (e.role().isControl() && e.role() != Role.BUTTON) || e.role() == Role.DIALOG)
        && (MessageTone.readsAsError(passage.text())
            || around.stream()
                .anyMatch(
                    e ->
                        e.hintsAt(MessageTone.ERROR_MARKUP)
                            || (e.is(Trait.PAINTED)
                                && (e.role() == Role.STATUS
                                    || e.hintsAt(OverlayDetector.MESSAGE)))));
  }
}
