package dev.cukesight.benchmark;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.support.Background;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Serves each app on loopback, from when a script first needs it. */
final class BenchmarkAppServers implements AutoCloseable {
  static final List<String> NAMES = List.of("f7", "ionic", "shop", "gitea", "wagtail", "wordpress");

  /** An app for one run. One with a back end is a fresh copy, which ends with the run. */
  record Instance(String url, Optional<Background> server) implements AutoCloseable {
    @Override
    public void close() {
      server.ifPresent(
          copy -> {
            copy.process().destroy();
            copy.process().onExit().join();
          });
    }
  }

  private final Map<List<String>, DemoShop> shops = new HashMap<>();
  private Optional<Background> kitchenSinks = Optional.empty();
  private Optional<IonicApp> ionic = Optional.empty();

  Instance start(String app, BenchmarkDevice device, List<String> switches)
      throws IOException, InterruptedException {
    Path script = Path.of("benchmarks/journeys/apps", app);
    if (!Files.exists(script)) {
      return new Instance(url(app, device, switches), Optional.empty());
    }
    Background server = Background.start(script.toAbsolutePath(), 0);
    return new Instance(server.url(), Optional.of(server));
  }

  private synchronized String url(String app, BenchmarkDevice device, List<String> switches)
      throws IOException, InterruptedException {
    if (app.equals("f7") && kitchenSinks.isEmpty()) {
      kitchenSinks = Optional.of(Background.start("acceptance/serve", 0));
    }
    if (app.equals("ionic") && ionic.isEmpty()) {
      ionic = Optional.of(new IonicApp());
    }
    String root =
        switch (app) {
          case "f7" -> kitchenSinks.orElseThrow().url() + "/f7";
          case "ionic" -> ionic.orElseThrow().url();
          default -> shops.computeIfAbsent(switches, DemoShop::new).url();
        };
    return root + "/" + device.key() + "/";
  }

  @Override
  public void close() {
    shops.values().forEach(DemoShop::close);
    kitchenSinks.ifPresent(Background::close);
    ionic.ifPresent(IonicApp::close);
  }
}
