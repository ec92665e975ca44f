package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Screen;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The address and the tab's title, which no screenshot shows, without secrets. What a model is told
 * of them is in the cache's key, so "…" stands for what would differ from run to run.
 *
 * @param baseUrlLeftOut the same address, with "…" for the base URL
 */
@API(status = INTERNAL)
public record BrowserLocation(String address, String baseUrlLeftOut, String title) {
  private static final String LEFT_OUT = "…";
  private static final int LONGEST = 300;
  private static final Pattern LOGIN = Pattern.compile("(?<=://)[^/?#]*@");
  private static final Pattern LOCAL_PORT =
      Pattern.compile("^(\\w+://(?:localhost|127\\.0\\.0\\.1|\\[::1]):)\\d+");
  private static final Pattern PART_OF_AN_ADDRESS = Pattern.compile("[^/?#&=:;]+");
  private static final Pattern WORD = Pattern.compile("\\S+");

  /** Has a digit, or has capitals scattered as in a random token. */
  private static final Pattern ID =
      Pattern.compile("\\d|\\p{Ll}\\p{Lu}.*\\p{Lu}|\\p{Lu}{2}\\p{Ll}{2}");

  /** Empty in an installed app. */
  public static Optional<BrowserLocation> of(ScreenObserver observer, Screen screen) {
    Device device = observer.device();
    if (!device.abilities().contains(DeviceAbility.PAGES)) {
      return Optional.empty();
    }
    DeviceInfo info = device.info();
    String relative = info.relativise(screen.address());
    return Optional.of(
        new BrowserLocation(
            withoutSecrets(screen.address(), observer),
            withoutSecrets(
                relative.equals(screen.address()) ? relative : LEFT_OUT + relative, observer),
            observer.secrets().redact(device.title())));
  }

  /** For a claim that speaks of them. Only the port of a server on this machine is left out. */
  public String inFull() {
    return describe(LOCAL_PORT.matcher(address).replaceFirst("$1" + LEFT_OUT), title);
  }

  /** For every claim. */
  String withoutIds() {
    return describe(withoutIds(baseUrlLeftOut, PART_OF_AN_ADDRESS), withoutIds(title, WORD));
  }

  private static String withoutIds(String text, Pattern part) {
    return part.matcher(text)
        .replaceAll(
            found ->
                ID.matcher(found.group()).find()
                    ? LEFT_OUT
                    : Matcher.quoteReplacement(found.group()));
  }

  private static String withoutSecrets(String address, ScreenObserver observer) {
    return observer.secrets().redact(LOGIN.matcher(address).replaceFirst(""));
  }

  private static String describe(String address, String title) {
    return "The browser's address is %s, and its tab's title is %s."
        .formatted(quote(address), quote(title));
  }

  private static String quote(String text) {
    return Prompt.quote(StringUtils.abbreviate(text.replaceAll("\\R", " "), LEFT_OUT, LONGEST));
  }
}
