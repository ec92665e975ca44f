package dev.cukesight.judge.measure;

import dev.cukesight.find.ElementMatch;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.KindRecogniser;
import dev.cukesight.find.PictureFinder;
import dev.cukesight.find.Region;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.measure.VisibleMatch.Age;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes what the finder has of a target's kind and label on one frame, and adds whether a person
 * would see each element, and would take it for that kind.
 */
record VisibleElements(MeasuredFrame measured, Target target) {
  List<VisibleMatch> all() {
    List<VisibleMatch> found =
        switch (target.noun()) {
          case TOAST, DIALOG -> overlays(target.noun());
          case ALERT, MESSAGE -> new VisibleMessages(this, measured.screen()).all();
          case BUTTON, LINK, TAB, TAG, PROGRESS -> recognised();
          case FIELD, DROPDOWN, CHECKBOX, RADIO, SWITCH -> inputs();
          case IMAGE -> images();
          case ICON -> icons(measured);
          case HEADING -> headings();
          case ANY -> texts();
          case ELEMENT -> selected();
          default -> regions();
        };
    if (!found.isEmpty()
        || target.label().isEmpty()
        || target.is(ElementKind.ELEMENT)
        || MeasurableForm.isOverlay(target)) {
      return found;
    }
    // Any box with those words in it may have been styled to look like that kind.
    return texts().stream()
        .filter(text -> target.noun().isRegion() || text.readsAs(target.label()))
        .map(text -> text.narrowed(Truth.UNKNOWN))
        .toList();
  }

  /** The texts that have the label; with no label, every passage. */
  List<VisibleMatch> texts() {
    Screen screen = measured.screen();
    Stream<List<Element>> texts =
        target.label().isEmpty()
            ? TextPassage.in(screen.elements()).stream().map(TextPassage::runs)
            : TextSearch.find(target.label().text(), screen.elements()).stream();
    return texts
        .filter(runs -> runs.stream().anyMatch(screen::isInView))
        .map(runs -> measured.match(ElementKind.ANY, new Region(runs.get(0), runs), Truth.TRUE))
        .toList();
  }

  List<VisibleMatch> overlays(ElementKind kind) {
    return measured.frame().overlays().stream()
        .flatMap(overlay -> overlay(kind, overlay).stream())
        .toList();
  }

  /** Empty if the overlay is certainly no toast, or no dialog. */
  Optional<VisibleMatch> overlay(ElementKind kind, Overlay overlay) {
    boolean toast = kind == ElementKind.TOAST;
    // Not everyone would call a drawer a dialog, or an announcement in the page a toast.
    boolean typical = overlay.is(toast ? Overlay.Kind.TOAST : Overlay.Kind.DIALOG);
    Truth ofKind =
        measured.index().overlayFinder().is(kind, overlay).and(Truth.fromBounds(typical, true));
    if (ofKind == Truth.FALSE) {
      return Optional.empty();
    }
    Element surface = overlay.surface();
    List<Element> parts = measured.screen().subtree(surface);
    List<Element> runs = measured.screen().runsIn(surface);
    boolean unlabelled = target.label().isEmpty();
    List<List<Element>> wording =
        unlabelled
            ? runs.stream().map(List::of).toList()
            : TextSearch.find(target.label().text(), parts);
    // A box with unreadable text in it is still a box, unless it is covered too.
    boolean mayShow = unlabelled && runs.stream().anyMatch(run -> !run.is(Trait.COVERED));
    Truth drawn =
        measured
            .canReadAny(wording.stream())
            .or(Truth.fromBounds(false, mayShow))
            .and(Truth.fromBounds(measured.frame().isSteady(surface), true));
    Truth identity = ofKind.and(Truth.of(!wording.isEmpty()));
    Age age = toast && overlay.leftOver() ? Age.LEFT_OVER : Age.PRESENT;
    return Optional.of(
        new VisibleMatch(kind, measured, surface, parts, overlay.hints(), identity, drawn, age));
  }

  static List<VisibleMatch> icons(MeasuredFrame measured) {
    PictureFinder finder = new PictureFinder(measured.screen());
    List<Element> inView = measured.inView();
    List<VisibleMatch> found = new ArrayList<>();
    for (Element icon : finder.icons(inView)) {
      Truth drawn =
          icon.is(Trait.COVERED) ? Truth.FALSE : measured.frame().hasMarks(icon.box().grown(-1));
      found.add(measured.match(ElementKind.ICON, icon, Truth.TRUE, drawn));
    }
    for (ElementMatch other : finder.otherIcons(inView)) {
      found.add(measured.match(ElementKind.ICON, other.element(), other.certainty()));
    }
    return found;
  }

  private List<VisibleMatch> selected() {
    return measured.index().locateAll(target.unscoped()).stream()
        .filter(measured.screen()::isInView)
        .map(element -> measured.match(ElementKind.ELEMENT, element, Truth.TRUE))
        .toList();
  }

