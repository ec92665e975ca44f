package dev.cukesight.judge.audit;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.DefectKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** Looks over the viewport of one frame. It does not look inside pictures or canvases. */
@API(status = INTERNAL)
public final class LayoutAudit {
  private final Frame frame;
  private final Screen screen;
  private final Map<DefectKind, List<LayoutDefect>> found = new EnumMap<>(DefectKind.class);

  public LayoutAudit(Frame frame) {
    this.frame = frame;
    this.screen = frame.screen();
  }

  public List<LayoutDefect> of(DefectKind defectKind) {
    return found.computeIfAbsent(defectKind, this::find);
  }

  /** Where the picture has writing that the audit knows nothing of. */
  public Optional<Box> blindSpot() {
    return frame.unlistedText();
  }

  private List<LayoutDefect> find(DefectKind defectKind) {
    List<Element> inView =
        screen.elements().stream()
            .filter(e -> e.box().within(screen.viewport()).area() > 0)
            .filter(
                e -> !frame.isBehindADialog(e) && !e.is(Trait.MASKED) && !e.is(Trait.RECOGNISED))
            .toList();
    return switch (defectKind) {
      case CUT_OFF -> new ClippingDetector(frame).cutOff(inView);
      case TOO_WIDE -> new ClippingDetector(frame).tooWide(inView);
      case OVERLAPPING -> new TextOverlapDetector(frame).among(inView);
      case COVERED -> new CoveredElementDetector(frame).among(inView);
      case UNREADABLE -> new IllegibleTextDetector(frame).among(inView);
      case BROKEN -> new BrokenImageDetector(frame).all();
    };
  }
}
