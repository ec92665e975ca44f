package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Outlines the targets of a step's gestures for the report, on screenshots already taken. */
@API(status = INTERNAL)
public final class TargetOutlines {
  private record Touched(Element element, Optional<Frame> before) {}

  private final List<Touched> touched = new ArrayList<>();
  private Optional<Frame> latest = Optional.empty();

  void saw(Frame frame) {
    latest = Optional.of(frame);
  }

  void aimedAt(Element element) {
    Optional<Box> place = Optional.of(element.box());
    touched.add(
        new Touched(element, latest.filter(frame -> placeOf(element, frame).equals(place))));
  }

  /** For the start of a step. */
  public void forget() {
    touched.clear();
  }

  /** What the step's gestures were aimed at, in order. */
  public List<Element> elements() {
    return touched.stream().map(Touched::element).toList();
  }

  /** The screen after the step and, if a target has left that screen, the screen before. */
  public List<Attachment> screenshots(Frame after) {
    List<Box> places =
        touched.stream()
            .flatMap(each -> placeOf(each.element(), after).stream())
            .distinct()
            .toList();
    Attachment now = new Attachment.Image("Screenshot", after.screenshot(), places);
    for (Touched each : touched) {
      if (each.before().isPresent() && placeOf(each.element(), after).isEmpty()) {
        Screenshot before = each.before().get().screenshot();
        return List.of(
            now, new Attachment.Image(Attachment.BEFORE, before, List.of(each.element().box())));
      }
    }
    return List.of(now);
  }

  private static Optional<Box> placeOf(Element element, Frame frame) {
    return frame
        .screen()
        .byId(element.id())
        .filter(
            there ->
                frame.screen().isInView(there)
                    && !there.is(Trait.COVERED)
                    && !OpenDialogs.among(frame.overlays(), frame.screen()).cover(there))
        .map(Element::box);
  }
}
