package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** A rule of a feature, or the part of the feature that comes before its first rule. */
@API(status = INTERNAL)
public record FeatureSection(
    Optional<Rule> rule, Optional<Background> background, List<Scenario> scenarios) {
  /** The first section has no rule, and its background is that of the whole feature. */
  public static List<FeatureSection> allOf(Feature feature) {
    List<FeatureChild> children = feature.getChildren();
    FeatureSection first =
        new FeatureSection(
            Optional.empty(),
            all(children, FeatureChild::getBackground).findFirst(),
            all(children, FeatureChild::getScenario).toList());
    return Stream.concat(
            Stream.of(first), all(children, FeatureChild::getRule).map(FeatureSection::of))
        .toList();
  }

  private static FeatureSection of(Rule rule) {
    return new FeatureSection(
        Optional.of(rule),
        all(rule.getChildren(), RuleChild::getBackground).findFirst(),
        all(rule.getChildren(), RuleChild::getScenario).toList());
  }

  private static <C, T> Stream<T> all(List<C> children, Function<C, Optional<T>> kind) {
    return children.stream().map(kind).flatMap(Optional::stream);
  }
}
