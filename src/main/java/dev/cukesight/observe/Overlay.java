package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A surface that floats over the page.
 *
 * @param hints the class names and ids of the surface and of the containers that carry it
 * @param leftOver whether it was already there before the last action
 */
@API(status = INTERNAL)
public record Overlay(Element surface, Kind kind, String text, String hints, boolean leftOver) {
  private static final Pattern AGO =
      Pattern.compile("\\b" + Lexicon.of("labels").regex("ago") + "\\b");

  public enum Kind {
    TOAST,
    DIALOG,
    /** An announcement in the flow of the page, which some people would call a notification. */
    INLINE,
    /** A bar, a menu, a badge or the like, which is certainly no toast and no dialog. */
    PAGE_CHROME,
    /** It could be a toast or a dialog, so neither is proved absent while it shows. */
    UNKNOWN
  }

  public boolean is(Kind... kinds) {
    return List.of(kinds).contains(kind);
  }

  public boolean hintsAt(Pattern words) {
    return words.matcher(hints).find();
  }

  /** Whether some of its words are in view, with nothing over them that would take a click. */
  public boolean isInFrontOn(Screen screen) {
    return screen.runsIn(surface).stream()
        .anyMatch(e -> screen.isInView(e) && !e.is(Trait.BLOCKED));
  }

  public boolean mayBeShortLived() {
    return is(Kind.TOAST, Kind.UNKNOWN);
  }

  public boolean isMarkedAsMessage() {
    return hintsAt(OverlayDetector.TOAST) || hintsAt(OverlayDetector.MESSAGE);
  }

  /** Whether it reports on one action, and so says nothing about a later action. */
  boolean isTransient() {
    return kind == Kind.TOAST || (kind == Kind.UNKNOWN && hintsAt(OverlayDetector.TOAST));
  }

  /** Whether it is an earlier message, perhaps with a countdown or an age that has moved on. */
  boolean continues(Overlay earlier) {
    Comparator<String> asNumbers =
        Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    boolean countedUp =
        asNumbers.compare(StringUtils.getDigits(text), StringUtils.getDigits(earlier.text)) > 0;
    return identity().equals(earlier.identity())
        && (!countedUp || AGO.matcher(Words.normalise(text)).find());
  }

  /** A key that stays the same while only the message's numbers change. */
  String identity() {
    return surface.id() + '|' + text.replaceAll("\\d", "");
  }
}
