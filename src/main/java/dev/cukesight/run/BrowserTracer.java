package dev.cukesight.run;

import dev.cukesight.device.BrowserTrace;
import dev.cukesight.device.Device;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.settings.Settings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Has a scenario's browsers traced, unless a trace might hold what cannot be redacted. */
final class BrowserTracer {
  static final String TITLE = "Playwright trace";
  static final String NONE = "No trace";

  private final ScenarioSecrets secrets;
  private final Map<String, BrowserTrace> byDevice = new LinkedHashMap<>();
  private Optional<String> objection = Optional.empty();
  private boolean wanted;
  private boolean hadABrowser;
  private String step = "Before the first step";

  BrowserTracer(ScenarioSecrets secrets) {
    this.secrets = secrets;
  }

  /** For the devices that are opened from now on. */
  void start(Settings settings) {
    wanted = settings.report().trace();
    if (!settings.mask().isEmpty()) {
      refuse("cukesight.mask is set");
    } else if (settings.browserServer().isPresent()) {
      refuse("the browser is on a server, where its raw files could not be deleted");
    } else if (settings.network().proxy().contains("@")) {
      refuse("the proxy takes a password");
    }
  }

  /** The title tells the browser from the scenario's others. */
  void opened(Device device, String title) {
    Optional<Supplier<BrowserTrace>> tracing = device.tracing();
    if (wanted && tracing.isPresent()) {
      hadABrowser = true;
      if (objection.isEmpty()) {
        BrowserTrace trace = tracing.get().get();
        byDevice.put(title, trace);
        trace.section(step);
      }
    }
  }

  void nextStep(String text) {
    step = text;
    byDevice.values().forEach(trace -> trace.section(text));
  }

  /** The reason completes "There is no trace, as". */
  void refuse(String reason) {
    objection = objection.or(() -> Optional.of(reason));
    byDevice.values().forEach(BrowserTrace::discard);
    byDevice.clear();
  }

  /** Attaches each trace, or the reason why there is none. */
  void finish(AttachmentSink evidence) {
    objection.filter(reason -> hadABrowser).ifPresent(reason -> explain(reason, evidence));
    byDevice.forEach(
        (device, trace) -> {
          BrowserTrace.TraceResult traceResult = trace.finish(secrets);
          if (traceResult instanceof BrowserTrace.Kept kept) {
            evidence.attach(
                new Attachment.Download(
                    byDevice.size() == 1 ? TITLE : TITLE + " of " + device,
                    "application/zip",
                    kept.zip()));
          } else {
            explain(((BrowserTrace.Withheld) traceResult).reason(), evidence);
          }
        });
    byDevice.clear();
  }

  private static void explain(String reason, AttachmentSink evidence) {
    evidence.note(NONE, "There is no Playwright trace, as " + reason + ".");
  }
}
