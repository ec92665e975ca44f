package dev.cukesight.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cukesight.settings.EditDistance;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.ClasspathResources;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.apiguardian.api.API;

/** Serves the shop's files from the jar, on a free port of the loopback address. */
@API(status = INTERNAL)
public final class DemoShop implements AutoCloseable {
  static final List<String> BUGS =
      List.of(
          "red-toast",
          "no-toast",
          "wrong-total",
          "no-order-number",
          "stacked-buttons",
          "overlapping-title",
          "ios-dead-add",
          "ios-no-add",
          "ios-error-dialog",
          "ios-wrong-total");

  private static final Pattern FILE = Pattern.compile("(/[a-z-]+){1,4}\\.(html|css|js|svg)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final List<String> bugs;
  private final HttpServer server;

  public DemoShop(List<String> bugs) {
    this.bugs = checked(bugs);
    // Otherwise each small reply waits 40 ms for the acknowledgement of its headers.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    server = Uncheck.get(() -> HttpServer.create(loopback, 0));
    server.createContext("/", this::serve);
    server.start();
  }

  public static List<String> checked(List<String> bugs) {
    for (String bug : bugs) {
      if (!BUGS.contains(bug)) {
        throw new SettingsException(
            "The demo shop has no bug \"%s\" (given in cukesight.demo.bugs). Did you mean \"%s\"?"
                .formatted(bug, EditDistance.nearest(bug, BUGS, 1).get(0)));
      }
    }
    return bugs;
  }

  public String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path =
          exchange.getRequestURI().getPath().replaceFirst("^(/[a-z]+)?/?$", "$1/index.html");
      if (!FILE.matcher(path).matches() || DemoShop.class.getResource("shop" + path) == null) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      String text =
          path.equals("/planted-bugs.js")
              ? bugs.stream()
                  .map(bug -> '"' + bug + '"')
                  .collect(joining(", ", "export default [", "];"))
              : ClasspathResources.text(DemoShop.class, "shop" + path);
      byte[] body = text.getBytes(UTF_8);
      exchange
          .getResponseHeaders()
          .set("Content-Type", TYPES.get(FilenameUtils.getExtension(path)) + "; charset=utf-8");
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
