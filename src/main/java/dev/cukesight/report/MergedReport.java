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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apiguardian.api.API;

/**
 * The reports of several shards or devices, put together.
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
      List<String> parts = new ArrayList<>();
      List<RunHistory> histories = new ArrayList<>();
      boolean inPlace = true;
      for (Path input : inputs) {
        for (Path file : StoredRunReader.messageFilesAt(input)) {
          RunMessages run = StoredRunReader.read(file, folder.attachmentStore());
          Path source = StoredRunReader.folderOf(file);
          String name = FilenameUtils.getName(source.toString());
          inPlace &= source.equals(out);
          boolean isNew = byId.putIfAbsent(run.id(), run) == null;
          if (isNew) {
            histories.add(historyIn(source));
          }
          if (isNew && out.equals(source.getParent()) && name.matches("[\\w-]+")) {
            parts.add(name);
          }
        }
      }
      List<RunMessages> runs = List.copyOf(byId.values());
      ReportOverview overview =
          folder.overviewOf(runs, needsEveryShard && !inPlace).withHistoriesOfParts(histories);
      LivingDocumentation all = overview.documentation();
      RunMessages asOne = inPlace && runs.size() == 1 ? runs.get(0) : asOne(all);
      folder.write(overview, asOne, parts);
      folder.attachmentStore().keepOnly(asOne.urls().collect(toSet()));
      String errors = all.errors().stream().map(error -> error + "\n").collect(joining());
      String summary = ConsoleSummary.of(overview) + ConsoleSummary.printable(errors);
      return new MergedReport(all.status() == ReportStatus.PASSED, summary, folder.page());
    } catch (IOException e) {
      throw folder.unwritable(e);
    }
  }

  private static RunHistory historyIn(Path part) {
    try {
      return RunHistory.read(part);
    } catch (IOException namedInThePartsOwnReport) {
      return RunHistory.NONE;
    }
  }

  /** The messages of all runs, with one start, and with one end if every run has its own. */
  private static RunMessages asOne(LivingDocumentation all) {
    List<RunMessages> runs = all.runs();
    List<Envelope> messages = new ArrayList<>();
    List<TestRunFinished> ends = new ArrayList<>();
    runs.get(0).all(Envelope::getMeta).map(Envelope::of).forEach(messages::add);
    messages.add(Envelope.of(new TestRunStarted(Convertor.toMessage(all.started()), all.id())));
    for (Envelope message : runs.stream().flatMap(run -> run.messages().stream()).toList()) {
      if (message.getMeta().isEmpty() && message.getTestRunStarted().isEmpty()) {
        message.getTestRunFinished().ifPresentOrElse(ends::add, () -> messages.add(message));
      }
    }
    if (all.isWhole()) {
      Instant end = Collections.max(runs.stream().flatMap(run -> run.ended().stream()).toList());
      var error = ends.stream().flatMap(each -> each.getException().stream()).findFirst();
      boolean passed = all.status() == ReportStatus.PASSED;
      messages.add(
          Envelope.of(
              new TestRunFinished(
                  null, passed, Convertor.toMessage(end), error.orElse(null), all.id())));
    }
    return new RunMessages(RunInfo.plain(true), messages);
  }
}
