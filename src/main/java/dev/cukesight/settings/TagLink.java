package dev.cukesight.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tags that start alike, and their page in a tracker. The rest of a tag replaces the address's
 * star.
 */
record TagLink(String start, String address) {
  private static final Pattern FORM =
      Pattern.compile("(?i)@?([^\\s*@]+)\\*\\s+(https?://[^\\s*/]+/\\S*\\*\\S*)");

  static List<TagLink> read(SettingValue value) {
    List<TagLink> links = new ArrayList<>();
    for (String part : value.text().split("[,，]\\s*(?=\\S+\\*\\s)|[,，]$", -1)) {
      Matcher link = FORM.matcher(part.strip());
      if (link.matches()) {
        links.add(new TagLink("@" + link.group(1), link.group(2)));
      } else if (!part.isBlank()) {
        throw value.wrong(
            "tags and addresses, each with a star, such as @SHOP-* https://tracker.example/browse/SHOP-*");
      }
    }
    return links;
  }

  Optional<String> addressOf(String tag) {
    return tag.length() > start.length() && tag.regionMatches(true, 0, start, 0, start.length())
        ? Optional.of(address.replace("*", URLEncoder.encode(tag.substring(start.length()), UTF_8)))
        : Optional.empty();
  }
}
