package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import org.apiguardian.api.API;

/**
 * A surface that floats over the page.
 *
 * @param hints the markup's words for the surface and for the containers that carry it
 * @param leftOver it was already there before the last action
 */
@API(status = INTERNAL)
public record Layer(Element surface, Kind kind, String text, String hints, boolean leftOver) {
  public enum Kind {
    TOAST,
    DIALOG,
    /** A bar, a menu, a badge or the like: certainly neither of the above. */
    FURNITURE,
    /** It could be a toast or a dialog, so neither is proved absent while it shows. */
    UNEXPLAINED
  }

  public boolean mayBeShortLived() {
    return kind == Kind.TOAST || kind == Kind.UNEXPLAINED;
  }

  /** The same for a message whose only change is a countdown. */
  String identity() {
    return surface.id() + '|' + text.replaceAll("\\d", "");
  }
}