  private List<VisibleMatch> images() {
    return new PictureFinder(measured.screen())
        .images(target.label(), measured.inView()).stream()
            .map(image -> measured.match(ElementKind.IMAGE, image.element(), image.certainty()))
            .toList();
  }

  private List<VisibleMatch> recognised() {
    KindRecogniser recogniser = new KindRecogniser(measured.index());
    List<VisibleMatch> found = new ArrayList<>();
    for (ElementMatch match :
        recogniser.matches(target.noun(), target.label(), measured.inView())) {
      Element face = target.is(ElementKind.TAG) ? drawnBoxOf(match.element()) : match.element();
      Truth typical = Truth.fromBounds(looksLikeItsKind(face, recogniser), true);
      found.add(measured.match(target.noun(), face, match.certainty().and(typical)));
    }
    return found;
  }

  /** The markup may name a badge's wrapper, and not the box that is drawn. */
  private Element drawnBoxOf(Element badge) {
    return measured.screen().subtree(badge).stream()
        .filter(part -> measured.hasOwnShape(part) && measured.screen().hasText(part))
        .findFirst()
        .orElse(badge);
  }

  /** A claim is about what a person sees, who may not count what the markup does. */
  private boolean looksLikeItsKind(Element element, KindRecogniser recogniser) {
    boolean labelled = !target.label().isEmpty();
    boolean worded = measured.screen().hasText(element);
    boolean isATab = recogniser.is(ElementKind.TAB, element) == Truth.TRUE;
    return switch (target.noun()) {
      case BUTTON ->
          (labelled || worded || element.hints().contains("fab"))
              && !element.is(Trait.ROW)
              && !isATab;
      case LINK ->
          labelled
              || (worded && !isATab && recogniser.is(ElementKind.BUTTON, element) == Truth.FALSE);
      case TAG -> measured.hasOwnShape(element);
      case PROGRESS -> element.box().width() > 4 * element.box().height();
      default -> true;
    };
  }

  private List<VisibleMatch> inputs() {
    ElementKind kind = target.noun();
    Label label = target.label();
    List<Element> named =
        label.isEmpty() ? List.of() : measured.index().locateAll(Target.of(label, kind));
    List<VisibleMatch> found = new ArrayList<>();
    for (InputControl input : measured.index().inputs().all()) {
      Element face = measured.index().inputs().drawnBoxOf(input);
      Truth labelled =
          Truth.fromBounds(
              label.isEmpty() || input.hasLabel(label) || named.contains(input.control()),
              Words.contains(input.label(), label.text())
                  || (input.label().isEmpty() && named.isEmpty()));
      boolean akin =
          kind.isToggle()
              ? input.noun().isToggle()
              : input.noun().isAny(ElementKind.FIELD, ElementKind.DROPDOWN);
      Truth ofKind =
          Truth.fromBounds(
              input.noun() == kind || (akin && !label.isEmpty()),
              akin && kind == ElementKind.FIELD);
      if (ofKind.and(labelled) != Truth.FALSE && measured.screen().isInView(face)) {
        found.add(measured.match(kind, face, ofKind.and(labelled), isDrawn(face, input)));
      }
    }
    return found;
  }

  /** An empty field with no border shows only its label. */
  private Truth isDrawn(Element face, InputControl input) {
    Frame frame = measured.frame();
    if (face.is(Trait.COVERED) && input.control().is(Trait.COVERED)) {
      return Truth.FALSE;
    }
    boolean marked =
        frame.hasMarks(face.box().grown(2)) != Truth.FALSE
            || input.captions().stream()
                .anyMatch(caption -> frame.canRead(caption.runs()) == Truth.TRUE);
    return Truth.fromBounds(marked && frame.isSteady(face) && !face.is(Trait.SCROLLED_AWAY), true);
  }

  private List<VisibleMatch> regions() {
    Screen screen = measured.screen();
    boolean isCounted = target.noun().isEntry() && target.label().isEmpty();
    List<VisibleMatch> found = new ArrayList<>();
    for (Region region :
        measured.index().regions().named(Target.of(target.label(), target.noun()))) {
      if (region.elements().stream().anyMatch(screen::isInView)) {
        // A row that the fold cuts through may or may not be counted.
        boolean certain = !isCounted || region.root().box().shareIn(screen.viewport()) > .8;
        found.add(measured.match(target.noun(), region, Truth.fromBounds(certain, true)));
      }
    }
    return found;
  }

  private List<VisibleMatch> headings() {
    Screen screen = measured.screen();
    if (!target.label().isEmpty()) {
      return texts().stream()
          .filter(text -> text.readsAs(target.label()))
          .filter(text -> KindRecogniser.looksLikeAHeading(text.element(), screen))
          .toList();
    }
    // Which of a page's large texts are its headings is a matter of taste.
    return measured.inView().stream()
        .filter(e -> KindRecogniser.isAHeading(e) != Truth.FALSE && screen.hasText(e))
        .map(e -> measured.match(ElementKind.HEADING, e, KindRecogniser.isAHeading(e)))
        .toList();
  }
}
