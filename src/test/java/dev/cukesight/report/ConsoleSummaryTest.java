package dev.cukesight.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.model.CallNote;
import dev.cukesight.model.Fixtures;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.Timestamp;
import org.junit.jupiter.api.Test;

class ConsoleSummaryTest {
  @Test
  void endsWithTheTotalsOfTheCalls() {
    assertThat(
            summary(
                "qwen:7b: 1200 tokens in, 80 out, cost 0.0038, 900 ms",
                "m: 100 tokens in, 5 out (estimated), cost 0.0002, 1 ms"))
        .endsWith("\n2 model calls: 1300 tokens in, 85 out (estimated), cost 0.004\n");
  }

  @Test
  void hasNoTotalsWithoutACall() {
    assertThat(summary("a team's own note")).endsWith("index.html\n");
  }

  private static String summary(String... notes) {
    Results results = new Results();
    results.add(Envelope.of(new TestCaseStarted(0L, "1", "1", null, new Timestamp(0L, 0))));
    for (String note : notes) {
      results.add(
          Envelope.of(
              new Attachment(
                  note,
                  AttachmentContentEncoding.IDENTITY,
                  CallNote.TITLE,
                  "text/plain",
                  null,
                  "1",
                  null,
                  null,
                  null,
                  null,
                  null)));
    }
    return ConsoleSummary.of(results, Fixtures.settings("http://localhost:1/v1"));
  }
}
