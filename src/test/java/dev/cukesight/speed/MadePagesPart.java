package dev.cukesight.speed;

import java.util.List;

/** A page's size and movement, and the start-up, on pages that the benchmark makes. */
final class MadePagesPart {
  private MadePagesPart() {}

  static String size(Part.Options options) throws Exception {
    Table table = new Table("Open, two clicks and a check", "Cukesight, 256 MB heap", "By hand");
    for (int pair = 0; pair < options.pairs(); pair++) {
      PairedRun run =
          PairedRun.of(options.folder(), App.PAGES, List.of("P01", "P02"), List.of("-Xmx256m"));
      table.add("2,000 elements", "none", run.ours("P01"), run.byHand("P01"));
      table.add("20,000 elements", "at most 2", run.ours("P02"), run.byHand("P02"));
    }
    return table.markdown();
  }

  static String moving(Part.Options options) throws Exception {
    Table table = new Table("Open, four actions and two checks", "A moving page", "Its still twin");
    for (int pair = 0; pair < options.pairs(); pair++) {
      PairedRun run = PairedRun.of(options.folder(), App.PAGES, List.of("P03", "P04"), List.of());
      table.add("Cukesight", "at most 1.3", run.ours("P03"), run.ours("P04"));
      table.add("By hand", "none", run.byHand("P03"), run.byHand("P04"));
    }
    return table.markdown();
  }

  static String startUp(Part.Options options) throws Exception {
    Table table = new Table("Start to exit", "`bin/cukesight run`", "A Playwright program");
    List<String> trivial = List.of("P05");
    try (App.Server server = App.PAGES.serve()) {
      for (int pair = 0; pair < options.pairs(); pair++) {
        CucumberRun ours =
            CucumberRun.of(
                options.folder().resolve("ours"),
                App.PAGES.key(),
                server.url(),
                trivial,
                List.of());
        Timed byHand =
            HandWrittenRun.of(
                options.folder().resolve("by-hand"), App.PAGES, server.url(), trivial);
        table.add("One trivial scenario", "at most 1.2", ours.process().whole(), byHand.whole());
      }
    }
    return table.markdown();
  }
}
