package dev.cukesight.replay;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Controls that have nothing but their pixels to be known by. */
class ImageMatchingTest {
  private static final String REPLAY = "I replay recorded script on iOS";
  private static final String PAGE = "<h1>Notes</h1><p>Shopping</p><p id=note>Old note</p>";
  private static final String FLAG = "M5 22V3h14l-4 5 4 5H5";
  private static final String MIRRORED_FLAG = "M19 22V3H5l4 5-4 5h14";
  private static final String BOLT = "M14 2L5 14h6l-1 8 9-12h-6z";
  private static final String CHEVRON = "M15 5l-7 7 7 7";
  private static final String ARROW = "M20 12H4M11 5l-7 7 7 7";
  private static final String FORWARD = "M4 12h16M13 5l7 7-7 7";

  @TempDir Path recordings;

  @Test
  void aPictureButtonIsFoundWhereItMovedAndGrew() {
    assertThat(
            replay(
                    PAGE + button(FLAG, 24, "Done it") + button(BOLT, 24, "Other"),
                    PAGE + button(BOLT, 32, "Other") + "<p>" + button(FLAG, 32, "Done it"))
                .passed()
                .notes())
        .contains("its picture");
  }

  @Test
  void anIconThatIsDrawnOtherwiseIsFoundByItsKind() {
    assertThat(
            replay(
                    PAGE + button(ARROW, 24, "Done it"),
                    PAGE + button(FORWARD, 24, "Other") + button(CHEVRON, 24, "Done it"))
                .passed()
                .notes())
        .contains("the kind of its icon");
  }

  @Test
  void aPictureIsFoundOnACanvas() {
    assertThat(
            replay(PAGE + button(FLAG, 24, "Done it"), PAGE + canvas(MIRRORED_FLAG, FLAG))
                .passed()
                .notes())
        .contains("its picture");
  }

  @Test
  void anIconIsFoundOnACanvas() {
    assertThat(
            replay(PAGE + button(ARROW, 24, "Done it"), PAGE + canvas(FORWARD, CHEVRON))
                .passed()
                .notes())
        .contains("the kind of its icon");
  }

  /** The look-alike would have the recorded effect, so only the image match prevents a pass. */
  @Test
  void aLookAlikeIsNotTaken() {
    replay(PAGE + button(FLAG, 24, "Done it"), PAGE + button(MIRRORED_FLAG, 24, "Done it"))
        .endedAt(REPLAY, UNDECIDED);
  }

  private static String button(String path, int size, String result) {
    return "<button style='padding:10px;border:0;background:none' onclick='note.textContent = `%s`'><svg width=%d viewBox='0 0 24 24' fill=none stroke=#222 stroke-width=2><path d='%s'/></svg></button>"
        .formatted(result, size, path);
  }

  /** The drawing on the right is the one to tap. */
  private static String canvas(String left, String right) {
    return """
        <canvas id=c width=600 height=200 style='width:300px' onclick='note.textContent = Math.hypot(event.offsetX - 195, event.offsetY - 45) < 15 ? `Done it` : `Other`'></canvas>
        <script>const pen = c.getContext('2d'); pen.scale(2.5, 2.5); pen.lineWidth = 2;
        pen.translate(24, 24); pen.stroke(new Path2D('%s')); pen.translate(120, 0); pen.stroke(new Path2D('%s'))</script>"""
        .formatted(left, right);
  }

  private Rig.Result replay(String android, String ios) {
    return new Rig()
        .with("recordings", recordings.toString())
        .with("device.android.base-url", Rig.SITE.page(android))
        .with("device.ios.base-url", Rig.SITE.page(ios))
        .run(
            "I am on Android",
            "I start recording \"script\"",
            "I tap the first button",
            "I see \"Done it\"",
            REPLAY);
  }
}
