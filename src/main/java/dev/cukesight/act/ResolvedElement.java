package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** An element, with the screen on which it was found. */
@API(status = INTERNAL)
public record ResolvedElement(ScreenIndex screenIndex, Element element) {
  public Screen screen() {
    return screenIndex.screen();
  }

  /** The input that the element is, or is a part of. */
  public Optional<InputControl> input() {
    return screenIndex.inputs().at(element);
  }

  public boolean isInput(ElementKind kind) {
    return input().filter(input -> input.noun() == kind).isPresent();
  }

  public boolean isToggle() {
    return input().filter(input -> input.noun().isToggle()).isPresent();
  }

  public ResolvedElement withElement(Element other) {
    return new ResolvedElement(screenIndex, other);
  }

  /** The same element on a later screen. */
  public Optional<Element> on(ScreenIndex later) {
    return later.screen().byId(element.id());
  }

  public List<Element> subtree() {
    return screen().subtree(element);
  }

  /** The element and its nearest ancestors, that many in all. */
  public Stream<Element> lineage(int levels) {
    return screen().lineage(element).limit(levels);
  }

  /** A label or a link stands for its row, in a drag or a swipe. */
  public ResolvedElement row() {
    boolean isALabel = element.isText() && !element.is(Trait.RECOGNISED);
    Optional<Element> row = lineage(5).filter(e -> e.is(Trait.ROW)).findFirst();
    if (isALabel) {
      return withElement(row.orElse(screen().parentOf(element)));
    }
    return element.role() == Role.LINK ? withElement(row.orElse(element)) : this;
  }

  /** The icon of that name in the input's group, such as the plus of a number field. */
  public Optional<Element> iconBeside(String name) {
    Element group = input().map(screenIndex.inputs()::groupOf).orElse(element);
    return screenIndex.icons().all(name, screen().subtree(group)).stream().findFirst();
  }

  /** The buttons inside the element that have a label. */
  public List<Element> buttons() {
    return screen().outermost(screen().descendants(element), this::isAButton).stream()
        .filter(button -> !Words.label(screen().labelOf(button)).isEmpty())
        .toList();
  }

  public List<Element> buttons(ButtonLabel label) {
    return buttons().stream().filter(button -> label.isOn(button, screen())).toList();
  }

  private boolean isAButton(Element part) {
    return part.role() == Role.BUTTON
        || (part.is(Trait.CLICKABLE)
            && screenIndex.inputs().at(part).isEmpty()
            && !part.hints().contains("label")
            && screen().passagesIn(part).size() == 1);
  }
}
