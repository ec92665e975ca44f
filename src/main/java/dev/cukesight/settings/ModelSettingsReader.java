package dev.cukesight.settings;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads the settings of the usual model, the stronger model and the tags' models, and the budget.
 */
record ModelSettingsReader(SettingsReader values, boolean offline) {
  List<TaggedModel> tagged() {
    List<TaggedModel> tagged = new ArrayList<>();
    for (String tag : TaggedModelKeys.tagsIn(values.keys())) {
      SettingValue name = values.get(TaggedModelKeys.PREFIX + tag, "");
      Optional<ModelSettings> model = readIfNamed(name);
      if (name.isSet()) {
        tagged.add(new TaggedModel(tag, model));
      }
    }
    return tagged;
  }

  ModelBudget budget() {
    return new ModelBudget(
        values.get(SettingKey.BUDGET_CALLS).count(),
        values.get(SettingKey.BUDGET_TOKENS).count(),
        values.get(SettingKey.BUDGET_COST).amount());
  }

  Optional<ModelSettings> readIfNamed(SettingValue name) {
    if (name.isSet()) {
      return read(name);
    }
    for (String option : TaggedModelKeys.OPTIONS) {
      SettingValue orphan = values.get(name.key() + "." + option, "");
      if (orphan.isSet()) {
        throw orphan.refusal(
            "is given, but %s names no model. Set that to a model's name, or to none."
                .formatted(name.key()));
      }
    }
    return Optional.empty();
  }

  /** Reads the options even of "none", so that a wrong option shows before it matters. */
  Optional<ModelSettings> read(SettingValue name) {
    if (name.text().contains("://")) {
      throw name.wrong("a model's name; its address goes in " + name.key() + ".url");
    }
    ModelAddress usualUrl = address(values.get(SettingKey.MODEL_URL));
    ModelAddress url = address(values.get(name.key() + ".url", usualUrl.full()));
    boolean atUsualUrl = url.isSameEndpointAs(usualUrl);
    boolean isTheUsualModel = atUsualUrl && name.text().equals(values.get(SettingKey.MODEL).text());
    ModelSettings model =
        new ModelSettings(
            name.key(),
            name.text(),
            url,
            values.get(name.key() + ".key", "").variableName(),
            atUsualUrl,
            RequestExtras.read(
                option(name, "body", isTheUsualModel), option(name, "headers", atUsualUrl)),
            option(name, "price", isTheUsualModel).price(),
            values.get(SettingKey.MODEL_ASK).oneOf("all", "unmeasured").equals("unmeasured"),
            values.get(SettingKey.MODEL_CONTROLS).between(0, 10),
            values.get(SettingKey.MODEL_CONFIDENCE).between(.5, 1),
            values.get(SettingKey.MODEL_IMAGE_SIZE).between(256, 4096),
            values.get(SettingKey.MODEL_CONCURRENCY).between(1, 256),
            values.get(SettingKey.MODEL_TIMEOUT).duration(),
            offline);
    if (model.name().equalsIgnoreCase("none")) {
      return Optional.empty();
    }
    if (model.price().isEmpty() && budget().cost().isPresent()) {
      throw new SettingsException(
          "The setting %s needs a price for the model \"%s\". Set %s.price to INPUT/OUTPUT per million tokens, such as 2.50/10, or 0/0 for a model that is free."
              .formatted(SettingKey.BUDGET_COST.fullName, model.name(), model.setting()));
    }
    return Optional.of(model);
  }

  /** A model's own option or, where that is unset and the usual model's applies, that. */
  private SettingValue option(SettingValue name, String option, boolean usualApplies) {
    SettingValue own = values.get(name.key() + "." + option, "");
    SettingValue usual = values.get(SettingKey.MODEL.fullName + "." + option, "");
    return !own.isSet() && usual.isSet() && usualApplies ? usual : own;
  }

  private static ModelAddress address(SettingValue value) {
    String text = value.address("http://localhost:11434/v1", "http", "https");
    // A "/" in a password ends the authority early, and the user name would be taken for the host.
    if (StringUtils.countMatches(text, '@')
        != StringUtils.countMatches(URI.create(text).getRawAuthority(), '@')) {
      throw value.wrong("an address whose password is percent-encoded, such as %2F for /");
    }
    return new ModelAddress(text);
  }
}
