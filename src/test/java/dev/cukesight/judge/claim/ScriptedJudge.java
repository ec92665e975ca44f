package dev.cukesight.judge.claim;

import static java.util.stream.Collectors.joining;

import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import dev.cukesight.support.ControlCode;
import dev.cukesight.support.Endpoint;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;

/** A model that answers from a script, and a judge around it, with no browser and no server. */
final class ScriptedJudge implements Model {
  /** In a reply, this stands for the code under the first picture. */
  static final String CODE = "CODE";

  final List<Prompt> prompts = new CopyOnWriteArrayList<>();
  private final String name;
  private final Function<List<String>, String> script;

  ScriptedJudge(String name, Function<List<String>, String> script) {
    this.name = name;
    this.script = script;
  }

  /** Gets the control claims right, and passes every other claim with that confidence. */
  static ScriptedJudge passing(String name, double confidence) {
    return new ScriptedJudge(
        name, claims -> reply(claims, claim -> !Endpoint.isControl(claim), confidence));
  }

  static String reply(List<String> claims, Predicate<String> passes, double confidence) {
    return IntStream.range(0, claims.size())
        .mapToObj(
            at ->
                "{\"id\":%d,\"evidence\":\"%s\",\"passed\":%s,\"confidence\":%s}"
                    .formatted(
                        at + 1,
                        ControlCode.isAskedForBy(claims.get(at)) ? CODE : "I looked at it",
                        ControlCode.isAskedForBy(claims.get(at)) || passes.test(claims.get(at)),
                        confidence))
        .collect(joining(",", "{\"results\":[", "]}"));
  }

  static Settings settings(Path cache, String mode) {
    Properties properties = new Properties();
    properties.putAll(
        Map.of(
            "cukesight.model",
            "scripted",
            "cukesight.cache.dir",
            cache.toString(),
            "cukesight.cache.mode",
            mode));
    return SettingsLoader.load(properties, Map.of(), Optional.empty());
  }

  /** A screen that differs for each number. */
  static PromptContext scene(int number) {
    BufferedImage image = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, number);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return scene(new Screenshot(png.toByteArray(), 1));
  }

  static PromptContext scene(Screenshot screenshot) {
    return new PromptContext("", screenshot, List.of(), List.of());
  }

  /** A judge with a cache object of its own, as in a new run. */
  ModelJudge judge(Path cache, String mode, Model... stronger) {
    Settings settings = settings(cache, mode);
    return new ModelJudge(
        this,
        Stream.of(stronger).findFirst(),
        settings.model().orElseThrow(),
        new VerdictCache(settings.cache()));
  }

  static List<ClaimVerdict> verdictsOn(ModelJudge judge, PromptContext context, String... texts) {
    List<ClaimQuestion> questions =
        Stream.of(texts)
            .map(
                text ->
                    new Claim(
                        text, ScreenOrPage.SCREEN, List.of(), Optional.empty(), Optional.empty()))
            .map(
                claim -> new ClaimQuestion(claim, claim.text(), Optional.empty(), Optional.empty()))
            .toList();
    Map<Claim, ClaimVerdict> verdicts = judge.ask(questions, context).verdicts();
    return questions.stream().map(ClaimQuestion::claim).map(verdicts::get).toList();
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String ask(Prompt prompt) {
    prompts.add(prompt);
    String claims = ((Prompt.Text) prompt.parts().get(prompt.parts().size() - 1)).text();
    Optional<String> code =
        prompt.parts().stream()
            .filter(Prompt.Image.class::isInstance)
            .findFirst()
            .flatMap(image -> ControlCode.in(((Prompt.Image) image).picture().png()));
    return script
        .apply(
            claims
                .lines()
                .filter(line -> line.matches("\\d+\\. .*"))
                .map(line -> StringUtils.substringAfter(line, ". "))
                .toList())
        .replace(CODE, code.orElse("none"));
  }
}
