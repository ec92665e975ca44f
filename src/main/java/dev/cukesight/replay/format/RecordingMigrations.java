package dev.cukesight.replay.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;

/** Brings a recording from an earlier format version to the next, in memory. */
final class RecordingMigrations {
  private RecordingMigrations() {}

  static void fromVersionOne(ObjectNode recording) {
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
      Streams.of(snapshot.path("dialog"))
          .skip(1)
          .filter(text -> text.asText().matches("[^.?!。？！]{1,25}"))
          .forEach(chrome::add);
      snapshot.putArray("outOfView");
      snapshot.put("whole", false).putArray("values");
    }
  }

  /** Version 2 knew no addresses or screen sizes. */
  static void fromVersionTwo(ObjectNode recording) {
    for (JsonNode any : recording.path("steps")) {
      if (any instanceof ObjectNode step && step.has("controls")) {
        step.put("link", "").put("result", "").put("declares", DeclaredFunction.NONE.name());
        for (String moment : List.of("before", "after")) {
          if (step.path(moment) instanceof ObjectNode snapshot) {
            snapshot.put("address", "").put("width", 0).putArray("responsive");
          }
        }
      }
    }
  }
}
