package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.Locale;
import org.apiguardian.api.API;

/** Where on the screen to look. The title is empty when none was given. */
@API(status = INTERNAL)
public record Scope(Region region, String title) {
  public static final Scope ANYWHERE = new Scope(Region.ANYWHERE, "");

  public enum Region {
    ANYWHERE,
    SECTION,
    ROW,
    DIALOG
  }

  /** As it follows a label in a message, with its leading space. */
  public String describe() {
    return region == Region.ANYWHERE ? "" : " in the " + noun();
  }

  public String describeAbsence() {
    return "there is no " + noun();
  }

  private String noun() {
    return (title.isEmpty() ? "" : Words.quote(title) + " ")
        + region.name().toLowerCase(Locale.ROOT);
  }
}
