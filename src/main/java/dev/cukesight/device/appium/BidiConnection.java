package dev.cukesight.device.appium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceInfo;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A session's WebDriver BiDi socket. Selenium's own client for it is not yet a stable API. */
final class BidiConnection implements WebSocket.Listener {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().connectTimeout(Duration.ofSeconds(30)).build();

  final ProtocolCalls calls;
  private final BiConsumer<String, JsonNode> events;
  private final StringBuilder received = new StringBuilder();

  /** Completes when the last message has gone, as a socket sends one at a time. */
  private CompletableFuture<WebSocket> socket;

  /** The listener gets each event's name and parameters, on a thread that must not wait. */
  BidiConnection(DeviceInfo device, URI address, BiConsumer<String, JsonNode> events) {
    this.events = events;
    calls = new ProtocolCalls(device);
    socket = CLIENT.newWebSocketBuilder().buildAsync(address, this);
  }

  JsonNode call(String method, Map<String, ?> parameters) {
    return calls.resultOf(calls.call(calls.command(method, parameters), this::write), method);
  }

  /** For a command that an older browser lacks. */
  void callIfKnown(String method, Map<String, ?> parameters) {
    calls.call(calls.command(method, parameters), this::write);
  }

  private synchronized void write(ObjectNode command) {
    socket =
        socket
            .thenCompose(open -> open.sendText(command.toString(), true))
            .whenComplete(
                (open, error) -> {
                  if (error != null) {
                    calls.noteLoss();
                  }
                });
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    received.append(part);
    if (last) {
      String text = received.toString();
      received.setLength(0);
      calls
          .receive(text)
          .ifPresent(event -> events.accept(event.path("method").asText(), event.path("params")));
    }
    from.request(1);
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    calls.noteLoss();
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    calls.noteLoss();
  }
}
