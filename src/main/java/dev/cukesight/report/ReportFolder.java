package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.ReportSettings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/** A folder of reports: the names of its files, and the order in which they are written. */
@API(status = INTERNAL)
public final class ReportFolder {
  public static final String RERUN = "rerun.txt";
  static final String MESSAGES = "messages.ndjson";
  private static final String PAGE = "index.html";
  private static final String SUMMARY = "summary.md";
  private static final String JSON = "cucumber.json";
  private static final String JUNIT = "junit.xml";

  private final Path folder;
  private final ReportSettings settings;
  private final AttachmentStore store;

  public ReportFolder(Path folder, ReportSettings settings) {
    this.folder = folder;
    this.settings = settings;
    this.store = new AttachmentStore(folder);
  }

  AttachmentStore attachmentStore() {
    return store;
  }

  Path page() {
    return folder.resolve(PAGE);
  }

  /**
   * Deletes the reports, so that nothing of the last run passes for the next. The history stays.
   */
  public void clear() {
    try {
      Files.createDirectories(folder);
      delete(PAGE, SUMMARY, MESSAGES, RunInfo.FILE, JSON, JUNIT, RERUN);
      store.keepOnly(Set.of());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** With the history, which a whole run that ran something becomes part of. Nothing is written. */
  ReportOverview overviewOf(List<RunMessages> runs, boolean needsEveryShard) {
    List<FeatureReport> features = FeatureReportReader.readAll(runs, store, settings);
    LivingDocumentation documentation = new LivingDocumentation(runs, features, needsEveryShard);
    try {
      RunHistory past = RunHistory.read(folder);
      RunHistory history = entersHistory(documentation) ? past.with(documentation) : past;
      return new ReportOverview(documentation, history, Optional.empty());
    } catch (IOException e) {
      String problem =
          "There is no trend, as %s could not be read: %s. It was left as it is; delete it to start anew."
              .formatted(RunHistory.FILE, e.getMessage());
      return new ReportOverview(documentation, RunHistory.NONE, Optional.of(problem));
    }
  }

  /**
   * Writes every report.
   *
   * @param asOne the messages of all the runs
   * @param parts the subfolders that have reports of their own
   */
  void write(ReportOverview overview, RunMessages asOne, List<String> parts) throws IOException {
    LivingDocumentation documentation = overview.documentation();
    AttachmentStore.awaitCompression();
    ResultFiles results = new ResultFiles(asOne, store);
    RunInfo.FORMAT.write(
        folder.resolve(RunInfo.FILE), asOne.info().withFlaky(documentation.flakyPlaces()));
    write(PAGE, out -> HtmlReport.of(overview, settings, parts).writeTo(out));
    write(SUMMARY, out -> out.write(MarkdownSummary.of(overview, settings).getBytes(UTF_8)));
    if (entersHistory(documentation) && overview.historyProblem().isEmpty()) {
      overview.history().write(folder);
    }
    if (documentation.isWhole()) {
      write(JUNIT, out -> results.writeJunitXml(out, documentation.emulationNotes()));
      write(RERUN, results::writeRerunFile);
      if (CucumberJsonFile.canBeWritten()) {
        write(JSON, out -> results.writeJson(out, settings.embed()));
      }
    } else {
      // Other tools take these files for the whole truth.
      delete(JSON, JUNIT, RERUN);
    }
    boolean embed = settings.embed() == ReportSettings.Embed.EVERYTHING && documentation.isWhole();
    write(MESSAGES, out -> results.writeMessages(out, embed));
  }

  private void write(String name, AtomicFile.Content content) throws IOException {
    AtomicFile.stream(folder.resolve(name), content);
  }

  /** The exception has no cause, as users are shown the message of the root cause. */
  SettingsException unwritable(IOException cause) {
    return new SettingsException(
        "Could not write to %s (%s). Make room there, or set cukesight.reports to a folder that can be written to."
            .formatted(folder, cause instanceof FileSystemException ? cause : cause.getMessage()));
  }

  private static boolean entersHistory(LivingDocumentation documentation) {
    return documentation.isWhole() && documentation.tally().ran() > 0;
  }

  private void delete(String... names) throws IOException {
    for (String name : names) {
      Files.deleteIfExists(folder.resolve(name));
    }
  }
}
