package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Locale;
import org.apiguardian.api.API;

/** The kinds of element that a step can name. */
@API(status = INTERNAL)
public enum ElementKind {
  /** No kind is named. */
  ANY,
  BUTTON,
  LINK,
  TAB,
  /** An entry of a menu or a list of choices. */
  OPTION,
  ICON,
  FIELD,
  CHECKBOX,
  RADIO,
  SWITCH,
  DROPDOWN,
  SLIDER,
  IMAGE,
  HEADING,
  /** Text, by any name: a message, a label, an error. */
  MESSAGE,
  /** A badge, tag or chip. */
  TAG,
  PROGRESS,
  /** Whatever a selector matches. */
  ELEMENT,
  CELL,
  COLUMN,
  /** The row of a table's headings. */
  HEADINGS,
  ROW,
  /** An entry of a list, or a thing of the app's own: an order, a task, a plan. */
  ITEM,
  CARD,
  SECTION,
  FORM,
  TABLE,
  LIST,
  MENU,
  DIALOG,
  TOAST,
  /** The browser's own alert, or a dialog, toast or banner of the page. */
  ALERT,
  TOOLTIP,
  SIDEBAR,
  HEADER,
  FOOTER,
  NAVIGATION,
  BREADCRUMB,
  PAGINATION,
  CALENDAR,
  PAGE;

  public boolean isAny(ElementKind... kinds) {
    return List.of(kinds).contains(this);
  }

  public boolean isToggle() {
    return this == CHECKBOX || this == RADIO || this == SWITCH;
  }

  /** Whether the element holds a value that a person gives it. */
  public boolean isInput() {
    return isToggle() || this == FIELD || this == DROPDOWN || this == SLIDER;
  }

  public boolean isControl() {
    return this != ANY && compareTo(SLIDER) <= 0;
  }

  /** Whether the element is a part of the screen that holds other elements. */
  public boolean isRegion() {
    return compareTo(COLUMN) >= 0;
  }

  public boolean isEntry() {
    return this == ROW || this == ITEM || this == CARD;
  }

  public boolean isMessage() {
    return this == MESSAGE || this == TOAST || this == ALERT || this == TOOLTIP;
  }

  public String word() {
    return switch (this) {
      case ANY -> "";
      case RADIO -> "radio button";
      case HEADINGS -> "table header";
      case PROGRESS -> "progress bar";
      default -> name().toLowerCase(Locale.ROOT);
    };
  }
}
