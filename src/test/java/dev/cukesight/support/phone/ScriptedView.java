package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One thing on a scripted app's screen. The app makes them anew for each look. */
public final class ScriptedView {
  public enum Kind {
    TEXT(28),
    BUTTON(44),
    FIELD(44),
    PASSWORD(44),
    SWITCH(44),
    /** From 0 to 100. */
    SLIDER(36),
    WHEEL(120),
    /** Android's spinner, which is a wheel on iOS. */
    DROPDOWN(44),
    ROW(48),
    WEB(0),
    /** The view's content is drawn, and is in no tree. */
    CANVAS(0),
    GROUP(0),
    SCROLL(0),
    LIST(0),
    BAR(0),
    BACK(0),
    TABS(0),
    TAB(0),
    ALERT(0),
    MENU(0),
    KEYBOARD(0),
    KEY(0);

    final double height;

    Kind(double height) {
      this.height = height;
    }
  }

  final Kind kind;
  final String label;
  String value = "";
  List<String> options = List.of();
  List<ScriptedView> children = List.of();
  boolean on;
  boolean enabled = true;
  boolean focused;
  boolean moreAbove;
  boolean moreBelow;
  Box box = new Box(0, 0, 0, 0);
  Optional<Consumer<ReceivedTouch>> touched = Optional.empty();
  Consumer<String> changed = value -> {};

  /** What a field's Enter key does. Without it, the key is Done and hides the keyboard. */
  Optional<Runnable> entered = Optional.empty();

  ScriptedView(Kind kind, String label) {
    this.kind = kind;
    this.label = label;
  }

  public static ScriptedView text(String text) {
    return new ScriptedView(Kind.TEXT, text);
  }

  public static ScriptedView button(String label, Runnable tapped) {
    return new ScriptedView(Kind.BUTTON, label).onTouch(touch -> tapped.run());
  }

  public static ScriptedView row(String label, Runnable tapped) {
    return new ScriptedView(Kind.ROW, label).onTouch(touch -> tapped.run());
  }

  public static ScriptedView tab(String label, boolean current, Runnable tapped) {
    return new ScriptedView(Kind.TAB, label).on(current).onTouch(touch -> tapped.run());
  }

  public static ScriptedView toggle(String label, boolean on, Runnable flipped) {
    return new ScriptedView(Kind.SWITCH, label).on(on).onTouch(touch -> flipped.run());
  }

  /** A field, whose label is its hint; or a slider, wheel or dropdown. */
  public static ScriptedView input(
      Kind kind, String label, String value, Consumer<String> changed) {
    ScriptedView view = new ScriptedView(kind, label);
    view.value = value;
    view.changed = changed;
    return view;
  }

  public static ScriptedView holding(Kind kind, ScriptedView... children) {
    return new ScriptedView(kind, "").holding(List.of(children));
  }

  public ScriptedView offering(String... all) {
    options = List.of(all);
    return this;
  }

  public ScriptedView enabled(boolean is) {
    enabled = is;
    return this;
  }

  /** For a tap, a long press or a double tap. */
  public ScriptedView onTouch(Consumer<ReceivedTouch> handler) {
    touched = Optional.of(handler);
    return this;
  }

  public ScriptedView onEnter(Runnable handler) {
    entered = Optional.of(handler);
    return this;
  }

  ScriptedView on(boolean is) {
    on = is;
    return this;
  }

  ScriptedView holding(List<ScriptedView> all) {
    children = all;
    return this;
  }

  ScriptedView at(double x, double y, double width, double height) {
    box = new Box(x, y, width, height);
    return this;
  }

  boolean isAField() {
    return kind == Kind.FIELD || kind == Kind.PASSWORD;
  }

  boolean scrolls() {
    return kind == Kind.SCROLL || kind == Kind.LIST;
  }

  /** As a field draws it. */
  String shown() {
    return value.isEmpty() ? label : kind == Kind.PASSWORD ? "•".repeat(value.length()) : value;
  }

  /** A wheel's option so many places on from its own, or an empty text. */
  String neighbour(int places) {
    int at = options.indexOf(value) + places;
    return at >= 0 && at < options.size() ? options.get(at) : "";
  }

  /** The top, middle or bottom third of a wheel, by -1, 0 or 1. */
  Box third(int place) {
    return new Box(
        box.x(), box.y() + (place + 1) * box.height() / 3, box.width(), box.height() / 3);
  }

  /** Where the words of a row or a switch are. */
  Box lettering() {
    return new Box(16, box.centreY() - 11, box.width() / 2, 22);
  }

  Box knob() {
    return new Box(box.right() - 51, box.centreY() - 15, 51, 30);
  }

  Stream<ScriptedView> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(ScriptedView::all));
  }
}
