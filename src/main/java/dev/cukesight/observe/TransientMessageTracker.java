package dev.cukesight.observe;

import static java.util.stream.Collectors.toSet;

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
import org.jspecify.annotations.Nullable;

/** The errors and notices that an action brought up in the page, for when they have gone again. */
final class TransientMessageTracker {
  private static final int MOST = 50;

  /** Half-typed text is often called wrong for a moment. */
  private static final Duration SHORTEST_AFTER_TYPING = Duration.ofSeconds(1);

  private record Shown(Instant first, Instant last) {
    Duration time() {
      return Duration.between(first, last);
    }
  }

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

  /** Notes a screen whose text differs from that of the screen before. */
  void note(Screen screen, Predicate<Element> isOld, Instant now) {
    showing.forEach(
        text -> shown.computeIfPresent(text, (same, since) -> new Shown(since.first(), now)));
    String root = screen.elements().isEmpty() ? "" : screen.root().id() + screen.address();
    if (!root.equals(page)) {
      // The messages of a screen that another has replaced no longer count.
      shown.clear();
      page = root;
    }
    showing =
        TextPassage.in(screen.elements()).stream()
            .filter(
                passage ->
                    screen.isInView(passage.first()) && !passage.runs().stream().allMatch(isOld))
            .filter(passage -> isAMessage(passage, screen) && !wasThereBefore(passage.text()))
            .map(TextPassage::text)
            .collect(toSet());
    showing.stream()
        .filter(text -> shown.size() < MOST)
        .forEach(text -> shown.putIfAbsent(text, new Shown(now, now)));
  }

  List<String> gone() {
    return shown.entrySet().stream()
        .filter(entry -> !showing.contains(entry.getKey()))
        .filter(
            entry -> !afterTyping || entry.getValue().time().compareTo(SHORTEST_AFTER_TYPING) >= 0)
        .map(Map.Entry::getKey)
        .toList();
  }

  private boolean wasThereBefore(String text) {
    if (textsBefore == null) {
      textsBefore =
          TextPassage.in(before.elements()).stream().map(TextPassage::text).collect(toSet());
    }
    return textsBefore.contains(text);
  }

  private static boolean isAMessage(TextPassage passage, Screen screen) {
    List<Element> around = screen.lineage(passage.first()).limit(5).toList();
    return !LoadingIndicators.isLoadingText(passage.text())
        && around.stream()
            .noneMatch(e -> (e.isControl() && e.role() != Role.BUTTON) || e.role() == Role.DIALOG)
        && (MessageTone.readsAsError(passage.text())
            || around.stream().anyMatch(TransientMessageTracker::isMarkedAsMessage));
  }

  private static boolean isMarkedAsMessage(Element element) {
    return element.hintsAt(MessageTone.ERROR_MARKUP)
        || (element.is(Trait.PAINTED)
            && (element.role() == Role.STATUS || element.hintsAt(OverlayDetector.MESSAGE)));
  }
}
