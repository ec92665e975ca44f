package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Keywords;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParser;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Cucumber's own parser, with three additions. It mends {@link Keywords}. It tells {@link
 * KnownScenarios} of every scenario, so that looking ahead needs no plugin, which a user's {@code
 * cucumber.plugin} would replace. And it shortens a language such as zh-CN to zh, without which
 * Cucumber's runner crashes.
 */
@API(status = INTERNAL)
public final class LookAheadFeatureParser implements FeatureParser {
  private final FeatureParser stock = new GherkinMessagesFeatureParser();

  /** Cucumber takes the parser whose version is last in alphabetical order. */
  @Override
  public String version() {
    return stock.version() + ".cukesight";
  }

  @Override
  public Optional<Feature> parse(URI path, InputStream source, Supplier<UUID> ids)
      throws IOException {
    return stock.parse(path, Keywords.mended(source), ids).map(LookAheadFeatureParser::adopt);
  }

  @Override
  @SuppressWarnings("deprecation") // The interface requires it.
  public Optional<Feature> parse(URI path, String source, Supplier<UUID> ids) {
    return stock.parse(path, source, ids).map(LookAheadFeatureParser::adopt);
  }

  private static Feature adopt(Feature feature) {
    KnownScenarios.add(feature.getPickles());
    if (feature.getPickles().stream().noneMatch(pickle -> pickle.getLanguage().contains("-"))) {
      return feature;
    }
    return rewriting(
        Feature.class,
        feature,
        (method, result) ->
            switch (method) {
              case "getPickleAt" -> withPlainLanguage((Pickle) result);
              case "getPickles" ->
                  feature.getPickles().stream()
                      .map(LookAheadFeatureParser::withPlainLanguage)
                      .toList();
              default -> result;
            });
  }

  private static Pickle withPlainLanguage(Pickle pickle) {
    return rewriting(
        Pickle.class,
        pickle,
        (method, result) ->
            method.equals("getLanguage")
                ? StringUtils.substringBefore((String) result, "-")
                : result);
  }

  private static <T> T rewriting(
      Class<T> type, T original, BiFunction<String, Object, Object> rewrite) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                rewrite.apply(method.getName(), method.invoke(original, arguments))));
  }
}
