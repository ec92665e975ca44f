package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Locale;
import org.apiguardian.api.API;

/** What an element is. */
@API(status = INTERNAL)
public enum Role {
  /** A run of text. Other elements have their text as descendants of this role. */
  TEXT,
  BUTTON,
  LINK,
  TAB,
  /** A checkbox, radio button or switch. */
  TOGGLE,
  FIELD,
  /** A dropdown. */
  CHOOSER,
  SLIDER,
  /** An entry of a menu or of a list of choices. */
  OPTION,
  HEADING,
  /** A progress bar or a meter. */
  PROGRESS,
  IMAGE,
  /** A surface whose content the tree does not know. */
  CANVAS,
  DIALOG,
  /** An announcement: a status or an alert. */
  STATUS,
  /** A menu, a list of choices or a tooltip. */
  POPUP,
  /** A navigation bar, header, footer or sidebar. */
  BAR,
  /** A section, card, form or row. */
  SECTION,
  OTHER;

  public boolean isControl() {
    return switch (this) {
      case BUTTON, LINK, TAB, TOGGLE, FIELD, CHOOSER, SLIDER, OPTION -> true;
      default -> false;
    };
  }

  public String word() {
    return this == OTHER ? "element" : name().toLowerCase(Locale.ROOT);
  }
}
