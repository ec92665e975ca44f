package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.ShutdownHook;
import dev.cukesight.gherkin.FeatureSection;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.run.StepSecretScanner;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.SecretOccurrence;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.secrets.SuspectedPasswords;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.DaemonThreads;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Writes the reports of a run while it goes on, so that a killed run leaves what had finished.
 *
 * <p>Screenshots go to disk as they come. Texts stay in memory and are redacted anew for each
 * writing, since a later step may show that an earlier step's text is a password.
 */
@API(status = INTERNAL)
public final class LiveReport {
  private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
  private static final Duration LEAST_PAUSE = Duration.ofSeconds(3);

  /** The pause grows with the run, so that rewriting stays a small share of its time. */
  private static final Duration PAUSE_FOR_A_MESSAGE = Duration.ofMillis(2);

  private final Settings settings;
  private final RunInfo info;
  private final KnownSecrets secrets;
  private final ReportFolder folder;
  private final ConsoleProgress progress = new ConsoleProgress(this::nameToShow);
  private final AttemptLog log;
  private final ScheduledExecutorService background =
      Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("cukesight-report"));
  private final CompletableFuture<SuspectedPasswords> suspects;
  private final Set<String> writtenNames = ConcurrentHashMap.newKeySet();
  private final ShutdownHook shutdownHook;
  private final AtomicBoolean due = new AtomicBoolean();

  private volatile boolean over;
  private volatile boolean hasWritten;
  private volatile @Nullable IOException lostFile;

  /**
   * The scenarios are all that the run may have, whatever its filters.
   *
   * @param previous the last report of this process. If it is of the same folder, this run
   *     continues it: Surefire reruns only the failures, and their report alone would hide the
   *     rest.
   */
  public LiveReport(
      Settings settings,
      KnownSecrets secrets,
      Supplier<List<ScenarioSpec>> scenarios,
      Optional<LiveReport> previous) {
    this.settings = settings;
    this.info = RunInfo.of(settings);
    this.secrets = secrets;
    this.folder = new ReportFolder(settings.reports(), settings.report());
    Optional<LiveReport> continued =
        previous.filter(report -> report.over && report.folder.page().equals(folder.page()));
    this.log = continued.map(report -> report.log).orElseGet(AttemptLog::new);
    suspects =
        CompletableFuture.supplyAsync(
            () -> StepSecretScanner.suspectsIn(scenarios.get(), secrets), background);
    continued.ifPresentOrElse(this::takeOver, folder::clear);
    shutdownHook = new ShutdownHook(this::endAtShutdown);
  }

  /** Takes messages from one thread at a time. The run's last message has all reports written. */
  public void add(Envelope message) {
    if (over) {
      return;
    }
    message
        .getGherkinDocument()
        .flatMap(GherkinDocument::getFeature)
        .ifPresent(this::addPasswordsOfExamples);
    // The name of an outline's row may have been filled in with a password.
    message
        .getPickle()
        .filter(pickle -> pickle.getAstNodeIds().size() == 1)
        .ifPresent(pickle -> writtenNames.add(pickle.getName()));
    try {
      log.add(folder.attachmentStore().take(message))
          .flatMap(progress::after)
          .ifPresent(System.out::println);
      for (Envelope picture :
          message.getGherkinDocument().map(DescriptionPictures::of).orElse(List.of())) {
        log.add(folder.attachmentStore().take(picture));
      }
    } catch (IOException e) {
      lostFile = e;
    }
    if (message.getTestCaseFinished().isPresent() && due.compareAndSet(false, true)) {
      Duration pause =
          hasWritten ? LEAST_PAUSE.plus(PAUSE_FOR_A_MESSAGE.multipliedBy(log.size())) : FIRST_PAUSE;
      var unused = background.schedule(this::writeSoFar, pause.toMillis(), TimeUnit.MILLISECONDS);
    }
    if (message.getTestRunFinished().isPresent()) {
      try {
        end();
      } finally {
        background.shutdownNow();
        shutdownHook.close();
      }
    }
  }

  private void takeOver(LiveReport previous) {
    writtenNames.addAll(previous.writtenNames);
    log.messages().forEach(progress::after);
  }

  /**
   * Only the heading of its column may tell that a value in an outline's examples is a password.
   */
  private void addPasswordsOfExamples(Feature feature) {
    FeatureSection.allOf(feature).stream()
        .flatMap(section -> section.scenarios().stream())
        .flatMap(scenario -> scenario.getExamples().stream())
        .map(table -> Stream.concat(table.getTableHeader().stream(), table.getTableBody().stream()))
        .flatMap(
            rows -> StepPasswordFinder.inColumns(rows.map(WrittenStep::cellsOf).toList()).stream())
        .forEach(secrets::addPassword);
  }

  private void endAtShutdown() {
    try {
      end();
    } catch (SettingsException e) {
      System.err.println(e.getMessage());
    }
  }

  private synchronized void end() {
    if (over) {
      return;
    }
    over = true;
    RunMessages run = soFar();
    ReportOverview overview = folder.overviewOf(List.of(run), false);
    boolean ran = overview.documentation().tally().ran() > 0;
    System.out.print(ran ? ConsoleSummary.of(overview) + hintAboutModels() : "");
    try {
      folder.write(overview, run, List.of());
      if (lostFile != null) {
        throw lostFile;
      }
    } catch (IOException e) {
      throw folder.unwritable(e);
    }
    System.out.print(ran ? "Report: " + folder.page() + "\n" : "");
  }

  private synchronized void writeSoFar() {
    hasWritten = true;
    due.set(false);
    try {
      if (!over) {
        RunMessages run = soFar();
        folder.write(folder.overviewOf(List.of(run), false), run, List.of());
      }
    } catch (IOException triedAgainAtTheEnd) {
      // The run goes on, and says at its end what is wrong with the folder.
    }
  }

  /**
   * Suspected passwords go first: a real password is a known secret before it stops being
   * suspected.
   */
  private RunMessages soFar() {
    List<Envelope> copy = log.messages();
    List<Envelope> draft = new MessageRedactor(suspectedPasswords()).redact(copy);
    return new RunMessages(info, new MessageRedactor(secrets::in).redact(draft));
  }

  private Function<String, List<SecretOccurrence>> suspectedPasswords() {
    return suspects.join().finder(progress::hasPassed, writtenNames);
  }

  private String nameToShow(String name) {
    return secrets.redact(SecretOccurrence.replaced(name, suspectedPasswords().apply(name)));
  }

  private String hintAboutModels() {
    boolean isNamed =
        settings.model().isPresent()
            || settings.taggedModels().stream().anyMatch(tag -> tag.model().isPresent());
    String hint = "No model is named, so visual steps were measured from pixels and boxes.\n";
    return isNamed ? "" : hint + "To name one, " + ModelSettings.HOW_TO_NAME_ONE + ".\n";
  }
}
