package dev.cukesight.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.settings.ModelAddress;
import dev.cukesight.settings.ModelSettings;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** How a model's requests sign in, and the secrets that must therefore stay out of messages. */
@API(status = INTERNAL)
public final class EndpointCredentials {
  private static final int SHORTEST_UNMISTAKABLE = 8;

  private final ModelSettings settings;
  private final String key;
  private final String login;

  /** The environment need hold no key, as local servers ask for none. */
  EndpointCredentials(ModelSettings settings, Map<String, String> environment) {
    this.settings = settings;
    this.key = settings.keySource().map(environment::get).orElse("").strip();
    this.login = URLDecoder.decode(settings.url().userInfo().replace("+", "%2B"), UTF_8);
  }

  public String authorization() {
    if (usesTheLogin()) {
      return "Basic " + encodedLogin();
    }
    return "Bearer " + (key.isEmpty() ? "none" : key);
  }

  /** Why no request could succeed, if that is plain beforehand. */
  Optional<Fault> configurationFault() {
    String variable = settings.keySource().orElse(settings.setting() + ".key");
    boolean needed =
        settings.keyVariable().isPresent()
            || settings.url().isSameEndpointAs(new ModelAddress(ModelSettings.OPENAI_URL));
    if (key.isEmpty() && needed) {
      return Optional.of(
          Fault.endingTheCall(
              variable + " is not set",
              "set %s, or point %s at an endpoint of your own."
                  .formatted(variable, settings.urlSetting())));
    }
    if (!StringUtils.isAsciiPrintable(key)) {
      return Optional.of(
          Fault.endingTheCall(
              variable + " holds a character that no key has, such as a curly quote",
              "copy the key again."));
    }
    return Optional.empty();
  }

  public String adviceWhenRefused() {
    if (usesTheLogin()) {
      return "correct the user and password in %s.".formatted(settings.urlSetting());
    }
    return settings
        .keySource()
        .map(variable -> "set " + variable + " to a key that this endpoint accepts.")
        .orElse(
            "set %s.key to the name of an environment variable that holds this endpoint's key."
                .formatted(settings.setting()));
  }

  /** Removes the credentials, which endpoints and proxies repeat in their errors. */
  String redact(String text) {
    String written = settings.url().userInfo();
    String secrets =
        Stream.concat(
                Stream.of(
                    key,
                    written,
                    login,
                    login.isEmpty() ? "" : encodedLogin(),
                    StringUtils.substringAfter(written, ":"),
                    StringUtils.substringAfter(login, ":")),
                Stream.of(StringUtils.split(settings.url().query(), '&'))
                    .map(pair -> StringUtils.substringAfter(pair, "=")))
            .filter(secret -> !secret.isEmpty())
            .sorted(Comparator.comparing(String::length).reversed())
            .map(EndpointCredentials::pattern)
            .collect(joining("|"));
    return secrets.isEmpty() ? text : text.replaceAll(secrets, "[hidden]");
  }

  /** A stand-in key such as "x" must not be cut out of every word that has that letter. */
  private static String pattern(String secret) {
    return secret.length() < SHORTEST_UNMISTAKABLE
        ? "(?<!\\p{Alnum})" + Pattern.quote(secret) + "(?!\\p{Alnum})"
        : Pattern.quote(secret);
  }

  private boolean usesTheLogin() {
    return key.isEmpty() && !login.isEmpty();
  }

  private String encodedLogin() {
    return Base64.getEncoder()
        .encodeToString((login.contains(":") ? login : login + ":").getBytes(UTF_8));
  }
}
