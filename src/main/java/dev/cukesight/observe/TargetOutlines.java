package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What a step's gestures were aimed at, to outline it for the report with no screenshot of its own.
 */
@API(status = INTERNAL)
public final class TargetOutlines {
  private record Touched(Element element, Optional<Frame> before) {}

  private final List<Touched> touched = new ArrayList<>();
  private Optional<Frame> latest = Optional.empty();

  void saw(Frame frame) {
    latest = Optional.of(frame);
  }

  void aimedAt(Element element) {
    touched.add(
        new Touched(
            element,
            latest.filter(frame -> placeOf(element, frame).equals(Optional.of(element.box())))));
  }

  /** For the start of a step. */
  public void forget() {
    touched.clear();
  }

  /** The screen after the step and, if its first target has left that, the screen before. */
  public List<Attachment> shots(Frame after) {
    Attachment now =
        new Attachment.Image(
            "Screenshot",
            after.screenshot(),
            touched.stream()
                .flatMap(each -> placeOf(each.element(), after).stream())
                .distinct()
                .toList());
    return touched.stream()
        .filter(each -> placeOf(each.element(), after).isEmpty())
        .flatMap(
            gone ->
                gone.before().stream()
                    .map(
                        frame ->
                            new Attachment.Image(
                                Attachment.BEFORE,
                                frame.screenshot(),
                                List.of(gone.element().box()))))
        .findFirst()
        .map(before -> List.of(now, before))
        .orElse(List.of(now));
  }

  private static Optional<Box> placeOf(Element element, Frame frame) {
    return frame
        .screen()
        .byId(element.id())
        .filter(
            there ->
                frame.screen().isInView(there)
                    && !there.is(Trait.COVERED)
                    && !frame.isBehindADialog(there))
        .map(Element::box);
  }
}
