package dev.cukesight.studio;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.secrets.KnownSecrets;
import org.apache.commons.lang3.StringUtils;

/**
 * A control or text on the mirror that a person can point at.
 *
 * @param index the screen that it is on
 * @param element a control, an input's control, or the first run of a text
 * @param text what it says, or is called
 */
record PickableElement(ScreenIndex index, Box box, Kind kind, Element element, String text) {
  private static final int LONGEST_LABEL = 80;

  enum Kind {
    CONTROL,
    /** A checkbox, switch, radio button or dropdown. */
    CHOICE,
    FIELD,
    SLIDER,
    TEXT,
    /** The text of a control. It can be checked, but a tap on it goes to the control. */
    CAPTION;

    boolean isText() {
      return this == TEXT || this == CAPTION;
    }
  }

  String id() {
    return (kind.isText() ? "text " : "") + element.id();
  }

  boolean isMasked() {
    return index.screen().hasPart(element, part -> part.is(Trait.MASKED));
  }

  /** What the page calls it, with no secret. */
  String label(ScreenTextQuoter quoter) {
    if ((kind.isText() || kind == Kind.CONTROL) && isMasked()) {
      return KnownSecrets.MASK;
    }
    return StringUtils.abbreviate(
        quoter.redacted(ScreenTextQuoter.plain(text)), "…", LONGEST_LABEL);
  }
}
