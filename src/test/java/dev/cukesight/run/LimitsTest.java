package dev.cukesight.run;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsTest {
  @Test
  void claimsPastFiftyGoIntoAnotherCallAndKeepTheirOwnVerdicts() {
    try (Endpoint endpoint = Endpoint.passing(claim -> !claim.startsWith("point 60 "))) {
      new Rig()
          .withModel(endpoint.url())
          .on("<h1>Points</h1>", points(60).toArray(String[]::new))
          .endedAt("point 60 holds", FAILED);

      assertThat(endpoint.requests)
          .extracting(
              request ->
                  request.claims().stream().filter(claim -> !Endpoint.isControl(claim)).count())
          .containsExactly(50L, 10L);
    }
  }

  @Test
  void aTableOfMoreThanFiftyClaimsIsRefusedWithNoCall() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      String table = "the screen shows:\n" + points(51).collect(joining("\n"));
      new Rig().withModel(endpoint.url()).run(table).endedAt(table, UNDECIDED, "50");

      assertThat(endpoint.requests).isEmpty();
    }
  }

  private static Stream<String> points(int count) {
    return IntStream.rangeClosed(1, count).mapToObj("point %d holds"::formatted);
  }
}
