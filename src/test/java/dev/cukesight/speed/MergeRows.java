package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.support.Endpoint;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** {@code report} on 50 shards, beside 2. Each is a copy of one real run, under another name. */
final class MergeRows {
  private static final int SCENARIOS = 10;

  private MergeRows() {}

  static void add(Table table, Path folder, String url, int pairs) throws Exception {
    Path run = folder.resolve("run");
    Notes.writeFeature(run, SCENARIOS, 2);
    Timed.cukesight(run, List.of("run", "features", "-Dcukesight.base-url=" + url));
    copy(run.resolve("reports"), folder.resolve("50"), 50);
    copy(run.resolve("reports"), folder.resolve("2"), 2);
    for (int pair = 0; pair < pairs; pair++) {
      table.add(
          "`report` of 50 shards of 10 scenarios; of 2",
          "none",
          merge(folder.resolve("50"), 50),
          merge(folder.resolve("2"), 2));
    }
  }

  private static void copy(Path reports, Path folder, int shards) throws IOException {
    for (int shard = 1; shard <= shards; shard++) {
      Path copy = folder.resolve("shards/" + shard);
      FileUtils.copyDirectory(reports.toFile(), copy.toFile());
      Path messages = copy.resolve("messages.ndjson");
      // Runs with the same ids would count as one.
      Files.writeString(
          messages,
          Files.readString(messages)
              .replace("notes.feature", "notes-" + shard + ".feature")
              .replaceAll("\\p{XDigit}{4}(?=-\\p{XDigit}{12}\")", "%04x".formatted(shard)));
      File info = copy.resolve("run.json").toFile();
      ObjectNode fields = (ObjectNode) Endpoint.JSON.readTree(info);
      Endpoint.JSON.writeValue(info, fields.put("shard", shard).put("shards", shards));
    }
  }

  private static Sample merge(Path folder, int shards) throws Exception {
    Timed merge = Timed.cukesight(folder, List.of("report", "shards"));
    assertThat(merge.output()).contains(shards * SCENARIOS + " scenarios");
    return merge.whole();
  }
}
