package dev.cukesight.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.apiguardian.api.API;

/**
 * Tags that start alike, and their page in a tracker. The rest of a tag replaces the address's
 * star.
 */
@API(status = INTERNAL)
public record TagLink(String start, String address) {
  private static final Pattern ONE =
      Pattern.compile("(?i)@?([^\\s*@]+)\\*\\s+(https?://[^\\s*/]+/\\S*\\*\\S*)");

  static List<TagLink> read(SettingValue value) {
    return Stream.of(value.text().split("[,，]\\s*(?=\\S+\\*\\s)|[,，]$"))
        .filter(part -> !part.isBlank())
        .map(
            part -> {
              Matcher link = ONE.matcher(part.strip());
              if (!link.matches()) {
                throw value.wrong(
                    "tags and addresses, each with a star, such as @SHOP-* https://tracker.example/browse/SHOP-*");
              }
              return new TagLink("@" + link.group(1), link.group(2));
            })
        .toList();
  }

  Optional<String> addressOf(String tag) {
    return tag.length() > start.length() && Strings.CI.startsWith(tag, start)
        ? Optional.of(address.replace("*", URLEncoder.encode(tag.substring(start.length()), UTF_8)))
        : Optional.empty();
  }
}
