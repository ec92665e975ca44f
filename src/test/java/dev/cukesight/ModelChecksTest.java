package dev.cukesight;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.cukesight.DoctorChecks.Diagnosis;
import dev.cukesight.DoctorChecks.State;
import dev.cukesight.model.ModelFixtures;
import dev.cukesight.support.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModelChecksTest {
  @Test
  void sendsClaimsWithFivePicturesAndNamesWhatTheEndpointRefuses() {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                request.body().findValue("maxItems") == null
                    ? Endpoint.verdicts(request, claim -> claim.contains("blue circle"))
                    : Endpoint.error(400, "maxItems is not supported"))) {
      Diagnosis diagnosis = diagnosisOf(endpoint.url(), "model.body={\"seed\": 1}");

      assertThat(diagnosis.state()).isEqualTo(State.OK);
      assertThat(diagnosis.text()).endsWith("leaves them out: the limits in response_format.");
      assertThat(endpoint.requests.get(1).images()).hasSize(5);
      assertThat(endpoint.requests.get(1).claims()).hasSize(2 + 3);
      assertThat(endpoint.requests.get(1).body().has("seed")).isTrue();
    }
  }

  @Test
  void aServerThatDropsTheFirstPictureIsBroken() {
    isBroken(
        request -> {
          ((ArrayNode) request.body().at("/messages/1/content")).remove(1);
          return Endpoint.verdicts(request, claim -> claim.contains("blue circle"));
        },
        "OLLAMA_CONTEXT_LENGTH");
  }

  @Test
  void aWrongOrUnreadableAnswerIsBroken() {
    isBroken(request -> Endpoint.verdicts(request, claim -> true), "passed a false claim");
    isBroken(request -> Endpoint.verdicts(request, claim -> false), "failed a true claim");
    isBroken(request -> Endpoint.completion("Blue.", "stop"), "that was asked for: Blue.");
  }

  private static void isBroken(Endpoint.Script script, String why) {
    try (Endpoint endpoint = new Endpoint(script)) {
      Diagnosis diagnosis = diagnosisOf(endpoint.url(), "model.image-size=256");

      assertThat(diagnosis.state()).isEqualTo(State.BROKEN);
      assertThat(diagnosis.text()).contains(why);
    }
  }

  static Diagnosis diagnosisOf(String url, String... lines) {
    List<Diagnosis> found = new ArrayList<>();
    new ModelChecks(ModelFixtures.settings(url, lines), Map.of(), found::add).run();
    assertThat(found).hasSize(1);
    return found.get(0);
  }
}
