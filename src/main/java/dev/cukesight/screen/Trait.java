package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What is true of an element, beyond its role and text. Below, "it" is the element. */
@API(status = INTERNAL)
public enum Trait {
  /** It invites a click, whatever its role. */
  CLICKABLE,
  DISABLED,
  /** The pointer over it says that it cannot be used. */
  FORBIDDING,
  /** Ticked, switched on, or the current tab. */
  SELECTED,
  /** The page says that it is not selected, which is more than not saying that it is. */
  UNSELECTED,
  /** A checkbox that is neither on nor off. */
  MIXED,
  EXPANDED,
  /** The page says that it is not expanded. */
  COLLAPSED,
  REQUIRED,
  INVALID,
  READ_ONLY,
  /** The page says that its content is still to come. */
  LOADING,
  PASSWORD,
  RADIO,
  SWITCH,
  /** A field or button that opens a list of choices. */
  OPENS_LIST,
  /** A button that submits its form. */
  SUBMITS,
  OPENS_MENU,
  /** A field that the page marks as one for searching. */
  SEARCH,
  /** A field of several lines. */
  EDITOR,
  /** An editor that draws its own text, with line numbers and only as far as it is in view. */
  CODE_EDITOR,
  /** A date field that shows the day before the month. */
  DAY_FIRST,
  TOOLBAR,
  /** A page on which an element could not be read. */
  PARTLY_UNREAD,
  /** A page with a request, a retry or a poll of the last action still under way. */
  AWAITS_AN_ANSWER,
  /**
   * A page on which the last action set a timer, or sent a message, whose result is still to come.
   */
  HAS_PLANS,
  /**
   * A page that was not all read anew. Nothing says that the rest has changed, but a style may
   * have.
   */
  PARTLY_REUSED,
  /** A page whose scripts run many times a second. */
  RUNS_A_LOOP,
  /** The page keeps changing it whatever a user does, as with a clock or a carousel. */
  LOOPING,
  /** A loop has only just begun to change it, and may soon end. */
  UNSETTLED,
  /** The pointer over it says to wait. */
  BUSY_POINTER,
  /** A page or box that scrolls, and that may draw more when it is scrolled. */
  MAY_DRAW_MORE,
  /** An animation turns it over and over. */
  SPINNING,
  /** Another animation runs on it over and over. */
  PULSING,
  /** The page keeps all input from it. */
  INERT,
  /** It may draw words that the tree does not list. */
  UNLISTED_WORDS,
  RIGHT_TO_LEFT,
  /** Its language writes 1.5 as "1,5". */
  DECIMAL_COMMA,
  FORM,
  TABLE,
  CELL,
  /** A cell that reaches into the rows below its own. */
  SPANS_ROWS,
  /** The name of the value after it, in a description list. */
  TERM,
  COLUMN_HEADER,
  LIST,
  NAVIGATION,
  HEADER,
  FOOTER,
  SIDEBAR,
  TOOLTIP,
  FOCUSED,
  /** An item of a list, or a row of a table. */
  ROW,
  /** A dropdown whose options the system draws, outside the tree. */
  NATIVE_LIST,
  /** It stays in place when the page scrolls. */
  PINNED,
  /** It is placed over other content, and scrolls with it. */
  LIFTED,
  /** It has a background of its own. */
  PAINTED,
  /** Its background lets what is behind it show. */
  TRANSLUCENT,
  /** It has a border all round, or a shadow. */
  ENCLOSED,
  /** Clicks pass through it. */
  CLICK_THROUGH,
  /** Something opaque lies over it. */
  COVERED,
  /** Something else would get a click on it, as behind a dialog. */
  BLOCKED,
  /** Text that is cut off, and that scrolling would not show. */
  CLIPPED,
  /** A field's text that is longer than the field, so that an unknown part of it shows. */
  OVERFLOWING,
  /** It is not wholly in view, and scrolling would show it. */
  SCROLLED_AWAY,
  /** A control that is not drawn but can be acted on, as under a drawn checkbox. */
  TRANSPARENT,
  /** Text that follows the text before it with no space. */
  JOINED,
  /** Text that a field shows as a hint, which is not its value. */
  PLACEHOLDER,
  /** The user wants it, and all that it holds, to be kept out of every picture and record. */
  MASKED,
  BOLD,
  /** Text that is heavier than usual, and that some would call bold. */
  MEDIUM,
  UNDERLINED,
  STRUCK,
  /** A control's own text, which is wider than the control. */
  CRAMPED,
  /** A box that something around it cuts off, and that scrolling would not show whole. */
  CROPPED,
  /** The place of text that is too faint, small or blurred to be listed. */
  ILLEGIBLE,
  BLURRED,
  /** It draws a picture file. */
  PHOTO,
  /** Its picture failed to load. */
  BROKEN,
  /** Its picture is still to come. */
  UNLOADED,
  /** It draws a glyph or a shape that is in no node. */
  DECORATED,
  /** Something that is in no node draws a ground for it. */
  GROUNDED,
  ROUNDED,
  /** A page, or a box that fills the screen, that scrolls sideways. */
  TOO_WIDE,
  /** A page that asked for a picture, and did not get it. */
  LOST_A_PICTURE,
  /**
   * It holds more than the tree lists, as a phone's list does until it has been scrolled through.
   */
  INCOMPLETE,
  /** A phone's list that certainly goes on below what it lists. */
  MORE_BELOW,
  /** A screen that is not the app's: something else has come in front of it unasked. */
  ELSEWHERE,
  /** The list that a finger would scroll. */
  SCROLLS,
  /** It scrolls from side to side. */
  SIDEWAYS,
  /** Text that may not be drawn as the tree has it: it counts once it is read from the pixels. */
  UNCONFIRMED,
  /** Text that was read from the pixels, and is in no tree. */
  RECOGNISED,
  /** The tree says nothing of how it is drawn: its lettering, borders, pictures or clipping. */
  UNSTYLED,
  /** The phone's keyboard, without its keys. */
  KEYBOARD
}
