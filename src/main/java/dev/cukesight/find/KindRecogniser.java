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
 * Says from the element tree whether an element is a button, a link, a tab, a tag, a progress bar
 * or a kind of overlay. Actions, checks and measurement share this answer.
 */
@API(status = INTERNAL)
public record KindRecogniser(ScreenIndex index) {
  private static final Pattern PROGRESS = Pattern.compile("\\bprogress(bar)?\\b");
  private static final Pattern TITLE = Pattern.compile("\\b(title|heading|headline)\\b");
  private static final double TALLEST_PROGRESS_BAR = 40;

  /** False for any kind that is not recognised here. */
  public Truth is(ElementKind kind, Element element) {
    return is(kind, element, false);
  }

  /** With a label the kind matters less: nobody minds whether a plain "Delete" is a link. */
  private Truth is(ElementKind kind, Element element, boolean labelled) {
    ButtonLinkTabClassifier controls = new ButtonLinkTabClassifier(index.screen());
    return switch (kind) {
      case BUTTON -> controls.isAButton(element, labelled);
      case LINK -> controls.isALink(element, labelled);
      case TAB -> controls.isATab(element, labelled);
      case TAG -> new BadgeClassifier(index.screen()).isABadge(element, labelled);
      case PROGRESS -> isAProgressBar(element);
      case DIALOG, TOAST, ALERT -> index.overlayFinder().is(kind, element);
      default -> Truth.FALSE;
    };
  }

  /** The elements of a kind that have the label; with an empty label, all of them. */
  public List<ElementMatch> matches(ElementKind kind, Label label, List<Element> among) {
    return ElementMatch.among(
        among,
        index.screen(),
        element -> {
          Truth ofKind = is(kind, element, !label.isEmpty());
          return ofKind == Truth.FALSE ? ofKind : ofKind.and(hasLabel(kind, element, label));
        });
  }

  /** The other visible elements that may be the target, for an absence or a count. */
  public List<Element> possibleBesides(List<Element> found, Target target) {
    Screen screen = index.screen();
    if (target.ordinal() != 0) {
      return List.of();
    }
    return matches(target.noun(), Label.NONE, index.elementsIn(target.scope())).stream()
        .map(ElementMatch::element)
        .filter(e -> hasLabel(target.noun(), e, target.label()) == Truth.TRUE)
        .filter(e -> found.stream().noneMatch(f -> screen.holds(e, f) || screen.holds(f, e)))
        .filter(e -> target.noun() != ElementKind.LINK || !operatesAnotherControl(e))
        .filter(index.actionability()::isVisible)
        .toList();
  }

  /** Whether a text is the label. A longer text that contains the label gives unknown. */
  public static Truth reads(String text, Label label) {
    return Truth.fromBounds(
        label.isEmpty() || LabelMatcher.matchesWhole(label, text),
        Words.contains(text, label.text()));
  }

  /** Whether an element, or a part that fills it, has a background or a border. */
  public static boolean hasOwnShape(Element element, Screen screen) {
    return screen.subtree(element).stream()
        .limit(20)
        .anyMatch(e -> drawsABox(e) && element.box().shareIn(e.box()) > .8);
  }

  /** Certain by the role, and possible by a class name. */
  public static Truth isAHeading(Element element) {
    return Truth.fromBounds(element.role() == Role.HEADING, element.hintsAt(TITLE));
  }

  /** Whether a text is in a possible heading, or is large and bold. */
  public static boolean looksLikeAHeading(Element run, Screen screen) {
    return screen.isInside(run, 4, e -> isAHeading(e) != Truth.FALSE)
        || (run.is(Trait.BOLD) && run.fontSize() >= 16);
  }

  static boolean drawsABox(Element element) {
    return element.isBoxed() || element.is(Trait.GROUNDED);
  }

  /** A plain button or a field's label may look like a link, but the page says what it is. */
  private boolean operatesAnotherControl(Element element) {
    Element receiver = new ControlFinder(index).clickReceiverOf(element);
    return receiver.isControl() && receiver.role() != Role.LINK;
  }

  private Truth hasLabel(ElementKind kind, Element element, Label label) {
    if (label.isEmpty()) {
      return Truth.TRUE;
    }
    String text = index.screen().labelOf(element);
    boolean inAPart =
        kind != ElementKind.BUTTON
            && !LabelMatcher.wholeTexts(label, index.screen().subtree(element)).isEmpty();
    return reads(kind == ElementKind.TAG ? text.replaceFirst(" ?[×✕]$", "") : text, label)
        .or(Truth.fromBounds(inAPart, LabelMatcher.matchesWhole(label, element.name())));
  }

  private static Truth isAProgressBar(Element element) {
    Box box = element.box();
    boolean named = element.hintsAt(PROGRESS) && box.height() <= TALLEST_PROGRESS_BAR;
    return Truth.fromBounds(
        element.role() == Role.PROGRESS || (named && box.width() > 4 * box.height()), named);
  }
}
