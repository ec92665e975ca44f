package dev.cukesight.glue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.STABLE;

import dev.cukesight.ProcessSettings;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.report.ExamplePasswords;
import dev.cukesight.report.HeldMessages;
import dev.cukesight.report.Results;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JsonFormatter;
import io.cucumber.core.plugin.MessageFormatter;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.StepDefinition;
import io.cucumber.messages.types.StepDefinitionPattern;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apiguardian.api.API;

/**
 * Writes the four reports and the console's summary. It is added by itself, except to a suite that
 * names its plugins in {@code @ConfigurationParameter}, which must list this class too.
 */
@API(status = STABLE)
public final class ReportPlugin implements ConcurrentEventListener {
  private static final String HTML = "index.html";
  private static final String JSON = "cucumber.json";
  private static final String MESSAGES = "messages.ndjson";
  private static final String JUNIT = "junit.xml";

  @Override
  public void setEventPublisher(EventPublisher publisher) {
    ProcessSettings.ifValid()
        .ifPresent(
            settings -> {
              try {
                listen(publisher, settings);
              } catch (IOException e) {
                throw new SettingsException(
                    "Could not write to %s (%s). Set cukesight.reports to a folder that can be written to."
                        .formatted(settings.reports(), e));
              }
            });
  }

  private static void listen(EventPublisher publisher, Settings settings) throws IOException {
    Path folder = Files.createDirectories(settings.reports());
    for (String stale : List.of(HTML, JSON, MESSAGES, JUNIT, Results.RERUN_FILE)) {
      Files.deleteIfExists(folder.resolve(stale));
    }
    HeldMessages held = new HeldMessages(folder);
    publisher.registerHandlerFor(
        Envelope.class,
        message -> {
          message.getGherkinDocument().stream()
              .flatMap(ExamplePasswords::in)
              .forEach(SharedRun.secrets()::addPassword);
          held.add(withoutStepTexts(message));
          if (message.getTestRunFinished().isPresent()) {
            try (held) {
              finish(held, settings);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        });
  }

  /**
   * Our pattern lists the steps of the team's glue, escaped past recognising a password in them.
   */
  private static Envelope withoutStepTexts(Envelope message) {
    return message
        .getStepDefinition()
        .filter(definition -> definition.getPattern().getSource().startsWith(Routes.ALL_BUT))
        .map(
            ours ->
                Envelope.of(
                    new StepDefinition(
                        ours.getId(),
                        new StepDefinitionPattern(Routes.ANY_TEXT, ours.getPattern().getType()),
                        ours.getSourceReference())))
        .orElse(message);
  }

  private static void finish(HeldMessages held, Settings settings) throws IOException {
    Path folder = settings.reports();
    held.redact(SharedRun.secrets());
    held.forEach(
        new Relay(
            new HtmlFormatter(open(folder.resolve(HTML))),
            new MessageFormatter(open(folder.resolve(MESSAGES)))));

    ByteArrayOutputStream json = new ByteArrayOutputStream();
    Results results = new Results();
    held.forEachWithoutPictures(new Relay(new JsonFormatter(json)).andThen(results::add));
    try (OutputStream out = open(folder.resolve(JSON))) {
      held.withPictures(json.toString(UTF_8), out);
    }
    results.writeJunitXml(folder.resolve(JUNIT));
    results.writeRerunFile(folder);
    System.out.print(ConsoleSummary.of(results, settings));
  }

  private static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file));
  }
}
