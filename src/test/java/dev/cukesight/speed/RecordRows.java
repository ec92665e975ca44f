package dev.cukesight.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.cukesight.device.playwright.ProductBrowserOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Steps made on the page of {@code record}, beside the same steps of a run. */
final class RecordRows {
  private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/\\S+");

  private RecordRows() {}

  static void add(Table table, Path folder, String url, int pairs) throws Exception {
    try (Playwright playwright = HandWritten.playwright()) {
      Page tab =
          HandWritten.launch(
                  playwright, ProductBrowserOptions.executable(), ProductBrowserOptions.switches())
              .newPage();
      for (int pair = 0; pair < pairs; pair++) {
        for (int notes : List.of(1, 8)) {
          Sample recorded = record(tab, folder.resolve(pair + "-" + notes), url, notes);
          List<CucumberRun.TimedStep> steps =
              CucumberRun.of(Notes.run(folder, url, notes)).scenario("N1").steps();
          table.add(
              "`record` of %d steps; those steps in a run".formatted(steps.size() - 1),
              "none",
              recorded,
              Sample.of(steps.stream().skip(1).mapToDouble(CucumberRun.TimedStep::millis).sum()));
        }
      }
    }
  }

  private static Sample record(Page tab, Path folder, String url, int notes) throws Exception {
    Process recorder =
        Timed.launcher(
                Files.createDirectories(folder),
                List.of("record", "Notes", "--start", Notes.PATH, "-Dcukesight.base-url=" + url))
            .start();
    try {
      tab.navigate(
          recorder
              .inputReader(UTF_8)
              .lines()
              .flatMap(line -> ADDRESS.matcher(line).results())
              .map(MatchResult::group)
              .findFirst()
              .orElseThrow());
      return addNotes(tab, notes);
    } finally {
      recorder.destroy();
      recorder.waitFor();
    }
  }

  /** From the first click until the last step is listed, by a user who never stops to think. */
  private static Sample addNotes(Page tab, int notes) {
    spot(tab, "Note, field").waitFor();
    long start = System.nanoTime();
    for (int note = 1; note <= notes; note++) {
      spot(tab, "Note, field").click();
      tab.keyboard().type("Note " + note);
      spot(tab, "Add, control").click();
      Locator writtenStep = tab.getByLabel("Or write any step or check");
      writtenStep.fill("I see \"Note " + note + "\"");
      writtenStep.press("Enter");
      // The first step opens the page.
      tab.locator("#steps .sentence").nth(3 * note).waitFor();
      tab.locator("#mirror[aria-busy=false]").waitFor();
    }
    return Sample.of((System.nanoTime() - start) / 1e6);
  }

  private static Locator spot(Page tab, String name) {
    return tab.locator("#mirror").getByLabel(name, new Locator.GetByLabelOptions().setExact(true));
  }
}
