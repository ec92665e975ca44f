package dev.cukesight.device.phone;

import dev.cukesight.device.MaskMatches;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What to mask in an app, whose tree has ids and knows no CSS.
 *
 * @param ids by the way in which the settings write each
 */
record MaskedIds(Map<String, String> ids, MaskMatches matches) {
  private static final Pattern ID_OR_CLASS = Pattern.compile("[#.][\\p{L}\\p{N}_-]+");
  private static final Pattern ONLY_CSS = Pattern.compile("[\\[\\]>*]");

  /**
   * @throws StepUndecided rather than show what the user has asked to hide
   */
  static MaskedIds of(Settings settings, String device) {
    if (settings.maskIds().equalsIgnoreCase("none")) {
      return new MaskedIds(Map.of(), new MaskMatches());
    }
    boolean shared = settings.maskIds().isEmpty();
    List<String> named =
        Stream.of(StringUtils.split(shared ? settings.mask() : settings.maskIds(), ",，"))
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList();
    List<String> unusable =
        named.stream()
            .filter(
                each ->
                    shared ? !ID_OR_CLASS.matcher(each).matches() : ONLY_CSS.matcher(each).find())
            .toList();
    if (!unusable.isEmpty()) {
      throw new StepUndecided(
          "Could not tell what to mask in the app on %s, so it was not started.".formatted(device),
          "%s has %s, and an app's elements can be named only by their ids"
              .formatted(
                  shared ? "cukesight.mask" : "cukesight.mask.ids",
                  Words.quote(String.join(", ", unusable))),
          "list the ids to mask in apps, as in cukesight.mask.ids=iban, salary, or set it to none."
              + " Browsers go on using cukesight.mask.");
    }
    return new MaskedIds(
        named.stream()
            .distinct()
            .collect(Collectors.toMap(each -> each, each -> each.replaceFirst("^[#.]|.*:id/", ""))),
        new MaskMatches());
  }

  /**
   * On Android a label may follow the id. On iOS an identifier that equals the label is taken for
   * that label.
   */
  boolean include(NativeNode node) {
    List<String> words =
        List.of(node.id(), StringUtils.substringBefore(node.id(), " "), node.name(), node.text());
    boolean masked = false;
    for (Map.Entry<String, String> id : ids.entrySet()) {
      boolean isThisOne = !id.getValue().isEmpty() && words.contains(id.getValue());
      matches.note(id.getKey(), isThisOne);
      masked |= isThisOne;
    }
    return masked;
  }
}
