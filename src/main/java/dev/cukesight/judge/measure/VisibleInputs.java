package dev.cukesight.judge.measure;

import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds fields, dropdowns, checkboxes, radio buttons and switches, each as the box that a person
 * sees.
 */
record VisibleInputs(MeasuredFrame sheet) {
  private static final double LARGEST_TOGGLE = 90;

  List<VisibleMatch> find(ElementKind kind, Label label) {
    Screen screen = sheet.screen();
    List<Element> named =
        label.isEmpty()
            ? List.of()
            : new Locator(Target.of(label, kind), sheet.screenIndex()).all();
    List<VisibleMatch> found = new ArrayList<>();
    for (InputControl input : sheet.screenIndex().inputs().all()) {
      Element face = input.noun().isToggle() ? drawnFor(input.control()) : input.face();
      Truth labelled =
          Truth.fromBounds(
              label.isEmpty() || input.hasLabel(label) || named.contains(input.control()),
              Words.contains(input.label(), label.text())
                  || (input.label().isEmpty() && named.isEmpty()));
      boolean akin =
          kind.isToggle()
              ? input.noun().isToggle() && !label.isEmpty()
              : input.noun() == ElementKind.FIELD || input.noun() == ElementKind.DROPDOWN;
      Truth identity =
          Truth.fromBounds(
                  input.noun() == kind || (akin && !label.isEmpty()),
                  akin && kind == ElementKind.FIELD)
              .and(labelled);
      if (identity != Truth.FALSE && screen.isInView(face)) {
        found.add(
            new VisibleMatch(
                kind,
                sheet,
                face,
                screen.subtree(face),
                face.hints(),
                identity,
                isDrawn(face, input),
                VisibleMatch.Age.PRESENT));
      }
    }
    return found;
  }

  /** An empty field with no frame is only its label. */
  private Truth isDrawn(Element face, InputControl input) {
    Frame frame = sheet.frame();
    if (face.is(Trait.COVERED) && input.control().is(Trait.COVERED)) {
      return Truth.FALSE;
    }
    boolean marked =
        frame.hasMarks(face.box().grown(2)) != Truth.FALSE
            || input.captions().stream()
                .anyMatch(caption -> frame.canRead(caption.runs()) == Truth.TRUE);
    return Truth.fromBounds(marked && frame.isSteady(face) && !face.is(Trait.SCROLLED_AWAY), true);
  }

  /** The real input is often unseen, and the largest small box with it is what is drawn. */
  private Element drawnFor(Element control) {
    Screen screen = sheet.screen();
    return screen
        .lineage(control)
        .limit(4)
        .takeWhile(
            box ->
                box.equals(control)
                    || screen.subtree(box).stream().filter(e -> e.role() == Role.TOGGLE).count()
                        <= 1)
        .map(
            box ->
                screen.subtree(box).stream()
                    .filter(
                        e ->
                            (e.is(Trait.PAINTED) || e.is(Trait.ENCLOSED))
                                && !e.is(Trait.TRANSPARENT))
                    .filter(e -> e.box().width() <= LARGEST_TOGGLE && e.box().height() <= 44)
                    .max(Comparator.comparingDouble(e -> e.box().area())))
        .flatMap(Optional::stream)
        .findFirst()
        .orElse(control);
  }
}
