package dev.cukesight.device.phone;

import dev.cukesight.device.MaskMatches;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Settings;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The elements to mask in an app, whose tree has ids and knows no CSS.
 *
 * @param named the ids as the settings write them
 */
record MaskedIds(List<String> named, MaskMatches matches) {
  private static final Pattern NO_ID_OR_CLASS = Pattern.compile("^(?![#.][\\p{L}\\p{N}_-]+$)");
  private static final Pattern ONLY_CSS = Pattern.compile("[\\[\\]>*]");
  private static final Pattern PREFIX = Pattern.compile("^[#.]|.*:id/");

  /** Refuses a selector that no app's tree can match, rather than show what should be hidden. */
  static MaskedIds of(Settings settings, String device) {
    if (settings.maskIds().equalsIgnoreCase("none")) {
      return new MaskedIds(List.of(), new MaskMatches());
    }
    boolean fromCss = settings.maskIds().isEmpty();
    List<String> named =
        Stream.of(StringUtils.split(fromCss ? settings.mask() : settings.maskIds(), ",，"))
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList();
    List<String> unusable =
        named.stream().filter((fromCss ? NO_ID_OR_CLASS : ONLY_CSS).asPredicate()).toList();
    if (!unusable.isEmpty()) {
      throw new StepUndecided(
          "Could not tell what to mask in the app on %s, so it was not started.".formatted(device),
          "%s has %s, and an app's elements can be named only by their ids"
              .formatted(
                  fromCss ? "cukesight.mask" : "cukesight.mask.ids",
                  Words.quote(String.join(", ", unusable))),
          "list the ids to mask in apps, as in cukesight.mask.ids=iban, salary, or set it to none."
              + " Browsers go on using cukesight.mask.");
    }
    return new MaskedIds(named, new MaskMatches());
  }

  /** On Android a label may follow the id. On iOS an id equal to the label is read as the label. */
  boolean include(NativeNode node) {
    List<String> words =
        List.of(node.id(), StringUtils.substringBefore(node.id(), " "), node.name(), node.text());
    boolean masked = false;
    for (String mask : named) {
      String id = PREFIX.matcher(mask).replaceFirst("");
      boolean matched = !id.isEmpty() && words.contains(id);
      matches.note(mask, matched);
      masked |= matched;
    }
    return masked;
  }
}
