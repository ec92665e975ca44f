package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves the pages that a test writes, on loopback. */
public final class Site implements AutoCloseable {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private final AtomicInteger pages = new AtomicInteger();

  public interface Handler {
    Reply answer(HttpExchange request) throws Exception;
  }

  public record Reply(int status, String type, String body) {}

  public Site() {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(threads);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Returns the page's full address. */
  public String page(String body) {
    String html =
        "<!doctype html><meta charset=utf-8><meta name=viewport content='width=device-width'><body style='font:16px sans-serif'>"
            + body;
    return serve(
        "/page" + pages.incrementAndGet() + "/", request -> new Reply(200, "text/html", html));
  }

  public String serve(String path, Handler handler) {
    server.createContext(
        path,
        exchange -> {
          try (exchange) {
            Reply reply = handler.answer(exchange);
            byte[] body = reply.body().getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", reply.type());
            exchange.sendResponseHeaders(reply.status(), body.length);
            exchange.getResponseBody().write(body);
          } catch (Exception e) {
            throw new IOException(e);
          }
        });
    return url() + path;
  }

  /** An address on loopback at which nothing listens. */
  public static String deadUrl() {
    try (Site site = new Site()) {
      return site.url();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
