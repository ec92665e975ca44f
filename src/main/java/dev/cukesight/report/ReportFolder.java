package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.MustacheException;
import dev.cukesight.settings.ReportSettings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A folder of reports, and the order in which they are written. */
final class ReportFolder {
  /** Tools take these for the whole truth, so a run that is not whole has none. */
  private static final List<String> OF_A_WHOLE_RUN =
      List.of(ResultFiles.JSON, ResultFiles.JUNIT, ResultFiles.RERUN_FILE);

  private final Path folder;
  private final ReportSettings settings;
  private final AttachmentStore attachmentStore;

  ReportFolder(Path folder, ReportSettings settings) {
    this.folder = folder;
    this.settings = settings;
    this.attachmentStore = new AttachmentStore(folder);
  }

  AttachmentStore gallery() {
    return attachmentStore;
  }

  /** So that nothing of the last run passes for this one's. The history stays. */
  void clear() {
    try {
      Files.createDirectories(folder);
      delete(List.of(HtmlReport.FILE, MarkdownSummary.FILE, ResultFiles.MESSAGES, RunInfo.FILE));
      delete(OF_A_WHOLE_RUN);
      attachmentStore.keepOnly(Set.of());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** With the history, which a whole run that ran something becomes part of. Nothing is written. */
  ReportOverview overviewOf(List<RunMessages> runs, boolean needsEveryShard) {
    LivingDocumentation documentation =
        LivingDocumentation.of(runs, needsEveryShard, attachmentStore, settings);
    try {
      RunHistory history = RunHistory.read(folder);
      return new ReportOverview(
          documentation,
          counts(documentation) ? history.with(documentation) : history,
          Optional.empty());
    } catch (IOException e) {
      return new ReportOverview(
          documentation,
          RunHistory.NONE,
          Optional.of(
              "There is no trend, as %s could not be read: %s. It was left as it is; delete it to start anew."
                  .formatted(RunHistory.FILE, e.getMessage())));
    }
  }

  /**
   * Writes every report.
   *
   * @param asOne all the runs' messages
   * @param sites the folders inside this one that have reports of their own
   */
  void write(ReportOverview overview, RunMessages asOne, List<String> sites) throws IOException {
    LivingDocumentation documentation = overview.documentation();
    ResultFiles results = new ResultFiles(asOne.messages(), folder, attachmentStore);
    RunInfo.FORMAT.write(folder.resolve(RunInfo.FILE), asOne.info());
    AtomicFile.stream(
        folder.resolve(HtmlReport.FILE),
        out -> {
          try (Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
            HtmlReport.write(overview, settings, sites, writer);
          } catch (MustacheException e) {
            throw new IOException(ExceptionUtils.getRootCause(e).getMessage(), e);
          }
        });
    AtomicFile.write(
        folder.resolve(MarkdownSummary.FILE),
        MarkdownSummary.of(overview, settings).getBytes(UTF_8));
    if (counts(documentation) && overview.historyProblem().isEmpty()) {
      overview.history().write(folder);
    }
    if (documentation.isWhole()) {
      results.writeJunitXml(documentation.emulationNotes());
      results.writeRerunFile();
      results.writeJson(settings.embed());
    } else {
      delete(OF_A_WHOLE_RUN);
    }
    results.writeMessages(settings.embed() && documentation.isWhole());
  }

  /** Has no cause, as what users are shown is the root's message. */
  SettingsException unwritable(IOException cause) {
    return new SettingsException(
        "Could not write to %s (%s). Make room there, or set cukesight.reports to a folder that can be written to."
            .formatted(folder, cause instanceof FileSystemException ? cause : cause.getMessage()));
  }

  private static boolean counts(LivingDocumentation documentation) {
    return documentation.isWhole() && documentation.tally().ran() > 0;
  }

  private void delete(List<String> names) throws IOException {
    for (String name : names) {
      Files.deleteIfExists(folder.resolve(name));
    }
  }
}
