package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Finds what a viewer would take for an image or an icon, whether or not it can be clicked. */
@API(status = INTERNAL)
public record PictureFinder(Screen screen) {
  /** The class names of icon fonts and icon components. */
  public static final Pattern ICON_MARKUP =
      Pattern.compile("\\b(\\w*icons?|fa[srlb]?|mdi|bi|pi)\\b");

  private static final Pattern GLYPH = Pattern.compile("[\\p{So}\\p{Co}×‹›←-↓+ℹ≡⋮⋯]");
  private static final double LARGEST_ICON = 100;

  /** The images that have the label, or with an empty label all images. */
  public List<ElementMatch> images(Label label, List<Element> among) {
    return screen.innermost(among, PictureFinder::mayBeAnImage).stream()
        .map(image -> new ElementMatch(image, isAnImage(image, label)))
        .filter(match -> match.certainty() != Truth.FALSE)
        .toList();
  }

  /** The elements that certainly draw one icon, each once. */
  public List<Element> icons(List<Element> among) {
    return screen.outermost(among, this::isAnIcon);
  }

  /** The other elements that may draw an icon. Only a glyph in a text is certain. */
  public List<ElementMatch> otherIcons(List<Element> among) {
    List<Element> icons = icons(among);
    return among.stream()
        .filter(e -> mayDrawAnIcon(e) && icons.stream().noneMatch(icon -> screen.holds(icon, e)))
        .map(e -> new ElementMatch(e, Truth.fromBounds(e.isText(), true)))
        .toList();
  }

  private static boolean mayBeAnImage(Element element) {
    return element.is(Trait.PHOTO)
        ? element.box().height() >= 20 && !element.isControl()
        : element.box().height() > 64 && element.isAny(Role.IMAGE, Role.CANVAS);
  }

  /** Some people count an avatar, a drawing or a broken picture as an image, and some do not. */
  private Truth isAnImage(Element image, Label label) {
    boolean plain =
        image.is(Trait.PHOTO)
            && !image.is(Trait.BROKEN)
            && image.box().height() >= 32
            && (image.role() == Role.IMAGE || !screen.hasText(image));
    return Truth.fromBounds(plain || !label.isEmpty(), true)
        .and(KindRecogniser.reads(image.name(), label));
  }

  private boolean isAnIcon(Element element) {
    Box box = element.box();
    boolean compact =
        Math.min(box.width(), box.height()) >= 5
            && Math.max(box.width(), box.height()) <= LARGEST_ICON
            && box.width() <= 2.2 * box.height();
    if (element.isText() || !compact || Words.hasLettersOrDigits(screen.textOf(element))) {
      return false;
    }
    boolean drawsOne =
        element.hintsAt(ICON_MARKUP)
            || element.isAny(Trait.DECORATED, Trait.PHOTO)
            || element.role() == Role.BUTTON;
    boolean holdsOthers =
        screen.descendants(element).stream()
            .anyMatch(e -> e.role() == Role.IMAGE || e.hintsAt(ICON_MARKUP));
    return element.role() == Role.IMAGE || (drawsOne && !holdsOthers);
  }

  private boolean mayDrawAnIcon(Element element) {
    return element.is(Trait.DECORATED)
        || isAnEmptyShape(element)
        || (element.is(Trait.PHOTO) && element.role() != Role.IMAGE)
        || (element.isText() && GLYPH.matcher(element.text()).find());
  }

  /** Borders alone can draw a spinner or an arrow. */
  private boolean isAnEmptyShape(Element element) {
    Box box = element.box();
    return element.role() == Role.OTHER
        && element.isBoxed()
        && Math.min(box.width(), box.height()) >= 12
        && Math.max(box.width(), box.height()) <= 48
        && screen.descendants(element).isEmpty();
  }
}
