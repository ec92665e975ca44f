package dev.cukesight.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.settings.ReportSettings;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunStarted;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apiguardian.api.API;

/**
 * Puts the reports of shards and platforms together.
 *
 * @param allPassed false too when a run is missing or was cut short
 * @param summary for the console, without the report's path
 */
@API(status = INTERNAL)
public record MergedReport(boolean allPassed, String summary, Path page) {
  /** The inputs are reports folders, folders that hold some, or files of messages. */
  public static MergedReport of(List<Path> inputs, Path out, ReportSettings settings) {
    return of(inputs, true, out, settings);
  }

  /** For the devices of one command, which may be one shard of several. */
  public static MergedReport ofDevices(List<Path> folders, Path out, ReportSettings settings) {
    return of(folders, false, out, settings);
  }

  private static MergedReport of(
      List<Path> inputs, boolean needsEveryShard, Path out, ReportSettings settings) {
    ReportFolder folder = new ReportFolder(out, settings);
    try {
      Map<String, RunMessages> byId = new LinkedHashMap<>();
      List<String> sites = new ArrayList<>();
      boolean inPlace = true;
      for (Path input : inputs) {
        for (Path file : StoredRunReader.at(input)) {
          RunMessages run = StoredRunReader.read(file, folder.gallery());
          Path site = StoredRunReader.folderOf(file);
          inPlace &= site.equals(out);
          if (byId.putIfAbsent(run.id(), run) == null
              && out.equals(site.getParent())
              && FilenameUtils.getName(site.toString()).matches("[\\w-]+")) {
            sites.add(FilenameUtils.getName(site.toString()));
          }
        }
      }
      List<RunMessages> runs = List.copyOf(byId.values());
      ReportOverview overview = folder.overviewOf(runs, needsEveryShard && !inPlace);
      LivingDocumentation documentation = overview.documentation();
      RunMessages asOne = inPlace && runs.size() == 1 ? runs.get(0) : asOne(documentation);
      folder.write(overview, asOne, sites);
      folder.gallery().keepOnly(asOne.urls().collect(toSet()));
      return new MergedReport(
          documentation.status() == ReportStatus.PASSED,
          ConsoleSummary.of(overview)
              + ConsoleSummary.printable(
                  documentation.errors().stream().map(error -> error + "\n").collect(joining())),
          out.resolve(HtmlReport.FILE));
    } catch (IOException e) {
      throw folder.unwritable(e);
    }
  }

  /** Removes an earlier merge's reports, ahead of the runs for a new one. */
  public static void clear(Path out, ReportSettings settings) {
    new ReportFolder(out, settings).clear();
  }

  /** With one start, and one end if every run has its own. */
  private static RunMessages asOne(LivingDocumentation documentation) {
    List<RunMessages> runs = documentation.runs();
    String id = StableIds.of(runs.stream().map(RunMessages::id).sorted().toList());
    List<Envelope> messages = new ArrayList<>();
    runs.get(0).all(Envelope::getMeta).map(Envelope::of).forEach(messages::add);
    messages.add(Envelope.of(new TestRunStarted(Convertor.toMessage(documentation.started()), id)));
    runs.stream()
        .flatMap(run -> run.messages().stream())
        .filter(
            message ->
                message.getMeta().isEmpty()
                    && message.getTestRunStarted().isEmpty()
                    && message.getTestRunFinished().isEmpty())
        .forEach(messages::add);
    if (documentation.isWhole()) {
      Instant end =
          runs.stream()
              .flatMap(run -> run.ended().stream())
              .max(Comparator.naturalOrder())
              .orElseThrow();
      messages.add(
          Envelope.of(
              new TestRunFinished(
                  null,
                  documentation.status() == ReportStatus.PASSED,
                  Convertor.toMessage(end),
                  runs.stream()
                      .flatMap(run -> run.all(Envelope::getTestRunFinished))
                      .flatMap(each -> each.getException().stream())
                      .findFirst()
                      .orElse(null),
                  id)));
    }
    return new RunMessages(RunInfo.plain(true), messages);
  }
}
