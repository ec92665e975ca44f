package dev.cukesight.speed;

import dev.cukesight.support.Background;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** What the journeys run on. Each has a folder in benchmarks/speed. */
enum App {
  GITEA(GiteaJourneys::all),
  WAGTAIL(WagtailJourneys::all),
  MAILPIT(MailpitJourneys::all),
  PAGES(MadePageJourneys::all);

  @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
  private final Supplier<List<Journey>> journeys;

  App(Supplier<List<Journey>> journeys) {
    this.journeys = journeys;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  Journey journey(String id) {
    return journeys.get().stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }

  /** The scenario that comes first in a process and takes its start-up. It changes no data. */
  String warmUp() {
    return name().charAt(0) + "00";
  }

  boolean has(String id) {
    return id.charAt(0) == name().charAt(0);
  }

  /** Serves fresh data until it is closed. */
  Server serve() throws IOException {
    if (this == PAGES) {
      return MadePages.serve();
    }
    Background script =
        Background.start(Path.of("benchmarks/journeys/apps", key()).toAbsolutePath(), 0);
    return new Server(
        script.url(),
        () -> {
          script.process().destroy();
          script.process().onExit().join();
        });
  }

  record Server(String url, Runnable stop) implements AutoCloseable {
    @Override
    public void close() {
      stop.run();
    }
  }
}
