package dev.cukesight.glue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.GherkinSource;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParser;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Cucumber's own parser, with three additions. It reads a {@link GherkinSource}. It tells {@link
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
    if (!LibraryVersions.isSupported()) {
      // Unit tests are discovered along with the features, so the refusal waits until these run.
      return parseAsItIs(path, new String(source.readAllBytes(), UTF_8), ids);
    }
    GherkinSource checked = checked(path, source.readAllBytes());
    KnownScenarios.setRefusals(path, checked.refusals());
    return stock
        .parse(path, new ByteArrayInputStream(checked.text().getBytes(UTF_8)), ids)
        .map(LookAheadFeatureParser::adopt);
  }

  @Override
  @SuppressWarnings("deprecation") // The interface requires it.
  public Optional<Feature> parse(URI path, String source, Supplier<UUID> ids) {
    try {
      return parse(path, new ByteArrayInputStream(source.getBytes(UTF_8)), ids);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("deprecation") // The one that every version has.
  private Optional<Feature> parseAsItIs(URI path, String source, Supplier<UUID> ids) {
    return stock.parse(path, source, ids);
  }

  private static GherkinSource checked(URI path, byte[] bytes) {
    try {
      return GherkinSource.of(nameOf(path), bytes);
    } catch (StepUndecided e) {
      throw new FeatureParserException(e.problem().toString());
    }
  }

  private static String nameOf(URI path) {
    return Path.of("")
        .toAbsolutePath()
        .toUri()
        .relativize(path)
        .getSchemeSpecificPart()
        .replaceFirst("^//(?=/)", "");
  }

  private static Feature adopt(Feature feature) {
    KnownScenarios.add(feature.getPickles());
    if (!SettingsFilter.isNeeded()
        && feature.getPickles().stream().noneMatch(pickle -> pickle.getLanguage().contains("-"))) {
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
                      .filter(SettingsFilter.ofThisRun())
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
