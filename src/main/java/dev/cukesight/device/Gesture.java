package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** One primitive input to a device. Code that must handle every kind implements {@link Visitor}. */
@API(status = INTERNAL)
public sealed interface Gesture {
  <T> T accept(Visitor<T> visitor);

  /** The ability that a device needs for this gesture. */
  default Optional<DeviceAbility> needs() {
    return Optional.empty();
  }

  /** The control that the gesture operates. */
  default Optional<Element> target() {
    return Optional.empty();
  }

  /** Every element that the gesture names. */
  default List<Element> elements() {
    return List.of();
  }

  /** One method for each gesture, so that a new gesture does not compile until all handle it. */
  interface Visitor<T> {
    T navigate(Navigate navigate);

    T browse(Browse browse);

    T tap(Tap tap);

    T modifiedClick(ModifiedClick click);

    T point(Point point);

    T press(Press press);

    T choose(Choose choose);

    T fill(Fill fill);

    T typeAtCaret(TypeAtCaret typing);

    T slide(Slide slide);

    T attach(Attach attach);

    T drag(Drag drag);

    T swipe(Swipe swipe);

    T scroll(Scroll scroll);

    T touch(Touch touch);

    T doubleTouch(DoubleTouch touch);

    T rotate(Rotate rotate);

    T app(App app);

    T hideKeyboard(HideKeyboard hide);

    /** For the gestures that only help to read the screen. */
    T inspect(Inspection inspection);
  }

  /** A gesture on one element. */
  sealed interface OnElement extends Gesture {
    Element element();

    @Override
    default List<Element> elements() {
      return List.of(element());
    }
  }

  /** A gesture that operates its element. */
  sealed interface OnControl extends OnElement {
    @Override
    default Optional<Element> target() {
      return Optional.of(element());
    }
  }

  /** A gesture on an element or, with none, on the screen or wherever the focus is. */
  sealed interface OnElementOrScreen extends Gesture {
    Optional<Element> element();

    @Override
    default List<Element> elements() {
      return element().stream().toList();
    }
  }

  record Navigate(String url) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.navigate(this);
    }
  }

  record Browse(Action.Browse where) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.browse(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return switch (where) {
        case GO_BACK -> Optional.empty();
        case GO_FORWARD, RELOAD_THE_PAGE -> Optional.of(DeviceAbility.PAGES);
        default -> Optional.of(DeviceAbility.TABS);
      };
    }
  }

  record Tap(Element element) implements OnControl {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.tap(this);
    }
  }

  /** A click with "Shift" or "Control" held down. Control means Command on a Mac. */
  record ModifiedClick(String key, Element element) implements OnElement {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.modifiedClick(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.HOVER);
    }
  }

  record Point(Action.PointerGesture manner, Element element) implements OnControl {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.point(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return manner == Action.PointerGesture.HOVER || manner == Action.PointerGesture.RIGHT_CLICK
          ? Optional.of(DeviceAbility.HOVER)
          : Optional.empty();
    }
  }

  /** Presses a key, named as in the UI Events standard. */
  record Press(String key, Optional<Element> element) implements OnElementOrScreen {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.press(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return key.equals("GoBack") ? Optional.of(DeviceAbility.BACK_KEY) : Optional.empty();
    }
  }

  /** Picks an option of a native list, by its label. */
  record Choose(Element element, String option) implements OnControl {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.choose(this);
    }
  }

  /** Replaces a field's text, with real keystrokes. */
  record Fill(Element element, String text) implements OnControl {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.fill(this);
    }
  }

  /** Types wherever the caret is, and replaces nothing. */
  record TypeAtCaret(String text) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.typeAtCaret(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.PAGES);
    }
  }

  /** Moves a slider as near to a value as it goes. */
  record Slide(Element element, double value) implements OnControl {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.slide(this);
    }
  }

  /** Gives a file to a control or, with no element, to the only control that takes files. */
  record Attach(Path file, Optional<Element> element) implements OnElementOrScreen {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.attach(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.UPLOADS);
    }
  }

  record Drag(Element from, Action.Drop drop, Element to) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.drag(this);
    }

    @Override
    public Optional<Element> target() {
      return Optional.of(from);
    }

    @Override
    public List<Element> elements() {
      return List.of(from, to);
    }
  }

  record Swipe(Action.Direction direction, Optional<Element> element) implements OnElementOrScreen {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.swipe(this);
    }
  }

  /** Scrolls by most of a screen, or to the end. */
  record Scroll(Action.Direction direction, boolean toTheEnd, Optional<Element> element)
      implements OnElementOrScreen {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.scroll(this);
    }
  }

  /** Touches a place for which the tree has no element. */
  record Touch(TouchStroke stroke) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.touch(this);
    }
  }

  /** A double tap on a place. Two {@link Touch}es in a row are too slow to count as one. */
  record DoubleTouch(ScreenPoint spot) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.doubleTouch(this);
    }
  }

  record Rotate(Action.Rotate to) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.rotate(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.ROTATION);
    }
  }

  record App(Action.App what) implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.app(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.APP);
    }
  }

  record HideKeyboard() implements Gesture {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.hideKeyboard(this);
    }

    @Override
    public Optional<DeviceAbility> needs() {
      return Optional.of(DeviceAbility.KEYBOARD);
    }
  }

  /** A gesture that helps to read the screen. It is no action of the user, and is not recorded. */
  sealed interface Inspection extends Gesture {
    <T> T inspectWith(InspectionVisitor<T> visitor);

    @Override
    default <T> T accept(Visitor<T> visitor) {
      return visitor.inspect(this);
    }
  }

  /** One method for each {@link Inspection}. */
  interface InspectionVisitor<T> {
    T guardNextTap(GuardNextTap guard);

    T reveal(Reveal reveal);

    T scrollBack();

    T loadMoreRows();

    T scrollThrough(ScrollThrough through);

    T endScrollingThrough();
  }

  /** Makes the next tap do nothing if the element shows other content by then. */
  record GuardNextTap(Element element) implements Inspection, OnElement {
    @Override
    public <T> T inspectWith(InspectionVisitor<T> visitor) {
      return visitor.guardNextTap(this);
    }
  }

  /** Scrolls an element into view. */
  record Reveal(Element element) implements Inspection, OnElement {
    @Override
    public <T> T inspectWith(InspectionVisitor<T> visitor) {
      return visitor.reveal(this);
    }
  }

  /** Undoes every {@link Reveal} and {@link LoadMoreRows} since the last {@code ScrollBack}. */
  record ScrollBack() implements Inspection {
    @Override
    public <T> T inspectWith(InspectionVisitor<T> visitor) {
      return visitor.scrollBack();
    }
  }

  /** Scrolls an {@link Trait#INCOMPLETE} list to get more of its rows. False at the list's end. */
  record LoadMoreRows() implements Inspection {
    @Override
    public <T> T inspectWith(InspectionVisitor<T> visitor) {
      return visitor.loadMoreRows();
    }
  }

  /** Scrolls an area that {@link Trait#MAY_DRAW_MORE} until it does. False at the area's end. */
  record ScrollThrough(Element area) implements Inspection {
    @Override
    public <T> T inspectWith(InspectionVisitor<T> visitor) {
      return visitor.scrollThrough(this);
    }
  }

  /** Undoes every {@link ScrollThrough}. */
  record EndScrollingThrough() implements Inspection {
    @Override
    public <T> T inspectWith(InspectionVisitor<T> visitor) {
      return visitor.endScrollingThrough();
    }
  }
}
