package dev.cukesight.device.appium;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.page.PageDevice;
import dev.cukesight.evidence.StepUndecided;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Pairs the numbered commands of a browser's own protocol with their replies. */
final class ProtocolCalls {
  private static final Duration ANSWERING = Duration.ofSeconds(60);

  private final DeviceInfo device;
  private final AtomicInteger lastId = new AtomicInteger();
  private final Map<Integer, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
  private final CompletableFuture<JsonNode> lost = new CompletableFuture<>();

  ProtocolCalls(DeviceInfo device) {
    this.device = device;
  }

  /** A command whose reply is ignored. */
  ObjectNode command(String method, Map<String, ?> parameters) {
    ObjectNode command = AppiumSession.JSON.createObjectNode();
    command.put("id", lastId.incrementAndGet()).put("method", method);
    return command.set("params", AppiumSession.JSON.valueToTree(parameters));
  }

  /** Returns the whole reply, which has either a result or an error. */
  JsonNode call(ObjectNode command, Consumer<ObjectNode> send) {
    int id = command.path("id").asInt();
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    waiting.put(id, reply);
    try {
      send.accept(command);
      return reply.applyToEither(lost, json -> json).get(ANSWERING.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw lostTouch();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new StepUndecided("The run was interrupted.", "", "");
    } finally {
      waiting.remove(id);
    }
  }

  /** The reply's result. Its error is not repeated, as it may quote a cookie. */
  JsonNode resultOf(JsonNode reply, String method) {
    if (reply.has("error")) {
      throw device.couldNot(
          "do it",
          "the browser refused the command " + method,
          "update the browser, or keep this scenario to the web.");
    }
    return reply.path("result");
  }

  /** Hands a reply to its caller. Returns any other message, which is an event. */
  Optional<JsonNode> receive(String text) {
    try {
      JsonNode message = AppiumSession.JSON.readTree(text);
      Optional.ofNullable(waiting.get(message.path("id").asInt()))
          .ifPresent(reply -> reply.complete(message));
      return Optional.of(message).filter(any -> any.has("method"));
    } catch (JsonProcessingException e) {
      noteLoss();
      return Optional.empty();
    }
  }

  void noteLoss() {
    lost.completeExceptionally(new IOException("closed"));
  }

  /** Once events have stopped coming, no request could be seen to be under way. */
  void requireConnection() {
    if (lost.isDone()) {
      throw lostTouch();
    }
  }

  private StepUndecided lostTouch() {
    return PageDevice.lostTouch(
        device, "it has closed its connection, or does not answer", "run the scenario again.");
  }
}
