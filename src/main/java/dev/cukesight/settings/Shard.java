package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** One of several runs that share a suite between them. They are numbered from 1. */
@API(status = INTERNAL)
public record Shard(int number, int of) {
  private static final int MOST = 1000;
  private static final Pattern FORM = Pattern.compile("(\\d{1,4}) ?/ ?(\\d{1,4})");

  static Optional<Shard> read(SettingValue value) {
    if (!value.isSet()) {
      return Optional.empty();
    }
    Matcher parts = FORM.matcher(value.text());
    if (parts.matches()) {
      Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
      if (shard.number >= 1 && shard.number <= shard.of && shard.of <= MOST) {
        return Optional.of(shard);
      }
    }
    throw value.wrong(
        "a shard's number, from 1, and how many there are, up to %d, such as 2/3".formatted(MOST));
  }

  @Override
  public String toString() {
    return number + "/" + of;
  }
}
