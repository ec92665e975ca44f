package dev.cukesight.studio;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.draft.OpeningSteps;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.settings.SettingsException;
import java.nio.file.Path;
import java.util.List;
import org.apiguardian.api.API;

/**
 * What is to be recorded.
 *
 * @param start a path under the base URL or a full address; empty for the device's own start
 * @param mobile whether the web is to be a phone's size, as under the tag {@code @mobile}
 * @param replace whether to start empty although the scenario or the recording exists
 */
@API(status = INTERNAL)
public record StudioOptions(
    String name, Path feature, String start, boolean mobile, boolean replace) {
  private static final int LONGEST_NAME = 100;

  public StudioOptions {
    if (name.isEmpty()
        || name.length() > LONGEST_NAME
        || !name.equals(ScreenTextQuoter.plain(name))
        || name.contains("${")
        || !QuotedParts.in(QuotedParts.quote(name)).literals().equals(List.of(name))) {
      throw new SettingsException(
          "Name the recording in one line of 1 to %d characters, with single spaces and no \"${\"."
              .formatted(LONGEST_NAME));
    }
    FeatureFileDraft.requireAFeatureName(feature);
    OpeningSteps.requireFit(start);
  }

  Path folder() {
    return requireNonNull(feature.toAbsolutePath().getParent());
  }
}
