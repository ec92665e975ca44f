package dev.cukesight.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cukesight.store.ClasspathResources;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Serves the page on loopback, and lets only that page in. Every address starts with a secret
 * token; the Host header defeats a name that resolves to loopback, and the Origin header a page of
 * another site.
 */
final class StudioServer implements AutoCloseable {
  static final int LARGEST_BODY = 16_384;
  private static final String JSON_TYPE = "application/json";
  private static final Pattern PICTURE = Pattern.compile("frame-(\\d{1,9})\\.png");
  private static final Pattern STATE = Pattern.compile("state-after-(\\d{1,18})");
  private static final Map<String, String> FILES =
      Map.of(
          "index.html",
          "text/html",
          "studio.css",
          "text/css",
          "studio.js",
          "text/javascript",
          "mirror.js",
          "text/javascript",
          "typing.js",
          "text/javascript",
          "steps.js",
          "text/javascript",
          "dom.js",
          "text/javascript",
          "icon.svg",
          "image/svg+xml");
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Frame-Options", "DENY",
          "Referrer-Policy", "no-referrer",
          "X-Content-Type-Options", "nosniff",
          "Cross-Origin-Resource-Policy", "same-origin",
          "Cross-Origin-Opener-Policy", "same-origin",
          "Cache-Control", "no-store");
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final LongFunction<StudioPageState> page;
  private final IntFunction<Optional<byte[]>> pictures;
  private final Function<StudioCommand, StudioPageState> commands;
  private final Runnable onEnd;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private final String host;
  private final String prefix;

  /**
   * @param page the state after a revision, for which it may wait
   * @param commands queues a command
   * @param onEnd runs once the page has been told that the recording has ended.
   */
  StudioServer(
      LongFunction<StudioPageState> page,
      IntFunction<Optional<byte[]>> pictures,
      Function<StudioCommand, StudioPageState> commands,
      Runnable onEnd)
      throws IOException {
    this.page = page;
    this.pictures = pictures;
    this.commands = commands;
    this.onEnd = onEnd;
    byte[] token = new byte[24];
    new SecureRandom().nextBytes(token);
    prefix = "/" + HexFormat.of().formatHex(token) + "/";
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    host = "127.0.0.1:" + server.getAddress().getPort();
    server.setExecutor(threads);
    server.createContext("/", this::serve);
    server.start();
  }

  String url() {
    return "http://" + host + prefix;
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      HEADERS.forEach(exchange.getResponseHeaders()::set);
      String path = Objects.toString(exchange.getRequestURI().getRawPath(), "");
      boolean posts = exchange.getRequestMethod().equals("POST");
      if (!isFromThePage(exchange, path, posts)) {
        refuse(exchange, 403, "Open the address that cukesight record printed.");
        return;
      }
      String name = path.substring(prefix.length());
      if (!exchange.getRequestMethod().equals(name.equals("command") ? "POST" : "GET")) {
        refuse(exchange, 405, "That method is not allowed here.");
      } else if (posts) {
        post(exchange);
      } else {
        get(exchange, name.isEmpty() ? "index.html" : name);
      }
    }
  }

  private boolean isFromThePage(HttpExchange exchange, String path, boolean posts) {
    List<String> origin = exchange.getRequestHeaders().get("Origin");
    return MessageDigest.isEqual(
            prefix.getBytes(UTF_8), StringUtils.left(path, prefix.length()).getBytes(UTF_8))
        && List.of(host).equals(exchange.getRequestHeaders().get("Host"))
        && (origin == null ? !posts : origin.equals(List.of("http://" + host)));
  }

  private void get(HttpExchange exchange, String name) throws IOException {
    Matcher frame = PICTURE.matcher(name);
    Optional<byte[]> picture =
        frame.matches() ? pictures.apply(Integer.parseInt(frame.group(1))) : Optional.empty();
    String type = FILES.get(name);
    Matcher state = STATE.matcher(name);
    if (state.matches()) {
      send(exchange, page.apply(Long.parseLong(state.group(1))));
    } else if (picture.isPresent()) {
      send(exchange, 200, "image/png", picture.get());
    } else if (type != null) {
      send(
          exchange,
          200,
          type + "; charset=utf-8",
          ClasspathResources.text(StudioServer.class, name).getBytes(UTF_8));
    } else {
      refuse(exchange, 404, "There is no such file.");
    }
  }

  private void post(HttpExchange exchange) throws IOException {
    String type = Objects.toString(exchange.getRequestHeaders().getFirst("Content-Type"), "");
    if (!StringUtils.substringBefore(type, ";").strip().equalsIgnoreCase(JSON_TYPE)) {
      refuse(exchange, 415, "A command is JSON.");
      return;
    }
    byte[] body = exchange.getRequestBody().readNBytes(LARGEST_BODY + 1);
    if (body.length > LARGEST_BODY) {
      refuse(exchange, 413, "That is too long.");
      return;
    }
    Optional<StudioCommand> command = read(body);
    if (command.isEmpty()) {
      refuse(exchange, 400, "That is no command.");
      return;
    }
    send(exchange, commands.apply(command.get()));
  }

  private void send(HttpExchange exchange, StudioPageState state) throws IOException {
    try {
      send(exchange, 200, JSON_TYPE, JSON.writeValueAsBytes(state));
    } finally {
      if (state.script().stage() == StudioPageState.Stage.ENDED) {
        onEnd.run();
      }
    }
  }

  /** The parser's own message is dropped, as it could quote a password. */
  private static Optional<StudioCommand> read(byte[] body) {
    try {
      return Optional.ofNullable(JSON.readValue(body, StudioCommand.class));
    } catch (IOException malformed) {
      return Optional.empty();
    }
  }

  private static void refuse(HttpExchange exchange, int status, String why) throws IOException {
    send(exchange, status, "text/plain; charset=utf-8", why.getBytes(UTF_8));
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
    exchange.getResponseBody().close();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
