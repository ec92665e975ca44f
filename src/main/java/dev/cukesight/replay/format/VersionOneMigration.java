package dev.cukesight.replay.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;

/** Brings a recording of format version 1 to version 2, in memory. */
final class VersionOneMigration {
  private VersionOneMigration() {}

  static void migrate(ObjectNode recording) {
    for (JsonNode any : recording.path("steps")) {
      if (any instanceof ObjectNode step && step.remove("control") instanceof ObjectNode control) {
        String section = control.path("section").asText();
        control.remove("section");
        control.put("icon", "").put("markup", "").put("crop", "");
        control.put("twins", section.isEmpty() ? 1 : 2).put("place", 1);
        Stream.of(section)
            .filter(title -> !title.isEmpty())
            .forEach(control.putArray("context")::add);
        step.putArray("controls").add(control);
        step.put("repainted", 0).putArray("accepts");
        migrateSnapshot(step.path("before"));
        migrateSnapshot(step.path("after"));
      }
    }
  }

  /**
   * Version 1 did not mark the texts of bars and buttons. All of a page's texts are taken for such,
   * and so are a dialog's short texts after its first.
   */
  private static void migrateSnapshot(JsonNode node) {
    if (node instanceof ObjectNode snapshot) {
      ArrayNode chrome = snapshot.putArray("furniture");
      snapshot.path("page").forEach(chrome::add);
      snapshot
          .path("dialog")
          .valueStream()
          .skip(1)
          .filter(text -> text.asText().matches("[^.?!。？！]{1,25}"))
          .forEach(chrome::add);
      snapshot.putArray("outOfView");
      snapshot.put("whole", false).putArray("values");
    }
  }
}
