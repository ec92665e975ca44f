package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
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

/**
 * Says whether an element is a button, a link, a tab, a tag, a progress bar or a kind of overlay,
 * for actions, checks and measurement alike. It goes by the tree alone.
 */
@API(status = INTERNAL)
public final class KindRecogniser {
  private static final Pattern PROGRESS = Pattern.compile("\\bprogress(bar)?\\b");
  private static final double TALLEST_PROGRESS_BAR = 40;

  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final ButtonLinkTabClassifier controls;
  private final BadgeClassifier badgeClassifier;

  public KindRecogniser(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.controls = new ButtonLinkTabClassifier(screen);
    this.badgeClassifier = new BadgeClassifier(screen);
  }

  /** False of any kind that is not recognised here. */
  public Truth is(ElementKind kind, Element element) {
    return is(kind, element, false);
  }

  /** A label leaves less to the kind: nobody minds whether a "Delete" of bare words is a link. */
  private Truth is(ElementKind kind, Element element, boolean labelled) {
    return switch (kind) {
      case BUTTON -> controls.isAButton(element, labelled);
      case LINK -> controls.isALink(element, labelled);
      case TAB -> controls.isATab(element, labelled);
      case TAG -> badgeClassifier.isABadge(element, labelled);
      case PROGRESS -> isAProgressBar(element);
      case DIALOG, TOAST, ALERT -> screenIndex.overlayFinder().is(kind, element);
      default -> Truth.FALSE;
    };
  }

  /** Those of the kind that have the label, or with an empty label all of them. */
  public List<ElementMatch> matches(ElementKind kind, Label label, List<Element> among) {
    return ElementMatch.among(
        among,
        screen,
        element -> {
          Truth ofKind = is(kind, element, !label.isEmpty());
          return ofKind == Truth.FALSE ? ofKind : ofKind.and(hasLabel(kind, element, label));
        });
  }

  /** What else shows that may be the target, and so stands against its absence or its count. */
  public List<Element> possibleBesides(List<Element> found, Target target) {
    if (target.ordinal() != 0) {
      return List.of();
    }
    return matches(target.noun(), Label.NONE, screenIndex.scopes().elementsIn(target.scope()))
        .stream()
        .map(ElementMatch::element)
        .filter(e -> hasLabel(target.noun(), e, target.label()) == Truth.TRUE)
        .filter(e -> found.stream().noneMatch(f -> screen.holds(e, f) || screen.holds(f, e)))
        .filter(e -> target.noun() != ElementKind.LINK || !worksAnotherControl(e))
        .filter(screenIndex.actionability()::isVisible)
        .toList();
  }

  /** A bare button or a field's label may look like a link, but the page says what it is. */
  private boolean worksAnotherControl(Element element) {
    Role role = new ControlFinder(screenIndex).clickReceiverOf(element).role();
    return role.isControl() && role != Role.LINK;
  }

  /** A longer text may or may not be what was meant. */
  public static Truth reads(String text, Label label) {
    return Truth.fromBounds(
        label.isEmpty() || LabelMatcher.matchesWhole(label, text),
        Words.contains(text, label.text()));
  }

  /** Whether it has a ground or a frame, drawn by itself or by a part that fills it. */
  public static boolean hasOwnShape(Element element, Screen screen) {
    return screen.subtree(element).stream()
        .limit(20)
        .anyMatch(e -> isBoxed(e) && element.box().shareIn(e.box()) > .8);
  }

  static boolean isBoxed(Element element) {
    return element.is(Trait.PAINTED) || element.is(Trait.ENCLOSED) || element.is(Trait.GROUNDED);
  }

  private Truth hasLabel(ElementKind kind, Element element, Label label) {
    if (label.isEmpty()) {
      return Truth.TRUE;
    }
    String text = screen.labelOf(element);
    boolean inAPart =
        kind != ElementKind.BUTTON
            && !LabelMatcher.matchingTexts(label, screen.subtree(element), false).isEmpty();
    return reads(kind == ElementKind.TAG ? text.replaceFirst(" ?[×✕]$", "") : text, label)
        .or(Truth.fromBounds(inAPart, LabelMatcher.matchesWhole(label, element.name())));
  }

  private Truth isAProgressBar(Element element) {
    Box box = element.box();
    boolean named = element.hintsAt(PROGRESS) && box.height() <= TALLEST_PROGRESS_BAR;
    return Truth.fromBounds(
        element.role() == Role.PROGRESS || (named && box.width() > 4 * box.height()), named);
  }
}
