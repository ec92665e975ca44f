package dev.cukesight.model;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;

/** Settings and prompts for the tests of models. */
public final class ModelFixtures {
  public static final Prompt PROMPT =
      new Prompt(
          "Be brief.",
          List.of(new Prompt.Text("Hello"), new Prompt.Image(picture(8, 8), true)),
          new AnswerFormat<>(Reasoned.class, 0).schema());

  private record Reasoned(@AnswerField(maxLength = 9) String why, boolean answer) {}

  private ModelFixtures() {}

  /** The model "m" at that address, and lines such as "model.price=1/2". */
  public static Settings settings(String url, String... lines) {
    Properties properties = new Properties();
    Stream.concat(Stream.of("model=m", "model.url=" + url), Stream.of(lines))
        .forEach(
            line ->
                properties.setProperty(
                    "cukesight." + StringUtils.substringBefore(line, "="),
                    StringUtils.substringAfter(line, "=")));
    return SettingsLoader.load(properties, Map.of(), Optional.empty());
  }

  static Screenshot picture(int width, int height) {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY), "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Screenshot(png.toByteArray(), 1);
  }

  /** Starts a call on a thread of its own, and returns once that waits for its turn. */
  public static CompletableFuture<String> queued(Model model) throws InterruptedException {
    CompletableFuture<String> reply = new CompletableFuture<>();
    Thread thread = new Thread(() -> reply.complete(replyOrMessage(model)));
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      thread.join(5);
    }
    return reply;
  }

  public static CompletableFuture<String> started(Model model) {
    return CompletableFuture.supplyAsync(
        () -> replyOrMessage(model), call -> new Thread(call).start());
  }

  public static String replyOrMessage(Model model) {
    try {
      return model.ask(PROMPT);
    } catch (StepUndecided undecided) {
      return undecided.getMessage();
    }
  }

  /** A pool with the OpenAI adapter, whose pauses take no time. */
  public static ModelPool pool(Settings settings, Map<String, String> environment) {
    return new ModelPool(settings, environment, OpenAiClient::new, new FakeRetryClock());
  }
}
