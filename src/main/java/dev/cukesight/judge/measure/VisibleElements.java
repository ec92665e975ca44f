package dev.cukesight.judge.measure;

import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Set;

/**
 * Finds the things of a kind and label on one frame. Not recognising one does not prove that there
 * is none.
 */
final class VisibleElements {
  /** Of these kinds, a page can have none that is not at least suspected. */
  private static final Set<ElementKind> NEVER_MISSED =
      Set.of(
          ElementKind.TOAST,
          ElementKind.DIALOG,
          ElementKind.ALERT,
          ElementKind.MESSAGE,
          ElementKind.BUTTON,
          ElementKind.LINK,
          ElementKind.FIELD,
          ElementKind.TAG,
          ElementKind.IMAGE,
          ElementKind.ANY);

  private VisibleElements() {}

  static List<VisibleMatch> find(Target thing, MeasuredFrame measuredFrame) {
    Label label = thing.label();
    List<VisibleMatch> found =
        switch (thing.noun()) {
          case TOAST -> VisibleOverlays.all(thing, Overlay.Kind.TOAST, measuredFrame);
          case DIALOG -> VisibleOverlays.all(thing, Overlay.Kind.DIALOG, measuredFrame);
          case ALERT, MESSAGE -> new VisibleMessages(measuredFrame).find(thing);
          case BUTTON, LINK, TAB, TAG, PROGRESS -> recognised(thing.noun(), label, measuredFrame);
          case FIELD, DROPDOWN, CHECKBOX, RADIO, SWITCH ->
              new VisibleInputs(measuredFrame).find(thing.noun(), label);
          case IMAGE -> new VisibleImages(measuredFrame).images(label);
          case ICON -> new VisibleImages(measuredFrame).icons();
          case ANY -> texts(label, measuredFrame);
          default -> new VisibleRegions(measuredFrame).find(thing.noun(), label);
        };
    if (!found.isEmpty() || label.isEmpty() || MeasurableForm.isOverlay(thing)) {
      return found;
    }
    // Any box with those words in it may have been made to look like one.
    return texts(label, measuredFrame).stream()
        .filter(text -> thing.noun().isRegion() || isWholeText(text, label))
        .map(text -> text.narrowed(Truth.UNKNOWN))
        .toList();
  }

  private static List<VisibleMatch> recognised(
      ElementKind kind, Label label, MeasuredFrame measuredFrame) {
    return new KindRecogniser(measuredFrame.screenIndex())
        .matches(kind, label, measuredFrame.inView()).stream()
            .map(
                match -> {
                  Element face =
                      kind == ElementKind.TAG
                          ? faceOf(match.element(), measuredFrame)
                          : match.element();
                  boolean looksIt = looksLike(kind, face, !label.isEmpty(), measuredFrame);
                  return VisibleMatch.of(
                      kind,
                      measuredFrame,
                      face,
                      match.certainty().and(Truth.fromBounds(looksIt, true)));
                })
            .toList();
  }

  /** The markup may name a wrapper, and not the box that is drawn. */
  private static Element faceOf(Element tag, MeasuredFrame measuredFrame) {
    return measuredFrame.screen().subtree(tag).stream()
        .filter(
            part ->
                measuredFrame.hasOwnShape(part) && !measuredFrame.screen().runsIn(part).isEmpty())
        .findFirst()
        .orElse(tag);
  }

  /** A claim is about what a person sees, who may not count what the markup does. */
  private static boolean looksLike(
      ElementKind kind, Element element, boolean labelled, MeasuredFrame measuredFrame) {
    KindRecogniser recogniser = new KindRecogniser(measuredFrame.screenIndex());
    boolean worded = !measuredFrame.screen().runsIn(element).isEmpty();
    return switch (kind) {
      case BUTTON ->
          (labelled || worded || element.hints().contains("fab"))
              && !element.is(Trait.ROW)
              && recogniser.is(ElementKind.TAB, element) != Truth.TRUE;
      case LINK ->
          labelled
              || (worded
                  && recogniser.is(ElementKind.BUTTON, element) == Truth.FALSE
                  && recogniser.is(ElementKind.TAB, element) != Truth.TRUE);
      case TAG -> measuredFrame.hasOwnShape(element);
      case PROGRESS -> element.box().width() > 4 * element.box().height();
      default -> true;
    };
  }

  /** Whether finding no more than these proves that there are no more. */
  static boolean findsAll(Target thing, List<VisibleMatch> found) {
    if (thing.noun() == ElementKind.ICON) {
      return thing.looks().stream()
          .noneMatch(
              appearance ->
                  appearance instanceof Appearance.Icon icon
                      && !IconShapeMeasure.knows(icon.shape()));
    }
    return thing.label().isEmpty()
        ? NEVER_MISSED.contains(thing.noun()) || !found.isEmpty()
        : (thing.label().isQuoted() && thing.noun() != ElementKind.IMAGE) || !found.isEmpty();
  }

  /** With no label, each passage. */
  static List<VisibleMatch> texts(Label label, MeasuredFrame measuredFrame) {
    Screen screen = measuredFrame.screen();
    return (label.isEmpty()
            ? TextPassage.in(screen.elements()).stream().map(TextPassage::runs)
            : TextSearch.find(label.text(), screen.elements()).stream())
        .filter(runs -> runs.stream().anyMatch(screen::isInView))
        .map(runs -> VisibleMatch.of(ElementKind.ANY, measuredFrame, runs.get(0), runs, Truth.TRUE))
        .toList();
  }

  static boolean isWholeText(VisibleMatch text, Label label) {
    return KindRecogniser.reads(text.text(), label) == Truth.TRUE && !label.isEmpty();
  }
}
