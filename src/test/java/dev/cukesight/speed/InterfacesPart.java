package dev.cukesight.speed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Each way to use Cukesight other than {@code run}, on a small and on a large input. */
final class InterfacesPart {
  /** Adds its rows to the table, for each pair. */
  interface Rows {
    void add(Table table, Path folder, String pagesUrl, int pairs) throws Exception;
  }

  private InterfacesPart() {}

  static String measure(Part.Options options) throws Exception {
    Map<String, Rows> interfaces = new LinkedHashMap<>();
    interfaces.put("maven", MavenRows::add);
    interfaces.put("check", CheckRows::add);
    interfaces.put("try", TryRows::add);
    interfaces.put("replay", ReplayRows::add);
    interfaces.put("report", MergeRows::add);
    interfaces.put("record", RecordRows::add);
    Table table = new Table("Interface", "The first", "The second");
    try (App.Server pages = App.PAGES.serve()) {
      for (Map.Entry<String, Rows> each : interfaces.entrySet()) {
        if (options.wants(each.getKey())) {
          Path folder = Files.createDirectories(options.folder().resolve(each.getKey()));
          each.getValue().add(table, folder, pages.url(), options.pairs());
        }
      }
    }
    return table.markdown();
  }
}
