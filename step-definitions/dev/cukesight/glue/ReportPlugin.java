package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.STABLE;

import dev.cukesight.ProcessSettings;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.report.Results;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JsonFormatter;
import io.cucumber.core.plugin.MessageFormatter;
import io.cucumber.messages.types.Envelope;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apiguardian.api.API;

/**
 * Writes the four reports and the console's summary. It is added by itself, except to a suite that
 * names its plugins in {@code @ConfigurationParameter}, which must list this class too.
 */
@API(status = STABLE)
public final class ReportPlugin implements ConcurrentEventListener {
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
    Files.deleteIfExists(folder.resolve("junit.xml"));
    Files.deleteIfExists(folder.resolve(Results.RERUN_FILE));
    new HtmlFormatter(open(folder.resolve("index.html"))).setEventPublisher(publisher);
    new JsonFormatter(open(folder.resolve("cucumber.json"))).setEventPublisher(publisher);
    new MessageFormatter(open(folder.resolve("messages.ndjson"))).setEventPublisher(publisher);
    Results results = new Results();
    publisher.registerHandlerFor(
        Envelope.class,
        message -> {
          results.add(message);
          if (message.getTestRunFinished().isPresent()) {
            finish(results, settings);
          }
        });
  }

  private static void finish(Results results, Settings settings) {
    try {
      results.writeJunitXml(settings.reports().resolve("junit.xml"));
      results.writeRerunFile(settings.reports());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    System.out.print(ConsoleSummary.of(results, settings));
  }

  private static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file));
  }
}
