package dev.cukesight.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.settings.ModelAddress;
import dev.cukesight.settings.ModelSettings;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** How a model's requests sign in, and the secrets that must therefore stay out of messages. */
@API(status = INTERNAL)
public final class EndpointCredentials {
  private static final int SHORTEST_UNMISTAKABLE = 8;
  private static final String AUTHORIZATION = "Authorization";
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{secret:([^}]*)}");

  private final ModelSettings settings;
  private final String key;
  private final String login;
  private final Map<String, String> usersHeaders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The environment variables that those headers refer to, and their values. */
  private final Map<String, String> referenced = new TreeMap<>();

  /** The environment need hold no key, as local servers ask for none. */
  EndpointCredentials(ModelSettings settings, Map<String, String> environment) {
    this.settings = settings;
    this.key = settings.keySource().map(environment::get).orElse("").strip();
    this.login = URLDecoder.decode(settings.url().userInfo().replace("+", "%2B"), UTF_8);
    settings
        .extras()
        .headers()
        .forEach((name, value) -> usersHeaders.put(name, filled(value, environment)));
  }

  private String filled(String value, Map<String, String> environment) {
    return REFERENCE
        .matcher(value)
        .replaceAll(
            reference ->
                Matcher.quoteReplacement(
                    referenced.computeIfAbsent(
                        reference.group(1).strip(),
                        variable -> environment.getOrDefault(variable, "").strip())));
  }

  /** The user's own headers, and Authorization. They are for this endpoint alone. */
  public Map<String, String> headers() {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    if (usesTheLogin()) {
      headers.put(AUTHORIZATION, "Basic " + encodedLogin());
    } else if (!key.isEmpty() || usersHeaders.isEmpty()) {
      // A stand-in key is left out where another header may hold the real one.
      headers.put(AUTHORIZATION, "Bearer " + (key.isEmpty() ? "none" : key));
    }
    headers.putAll(usersHeaders);
    return headers;
  }

  /** Why no request could succeed, if that is plain beforehand. */
  Optional<Fault> configurationFault() {
    String variable = settings.keySource().orElse(settings.setting() + ".key");
    boolean needed =
        settings.keyVariable().isPresent()
            || settings.url().isSameEndpointAs(new ModelAddress(ModelSettings.OPENAI_URL));
    if (key.isEmpty() && needed && !usersHeaders.containsKey(AUTHORIZATION)) {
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
    return headersFault();
  }

  private Optional<Fault> headersFault() {
    String setting = settings.extras().headersSetting();
    for (Map.Entry<String, String> variable : referenced.entrySet()) {
      if (variable.getValue().isEmpty()) {
        return Optional.of(
            Fault.endingTheCall(
                "%s refers to %s, which is not set".formatted(setting, variable.getKey()),
                "set the environment variable of that name."));
      }
    }
    return usersHeaders.entrySet().stream()
        .filter(header -> !StringUtils.isAsciiPrintable(header.getValue()))
        .findFirst()
        .map(
            header ->
                Fault.endingTheCall(
                    "\"%s\" in %s holds a character that no header has, such as a curly quote"
                        .formatted(header.getKey(), setting),
                    "write its value in plain ASCII."));
  }

  public String adviceWhenRefused() {
    if (usersHeaders.isEmpty()) {
      return adviceOnTheKey();
    }
    String check = "check " + settings.extras().headersSetting();
    return check + (usersHeaders.containsKey(AUTHORIZATION) ? "." : ", or " + adviceOnTheKey());
  }

  private String adviceOnTheKey() {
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
    List<String> values = new ArrayList<>(List.of(key, written, login));
    values.add(login.isEmpty() ? "" : encodedLogin());
    Stream.of(written, login).forEach(pair -> values.add(StringUtils.substringAfter(pair, ":")));
    Stream.of(StringUtils.split(settings.url().query(), '&'))
        .forEach(pair -> values.add(StringUtils.substringAfter(pair, "=")));
    values.addAll(referenced.values());
    // The first word may be a scheme, such as Bearer, that an error leaves out.
    usersHeaders
        .values()
        .forEach(
            value -> Collections.addAll(values, value, StringUtils.substringAfter(value, " ")));
    String secrets =
        values.stream()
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
