package dev.cukesight.speed;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What -Dspeed names: some paired runs, and their table. */
interface Part {
  /** Makes the runs, and returns their table as Markdown. */
  String measure(Options options) throws Exception;

  /**
   * What the command line asks of a part.
   *
   * @param folder the part's own, and empty
   * @param only the apps, journeys or interfaces that -Dspeed.only names; none stands for all
   */
  record Options(Path folder, int pairs, List<String> only) {
    boolean wants(String... names) {
      return only.isEmpty()
          || List.of(names).stream().anyMatch(name -> only.contains(name.toLowerCase(Locale.ROOT)));
    }
  }
}
