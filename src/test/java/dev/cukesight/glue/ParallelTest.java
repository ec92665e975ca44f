package dev.cukesight.glue;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each scenario's page is a colour that encodes its number, so a picture in the wrong place shows.
 */
@Tag("slow")
class ParallelTest {
  private static final int SCENARIOS = Integer.getInteger("scenarios", 24);

  @Test
  void manyScenariosOnFourThreadsMixUpNoVerdict(@TempDir Path folder) throws Exception {
    String page =
        Rig.SITE.page(
            "<h1>Row</h1><script>document.body.style.background = '#' + Number(location.search.slice(1)).toString(16).padStart(6, '0')</script>");
    String feature =
        """
        Feature: Many at once
          Scenario Outline: one name for all
            When I open "?<n>"
            Then row <n> is first
            And row <n> is second
            And row <n> is third
            Examples:
              | n |
        """
            + IntStream.range(0, SCENARIOS)
                .mapToObj(n -> "      | " + n + " |\n")
                .collect(joining());
    try (Endpoint endpoint =
        new Endpoint(
            request -> {
              int shown = numberIn(request.images().get(0));
              return Endpoint.verdicts(
                  request,
                  claim ->
                      claim.startsWith("row " + shown + " ")
                          && !(shown % 7 == 3 && claim.endsWith("second")));
            })) {
      Launched run =
          Launched.feature(
                  folder,
                  feature,
                  "-Dcukesight.base-url=" + page,
                  "-Dcukesight.threads=4",
                  "-Dcukesight.model=scripted",
                  "-Dcukesight.model.url=" + endpoint.url())
              .exited(1);

      assertThat(endpoint.requests).hasSize(SCENARIOS);
      assertThat(run.scenarios())
          .hasSize(SCENARIOS)
          .allSatisfy(
              scenario -> {
                int n = Integer.parseInt(StringUtils.getDigits(scenario.steps().get(0).text()));
                assertThat(scenario.statuses())
                    .isEqualTo(
                        n % 7 == 3
                            ? List.of("passed", "passed", "failed", "skipped")
                            : Collections.nCopies(4, "passed"));
                for (Launched.Step step : scenario.steps().subList(1, n % 7 == 3 ? 3 : 4)) {
                  assertThat(step.notes())
                      .contains(step.text() + "\nSeen: looked at <" + step.text() + ">");
                  assertThat(numberIn(step.pictures().get(0))).isEqualTo(n);
                }
              });
    }
  }

  private static int numberIn(byte[] png) {
    return new Screenshot(png, 1).pixels(new Box(600, 400, 1, 1))[0][0] & 0xffffff;
  }
}
