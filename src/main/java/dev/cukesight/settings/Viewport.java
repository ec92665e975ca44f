package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The size of the part of a browser that shows the page, in CSS pixels. */
@API(status = INTERNAL)
public record Viewport(int width, int height) {
  private static final int SMALLEST = 200;
  private static final int LARGEST = 4000;

  public static final String EXPECTED =
      "a width and a height, such as 1440x900, each from %d to %d".formatted(SMALLEST, LARGEST);

  private static final Pattern WRITTEN =
      Pattern.compile("(?i)(\\d{1,5}) *(?:px)? *(?:[x×*,]|by) *(\\d{1,5}) *(?:px|pixels)?");

  /** Empty if the text is no size, or none that a screen has. */
  public static Optional<Viewport> parse(String text) {
    Matcher size = WRITTEN.matcher(text.strip());
    return size.matches()
        ? Optional.of(
                new Viewport(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
            .filter(read -> Math.min(read.width, read.height) >= SMALLEST)
            .filter(read -> Math.max(read.width, read.height) <= LARGEST)
        : Optional.empty();
  }

  static Optional<Viewport> read(SettingValue value) {
    return Optional.of(value)
        .filter(SettingValue::isSet)
        .map(set -> parse(set.text()).orElseThrow(() -> set.wrong(EXPECTED)));
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
