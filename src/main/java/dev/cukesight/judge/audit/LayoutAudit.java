package dev.cukesight.judge.audit;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.OverlayFinder;
import dev.cukesight.find.ScreenIndex;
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

/** Finds the layout defects in one frame's viewport, but not inside pictures or canvases. */
@API(status = INTERNAL)
public final class LayoutAudit {
  private final Frame frame;
  private final ScreenIndex index;
  private final Map<DefectKind, List<LayoutDefect>> found = new EnumMap<>(DefectKind.class);

  public LayoutAudit(Frame frame) {
    this.frame = frame;
    this.index = new ScreenIndex(frame);
  }

  public List<LayoutDefect> of(DefectKind kind) {
    return found.computeIfAbsent(kind, this::find);
  }

  /** A place where the screenshot has text that the audit knows nothing of. */
  public Optional<Box> blindSpot() {
    return frame.unlistedText();
  }

  private List<LayoutDefect> find(DefectKind kind) {
    Screen screen = frame.screen();
    OverlayFinder overlays = index.overlayFinder();
    List<Element> inView =
        screen.elements().stream()
            .filter(e -> e.box().within(screen.viewport()).area() > 0)
            .filter(e -> !index.dialogs().cover(e) && !e.isAny(Trait.MASKED, Trait.RECOGNISED))
            .toList();
    return switch (kind) {
      case CUT_OFF -> new ClippingDetector(frame, screen).cutOff(inView);
      case TOO_WIDE -> new ClippingDetector(frame, screen).tooWide(inView);
      case OVERLAPPING -> new TextOverlapDetector(frame, overlays).among(inView);
      case COVERED -> new CoveredElementDetector(frame, overlays).among(inView);
      case UNREADABLE -> new IllegibleTextDetector(frame).among(inView);
      case BROKEN -> new BrokenImageDetector(frame, index.dialogs()).all();
    };
  }
}
