package dev.cukesight.run;

import dev.cukesight.device.Device;
import dev.cukesight.device.Trace;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.observe.Secrets;
import dev.cukesight.settings.Settings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Has a scenario's browsers traced, for as long as no secret is known to be in play. A trace holds
 * what was typed, sent and shown in clear, and nothing can be blacked out in it.
 */
final class Tracer {
  static final String TITLE = "Playwright trace";
  static final String NONE = "No trace";

  private final Secrets secrets;
  private final Map<String, Trace> byDevice = new LinkedHashMap<>();
  private Optional<String> objection = Optional.empty();
  private boolean wanted;
  private boolean hadABrowser;
  private String step = "Before the first step";

  Tracer(Secrets secrets) {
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

  void opened(Device device) {
    Optional<Supplier<Trace>> tracing = device.tracing();
    if (wanted && tracing.isPresent()) {
      hadABrowser = true;
      if (mayGoOn()) {
        Trace trace = tracing.get().get();
        byDevice.put(device.info().name(), trace);
        trace.section(step);
      }
    }
  }

  void nextStep(String text) {
    step = text;
    if (mayGoOn()) {
      byDevice.values().forEach(trace -> trace.section(text));
    }
  }

  /** The reason completes "There is no trace, as". */
  void refuse(String reason) {
    objection = objection.or(() -> Optional.of(reason));
    byDevice.values().forEach(Trace::discard);
    byDevice.clear();
  }

  /** Shows each trace, or why there is none. */
  void finish(Evidence evidence) {
    if (hadABrowser && !mayGoOn()) {
      explain(objection.orElseThrow(), evidence);
    }
    byDevice.forEach(
        (device, trace) -> {
          Trace.Ending ending = trace.finish(secrets::areIn);
          if (ending instanceof Trace.Kept kept) {
            evidence.show(
                new Exhibit.Download(
                    byDevice.size() == 1 ? TITLE : TITLE + " of " + device,
                    "application/zip",
                    kept.zip()));
          } else {
            explain(((Trace.Withheld) ending).reason(), evidence);
          }
        });
    byDevice.clear();
  }

  private boolean mayGoOn() {
    if (secrets.areInPlay()) {
      refuse("the scenario has a password, a secret or a masked text");
    }
    return objection.isEmpty();
  }

  private static void explain(String reason, Evidence evidence) {
    evidence.note(NONE, "There is no Playwright trace, as " + reason + ".");
  }
}
