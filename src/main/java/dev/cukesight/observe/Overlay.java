package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A surface that floats over the page.
 *
 * @param hints the markup's words for the surface and for the containers that carry it
 * @param leftOver it was already there before the last action
 */
@API(status = INTERNAL)
public record Overlay(Element surface, Kind kind, String text, String hints, boolean leftOver) {
  public enum Kind {
    TOAST,
    DIALOG,
    /**
     * An announcement in the flow of the page. It is no dialog, but some would call it a
     * notification.
     */
    INLINE,
    /** A bar, a menu, a badge or the like: certainly neither of the above. */
    PAGE_CHROME,
    /** It could be a toast or a dialog, so neither is proved absent while it shows. */
    UNKNOWN
  }

  /** Whether some of its words are in view, with nothing over them that would take a click. */
  public boolean isInFrontOn(Screen screen) {
    return screen.runsIn(surface).stream()
        .anyMatch(run -> screen.isInView(run) && !run.is(Trait.BLOCKED));
  }

  public boolean mayBeShortLived() {
    return kind == Kind.TOAST || kind == Kind.UNKNOWN;
  }

  public boolean isMarkedAsMessage() {
    return OverlayDetector.TOAST.matcher(hints).find()
        || OverlayDetector.MESSAGE.matcher(hints).find();
  }

  /** Whether it reports on one action, and so says nothing about a later one. */
  boolean isTransient() {
    return kind == Kind.TOAST
        || (kind == Kind.UNKNOWN && OverlayDetector.TOAST.matcher(hints).find());
  }

  /** Whether it is an earlier message, or that message with its clock moved on. */
  boolean continues(Overlay earlier) {
    String digits = StringUtils.getDigits(text);
    String before = StringUtils.getDigits(earlier.text);
    boolean countedUp =
        digits.length() != before.length()
            ? digits.length() > before.length()
            : digits.compareTo(before) > 0;
    return identity().equals(earlier.identity()) && (!countedUp || Words.contains(text, "ago"));
  }

  /** The same for a message whose only change is in its numbers. */
  String identity() {
    return surface.id() + '|' + text.replaceAll("\\d", "");
  }
}
