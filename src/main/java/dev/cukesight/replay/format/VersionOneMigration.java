package dev.cukesight.replay.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;

/** Brings a recording of format version 1 to version 2, in memory. */
final class VersionOneMigration {
  private VersionOneMigration() {}

  static void migrate(ObjectNode recording) {
    for (JsonNode step : recording.path("steps")) {
      if (step instanceof ObjectNode touch
          && touch.remove("control") instanceof ObjectNode control) {
        String section = control.path("section").asText();
        control.remove("section");
        control
            .put("icon", "")
            .put("markup", "")
            .put("twins", section.isEmpty() ? 1 : 2)
            .put("place", 1)
            .put("crop", "");
        Stream.of(section)
            .filter(title -> !title.isEmpty())
            .forEach(control.putArray("context")::add);
        touch.putArray("controls").add(control);
        touch.put("repainted", 0).putArray("accepts");
        Stream.of("before", "after")
            .map(touch::path)
            .filter(ObjectNode.class::isInstance)
            .map(ObjectNode.class::cast)
            .forEach(VersionOneMigration::migrateSnapshot);
      }
    }
  }

  /**
   * It did not tell bars and buttons from the rest. No one text of a page is taken to be the app's
   * matter, and a dialog's short texts after its first are taken for buttons.
   */
  private static void migrateSnapshot(ObjectNode snapshot) {
    ArrayNode furniture = snapshot.putArray("furniture");
    snapshot.path("page").valueStream().forEach(furniture::add);
    snapshot
        .path("dialog")
        .valueStream()
        .skip(1)
        .filter(text -> text.asText().matches("[^.?!。？！]{1,25}"))
        .forEach(furniture::add);
    snapshot.putArray("outOfView");
    snapshot.put("whole", false).putArray("values");
  }
}
