package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class EvalCommandTest {
  @TempDir Path folder;

  @Test
  void aRunsWrongVerdictBecomesAGoldenClaimThatEvalScores() throws Exception {
    String page =
        Rig.SITE.page(
            "<h1>Order</h1><button style='background:#1565c0;color:#fff;border:0;padding:9px'>Pay</button>");
    try (Endpoint endpoint =
        new Endpoint(
            request -> {
              Site.Reply sure = Endpoint.verdicts(request, claim -> !Endpoint.isControl(claim));
              return request.text().contains("CLOSE-UP")
                  ? sure
                  : new Site.Reply(200, sure.type(), sure.body().replace("0.95", "0.6"));
            })) {
      String[] model = {"-Dcukesight.model=scripted", "-Dcukesight.model.url=" + endpoint.url()};
      Launched run =
          Launched.feature(
                  folder,
                  "Feature: F\nScenario: Paying\nGiven I open \"%s\"\nThen the \"Pay\" button is blue\nAnd the order looks complete\n"
                      .formatted(page),
                  model)
              .exited(0);
      assertThat(run.output()).contains("Unstable, as the model needed a second look: Paying");

      assertThat(Launched.cli(folder, "prune", "--unused-for", "0s").exited(0).output())
          .contains("Deleted 2 and kept 0");
      assertThat(Launched.cli(folder, "golden", "add", "the").exited(2).output())
          .contains("Several verdicts", "2  passed");
      Launched.cli(folder, "golden", "add", "looks complete", "--kind", "reasoning").exited(0);
      Launched.cli(folder, "golden", "add", "1", "--expected", "true").exited(0);

      assertThat(
              Launched.cli(folder, "eval", "golden/claims.jsonl", model[0], model[1])
                  .exited(1)
                  .output())
          .contains("FALSE PASS, line 1: the order looks complete", "Model calls: 2", "tokens in")
          .containsPattern("reasoning +1 +0 +0.0% +1 +0 +0")
          .endsWith(
              "{\"claims\":2,\"correct\":1,\"falsePasses\":1,\"falseFails\":0,\"undecided\":0}\n");
    }
  }

  @Test
  void theExamCallsAModelThatAgreesWithEverythingUnfit() throws Exception {
    try (Endpoint endpoint = new Endpoint(request -> Endpoint.verdicts(request, claim -> true))) {
      Launched exam =
          Launched.cli(
                  folder,
                  "eval",
                  "-Dcukesight.model=eager",
                  "-Dcukesight.model.url=" + endpoint.url())
              .exited(1);

      assertThat(exam.output())
          .contains("\"eager\" is unfit to judge", "got a control claim wrong on 4 of 4 screens");
      assertThat(endpoint.requests).hasSize(4);
    }
  }
}
