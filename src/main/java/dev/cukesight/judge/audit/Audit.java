package dev.cukesight.judge.audit;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Flaw;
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
public final class Audit {
  private final Frame frame;
  private final Screen screen;
  private final Map<Flaw, List<Defect>> found = new EnumMap<>(Flaw.class);

  public Audit(Frame frame) {
    this.frame = frame;
    this.screen = frame.screen();
  }

  public List<Defect> of(Flaw flaw) {
    return found.computeIfAbsent(flaw, this::find);
  }

  /** Where the picture has writing that the audit knows nothing of. */
  public Optional<Box> blindSpot() {
    return frame.unlistedWriting();
  }

  private List<Defect> find(Flaw flaw) {
    List<Element> inView =
        screen.elements().stream()
            .filter(e -> e.box().within(screen.viewport()).area() > 0)
            .filter(
                e -> !frame.isBehindADialog(e) && !e.is(Trait.MASKED) && !e.is(Trait.RECOGNISED))
            .toList();
    return switch (flaw) {
      case CUT_OFF -> new Clippings(frame).cutOff(inView);
      case TOO_WIDE -> new Clippings(frame).tooWide(inView);
      case OVERLAPPING -> new Overlaps(frame).among(inView);
      case COVERED -> new Coverings(frame).among(inView);
      case UNREADABLE -> new Legibility(frame).among(inView);
      case BROKEN -> new BrokenImages(frame).all();
    };
  }
}
