package dev.cukesight.model;

import static dev.cukesight.model.ModelFixtures.PROMPT;
import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.settings.Settings;
import dev.cukesight.support.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaggedModelsTest {
  private final Endpoint usual = Endpoint.saying("usual");
  private final Endpoint local = Endpoint.saying("local");
  private final Map<String, String> keys =
      Map.of("OPENAI_API_KEY", "sk-usual", "LOCAL_KEY", "sk-local");
  private final List<ModelPool> pools = new ArrayList<>();

  @AfterEach
  void close() {
    pools.forEach(ModelPool::close);
    usual.close();
    local.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"@personal-data", "@Personal_Data", "@PERSONAL:DATA"})
  void aTagKeepsItsScenariosAtOneEndpointWithoutTheUsualKey(String tag) {
    ScenarioModels models = tagged(Set.of(tag, "@smoke"));

    assertThat(models.model().orElseThrow().ask(PROMPT)).isEqualTo("local");
    assertThat(models.settings().orElseThrow().name()).isEqualTo("small");
    assertThat(models.stronger()).isEmpty();
    assertThat(local.requests.get(0).authorization()).isEqualTo("Bearer none");
    assertThat(usual.requests).isEmpty();
  }

  @Test
  void otherScenariosHaveTheUsualModelAndTheStrongerOne() {
    ScenarioModels models = tagged(Set.of("@smoke"), "model.stronger.url=" + usual.url() + "/");
    models.model().orElseThrow().ask(PROMPT);
    models.stronger().orElseThrow().ask(PROMPT);

    assertThat(usual.requests)
        .map(request -> request.body().path("model").asText() + " " + request.authorization())
        .containsExactly("m Bearer sk-usual", "big Bearer sk-usual");
  }

  @Test
  void aTagBringsItsOwnKeyEvenWhenNoUsualModelIsNamed() {
    tagged(Set.of("@personal-data"), "model=none", "model.tag.personal-data.key=LOCAL_KEY")
        .model()
        .orElseThrow()
        .ask(PROMPT);

    assertThat(local.requests.get(0).authorization()).isEqualTo("Bearer sk-local");
  }

  @Test
  void aKeyThatIsNotSetIsNamed() {
    Model model =
        tagged(Set.of("@personal-data"), "model.tag.personal-data.key=ABSENT")
            .model()
            .orElseThrow();

    assertThat(replyOrMessage(model)).contains("ABSENT is not set");
    assertThat(local.requests).isEmpty();
  }

  @Test
  void aTagCanRuleOutEveryModel() {
    assertThat(tagged(Set.of("@secret"), "model.tag.secret=None"))
        .isEqualTo(new ScenarioModels(Optional.empty(), Optional.empty(), Optional.empty()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"big", "small", "none"})
  void tagsThatDisagreeSendNothing(String other) {
    ScenarioModels models = tagged(Set.of("@personal-data", "@Hard"), "model.tag.hard=" + other);

    assertThat(replyOrMessage(models.model().orElseThrow()))
        .contains(
            "Undecided:",
            "@Hard names",
            "@personal-data names \"small\"",
            "remove one of the tags");
    assertThat(models.settings()).isPresent();
    assertThat(models.stronger()).isEmpty();
    assertThat(usual.requests).isEmpty();
    assertThat(local.requests).isEmpty();
  }

  @Test
  void tagsMayAgree() {
    ScenarioModels models =
        tagged(
            Set.of("@personal-data", "@hr"),
            "model.tag.hr=small",
            "model.tag.hr.url=" + local.url());

    assertThat(models.model().orElseThrow().ask(PROMPT)).isEqualTo("local");
  }

  private ScenarioModels tagged(Set<String> tags, String... lines) {
    Stream<String> common =
        Stream.of(
            "model.stronger=big",
            "model.tag.personal-data=small",
            "model.tag.personal-data.url=" + local.url());
    Settings settings =
        ModelFixtures.settings(
            usual.url(), Stream.concat(common, Stream.of(lines)).toArray(String[]::new));
    ModelPool pool = ModelFixtures.pool(settings, keys);
    pools.add(pool);
    return pool.forScenario(tags, attachment -> {});
  }
}
