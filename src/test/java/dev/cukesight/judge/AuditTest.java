package dev.cukesight.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.support.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
  private static final String PAGE =
      """
      <nav style='position:fixed;bottom:0;left:0;right:0;padding:12px;background:#eee'><a href=#>Home</a></nav>
      <h1>Basket</h1><p>Two things are waiting <button disabled>Merge</button> <input placeholder='Voucher'>
      <div style='position:absolute;top:300px;left:300px'>%s</div><p style='margin-top:600px'>Under the bar<p style='margin-top:300px'>End""";

  @Test
  void aPageThatIsOnlyLongHasNoDefect() {
    new Rig()
        .expect(
            PAGE.formatted("Fine"),
            "PASSED the screen has no layout defects\nPASSED nothing is cut off or overlapping");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          nothing is overlapping | overlaps | Free delivery<div style='margin-top:-14px'>Only today</div>
          nothing is cut off | is cut off | <div style='width:60px;overflow:hidden;white-space:nowrap'>Proceed to checkout</div>
          nothing is covered | "Pay" is covered | <button>Pay</button><div style='position:absolute;inset:-4px;background:#fc0'></div>
          no image is broken | has not loaded | <img src=/gone.png width=80 height=80>
          nothing is unreadable | a contrast of 1.1 | <span style='color:#f3f3f3'>Delivery date</span>
          nothing is cut off | scrolls sideways | <div style='width:1500px;height:30px;background:#cde'></div>
          nothing is cut off | scrolls sideways | <div style='width:1500px;height:30px;background:#cde'></div><style>html{overflow:hidden}body{position:relative;margin:0;height:720px;overflow:auto}h1{margin:0}</style>
          """)
  void findsAndOutlinesEachKind(String claim, String seen, String defect) {
    List<StepResult> results =
        new Rig().judge(PAGE.formatted(defect), List.of(claim, "the screen has no layout defects"));

    assertThat(results).extracting(StepResult::outcome).containsOnly(Outcome.FAILED);
    assertThat(results.get(0).problem().seen()).contains(seen);
    assertThat(results.get(0).attachments())
        .filteredOn(Attachment.Image.class::isInstance)
        .flatExtracting(shot -> ((Attachment.Image) shot).outlines())
        .isNotEmpty()
        .allMatch(box -> Math.abs(box.x() - 300) < 60 && Math.abs(box.y() - 300) < 30);
  }

  @Test
  void lettersThatLoseAHalfAreNeverCalledWhole() {
    new Rig()
        .expect(
            PAGE.formatted(
                "<div style='clip-path:inset(0 0 50% 0);font-size:24px'>Renews in March</div>"),
            """
            UNDECIDED nothing is cut off
            UNDECIDED "Renews in March" is not cut off
            FAILED "Basket" is cut off
            PASSED no image is broken""");
  }

  @Test
  void aDialogCoversThePageByDesign() {
    new Rig()
        .expect(
            "<button style='margin:340px 0 0 600px'>Pay</button><dialog id=d style='padding:60px'>Sure? <button>Yes</button></dialog><script>d.showModal()</script>",
            """
            PASSED nothing is cut off or overlapping
            PASSED the "Pay" button is covered
            FAILED the "Yes" button is covered""");
  }
}
