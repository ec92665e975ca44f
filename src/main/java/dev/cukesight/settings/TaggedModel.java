package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The model for the scenarios with one tag.
 *
 * @param model empty when they must use none
 */
@API(status = INTERNAL)
public record TaggedModel(String tag, Optional<ModelSettings> model) {
  /**
   * An environment variable's name cannot tell letter cases or punctuation marks apart, so no key
   * does.
   */
  static String normal(String tag) {
    return StringUtils.stripStart(tag, "@").toLowerCase(Locale.ROOT).replaceAll("\\p{Punct}", "-");
  }

  public boolean appliesTo(String scenarioTag) {
    return tag.equals(normal(scenarioTag));
  }

  public boolean agreesWith(TaggedModel other) {
    if (model.isEmpty() || other.model.isEmpty()) {
      return model.isEmpty() && other.model.isEmpty();
    }
    ModelSettings mine = model.get();
    ModelSettings theirs = other.model.get();
    return mine.name().equals(theirs.name()) && mine.url().isSameEndpointAs(theirs.url());
  }
}
