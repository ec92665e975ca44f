package dev.cukesight.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.model.ModelFixtures;
import java.math.BigDecimal;
import java.net.URL;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelSettingsTest {
  private static final String URL = "http://localhost:1/v1";

  @Test
  void hasDefaults() {
    Settings settings = ModelFixtures.settings(URL);
    ModelSettings model = settings.model().orElseThrow();

    assertThat(model.confidence()).isEqualTo(.7);
    assertThat(model.imageSize()).isEqualTo(1568);
    assertThat(model.concurrency()).isEqualTo(8);
    assertThat(model.price()).isEmpty();
    assertThat(settings.budget())
        .isEqualTo(new ModelBudget(Optional.empty(), Optional.empty(), Optional.empty()));
    assertThat(settings.strongerModel()).isEmpty();
    assertThat(settings.mask()).isEmpty();
    assertThat(settings.cache().offline()).isFalse();
  }

  @Test
  void readsWhatIsGiven() {
    Settings settings =
        ModelFixtures.settings(
            URL,
            "model.confidence=1",
            "model.image-size=256",
            "mask=#iban, [name='card']",
            "cache.mode=offline");

    assertThat(settings.model().orElseThrow().confidence()).isEqualTo(1);
    assertThat(settings.model().orElseThrow().imageSize()).isEqualTo(256);
    assertThat(settings.mask()).isEqualTo("#iban, [name='card']");
    assertThat(settings.cache().offline()).isTrue();
  }

  @Test
  void readsATagsModelFromTheEnvironment() {
    Settings settings =
        environment(
            Map.of(
                "CUKESIGHT_MODEL_TAG_PERSONAL_DATA", "small",
                "CUKESIGHT_MODEL_TAG_PERSONAL_DATA_URL", URL,
                "CUKESIGHT_MODEL_TAG_PERSONAL_DATA_PRICE", "0.5 / 2",
                "CUKESIGHT_MODEL_TAG_PERSONAL_DATA_KEY", "LOCAL_KEY"));

    assertThat(settings.taggedModels()).map(TaggedModel::tag).containsExactly("personal-data");
    ModelSettings model = settings.taggedModels().get(0).model().orElseThrow();
    assertThat(model.url().full()).isEqualTo(URL);
    assertThat(model.price()).contains(new TokenPrice(new BigDecimal("0.5"), new BigDecimal("2")));
    assertThat(model.keySource()).contains("LOCAL_KEY");
  }

  @ParameterizedTest
  @CsvSource({
    "model.tag.pii.ulr, model.tag.pii.url",
    "model.tag.pii-url, model.tag.pii.url",
    "model.tags.pii, model.tag.pii",
    "model.tga.pii.price, model.tag.pii.price",
    "modle.tag.pii, model.tag.pii",
    "model.budget.call, model.budget.calls",
    "model.strongr.url, model.stronger.url"
  })
  void aMisspeltKeyNamesTheNearest(String typed, String meant) {
    assertThatThrownBy(() -> ModelFixtures.settings(URL, "model.tag.pii=small", typed + "=x"))
        .hasMessageEndingWith("Did you mean \"cukesight." + meant + "\"?");
  }

  @ParameterizedTest
  @CsvSource({
    "TAG_PII_ULR, TAG_PII_URL",
    "TAG_PII_PRISE, TAG_PII_PRICE",
    "TAGS_PII_URL, TAG_PII_URL",
    "BUDGET_CALL, BUDGET_CALLS"
  })
  void aMisspeltVariableNamesTheNearest(String typed, String meant) {
    assertThatThrownBy(
            () ->
                environment(
                    Map.of("CUKESIGHT_MODEL_TAG_PII", "small", "CUKESIGHT_MODEL_" + typed, "x")))
        .hasMessageEndingWith("Did you mean \"CUKESIGHT_MODEL_" + meant + "\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "model.confidence=0.4 | a number from 0.5 to 1",
        "model.confidence=NaN | a number from 0.5 to 1",
        "model.image-size=4097 | from 256 to 4096",
        "model.concurrency=0 | from 1 to 256",
        "model.price=2,50/10 | such as 2.50/10",
        "model.budget.calls=-1 | a whole number",
        "model.budget.cost=$5 | no currency sign",
        "model.budget.cost=5 | needs a price for the model \"m\". Set cukesight.model.price",
        "model.tag.pii.url=http://localhost:2 | cukesight.model.tag.pii names no model",
        "model.stronger.price=1/2 | cukesight.model.stronger names no model",
        "model.tag.pii=http://localhost:2 | its address goes in cukesight.model.tag.pii.url"
      })
  void aWrongValueSaysWhatIsRight(String line, String message) {
    assertThatThrownBy(() -> ModelFixtures.settings(URL, line))
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"model.tag.pii", "model.stronger"})
  void aCostBudgetNeedsThePriceOfEveryModel(String setting) {
    assertThatThrownBy(
            () ->
                ModelFixtures.settings(
                    URL, "model.budget.cost=5", "model.price=1/2", setting + "=other"))
        .hasMessageContaining("Set cukesight." + setting + ".price");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "model.stronger.key=sk-hunter2",
        "model.stronger.key=gsk_hunter2",
        "model.url=ann:hunter2@localhost",
        "model.url=htp://ann:hunter2@localhost",
        "model.url=http://ann:1/hunter2@localhost",
        "model.url=localhost/v1?key=hunter2"
      })
  void aWrongValueDoesNotGiveASecretAway(String line) {
    assertThatThrownBy(() -> ModelFixtures.settings(URL, "model.stronger=big", line))
        .isInstanceOf(SettingsException.class)
        .hasMessageNotContaining("hunter2");
  }

  private static Settings environment(Map<String, String> variables) {
    return SettingsLoader.load(new Properties(), variables, Optional.empty());
  }
}
