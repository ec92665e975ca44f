package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A Playwright server. Its token may be in any part of the address after the scheme but the host
 * and port.
 *
 * @param exposed the hosts that its browser reaches through this machine, or empty for none
 */
@API(status = INTERNAL)
public record BrowserServerSettings(URI address, String exposed) {
  static Optional<BrowserServerSettings> read(SettingValue url, SettingValue exposed) {
    if (!url.isSet()) {
      return Optional.empty();
    }
    Optional<URI> address = url.uri().filter(uri -> uri.getRawAuthority() != null);
    if (address.isEmpty() || !url.text().matches("(?i)wss?://.*")) {
      throw url.refusal("must be a Playwright server's address, such as ws://localhost:3000/.");
    }
    String hosts = exposed.text().equalsIgnoreCase("none") ? "" : exposed.text();
    return Optional.of(
        new BrowserServerSettings(address.get(), StringUtils.deleteWhitespace(hosts)));
  }

  /** A text that may quote the address, or a part of it, without what could be the token. */
  public String redact(String text) {
    String hidden = text.replaceAll("(?i)wss?://\\S+", Matcher.quoteReplacement(toString()));
    List<String> parts =
        Stream.of(
                address.getRawUserInfo(),
                address.getUserInfo(),
                address.getRawPath(),
                address.getPath(),
                address.getRawQuery(),
                address.getQuery())
            .filter(Objects::nonNull)
            .flatMap(part -> Stream.of(StringUtils.split(part, "/:&=")))
            .filter(part -> part.length() > 3)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    for (String part : parts) {
      hidden = hidden.replace(part, "•••");
    }
    return hidden;
  }

  /** The scheme, host and port alone. */
  @Override
  public String toString() {
    return address.getScheme() + "://" + address.getRawAuthority().replaceFirst(".*@", "");
  }
}
