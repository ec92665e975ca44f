package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.device.Gesture;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.support.Capture;
import dev.cukesight.support.FakeDevice;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs sentences on captured screens, with no browser, and compares the answers with those on file.
 * An answer on file is what the code said when it was last rewritten, which need not be what it
 * should say: a change of the finder is reviewed as a diff of those files.
 *
 * <p>{@code -Dscreens.rewrite=true} rewrites the answers. {@code -Dscreens.capture=REGEX} first
 * captures again, in a browser, the screens whose names match. Those of a third-party app need its
 * address, as in {@code -Dscreens.gitea=URL}, and {@code APP_PASSWORD} in the environment.
 */
class CapturedScreensTest {
  private static final Path FOLDER = Path.of("src/test/resources/dev/cukesight/find/screens");
  private static final String ARROW = "  => ";
  private static final Pattern TIE = Pattern.compile("\\b\\d+ \\w+ (fit|match)\\b");

  /**
   * A screen's text file.
   *
   * @param head how to get there: "app:" or "page:", "tag:", and each "given:". A "when:" is the
   *     last step, which is also run before each sentence, so that the screen has a past.
   * @param lines sentences, each with its answer; blank lines; and comments
   */
  private record Script(String name, List<String> head, List<String> lines) {
    static Script read(String name) throws IOException {
      List<String> all = Files.readAllLines(FOLDER.resolve(name + ".txt"));
      return new Script(
          name, all.subList(0, all.indexOf("")), all.subList(all.indexOf(""), all.size()));
    }

    List<String> all(String key) {
      return head.stream()
          .filter(line -> line.startsWith(key + ": "))
          .map(line -> StringUtils.substringAfter(line, ": "))
          .toList();
    }

    List<Capture> captures() throws IOException {
      return all("when").isEmpty()
          ? List.of(Capture.read(screen()))
          : List.of(Capture.read(screenBefore()), Capture.read(screen()));
    }

    Path screen() {
      return FOLDER.resolve(name);
    }

    Path screenBefore() {
      return FOLDER.resolve(name + ".before");
    }
  }

  @TestFactory
  Stream<DynamicTest> eachSentenceHasTheAnswerOnFile() {
    return FileUtils.listFiles(FOLDER.toFile(), new String[] {"txt"}, false).stream()
        .map(file -> FilenameUtils.getBaseName(file.getName()))
        .sorted()
        .map(name -> DynamicTest.dynamicTest(name, () -> compare(Script.read(name))));
  }

  private static void compare(Script script) throws IOException {
    if (script.name().matches(System.getProperty("screens.capture", ""))) {
      capture(script);
    }
    List<Capture> captures = script.captures();
    List<String> answered =
        script.lines().stream()
            .map(line -> StringUtils.substringBefore(line, ARROW))
            .map(
                line ->
                    line.isBlank() || line.startsWith("#")
                        ? line
                        : line + ARROW + answerTo(line, script.all("when"), captures))
            .toList();
    if (Boolean.getBoolean("screens.rewrite")) {
      Files.write(
          FOLDER.resolve(script.name() + ".txt"),
          Stream.concat(script.head().stream(), answered.stream()).toList());
    }
    List<String> onFile = Script.read(script.name()).lines();
    assertThat(answered.stream().filter(line -> !onFile.contains(line)))
        .as("the answers that differ from those in %s.txt", script.name())
        .isEmpty();
  }

  /** For tests of what an answer must be, whatever is on file. */
  static String answerOn(String screen, String sentence) throws IOException {
    Script script = Script.read(screen);
    return answerTo(sentence, script.all("when"), script.captures());
  }

  /** A captured screen does not react, so an action's answer is its first gesture. */
  private static String answerTo(String sentence, List<String> past, List<Capture> captures) {
    FakeDevice device = new FakeDevice(captures);
    Rig.Result result =
        new Rig()
            .with("timeout", "200ms")
            .using((name, locality) -> device)
            .run(Stream.concat(past.stream(), Stream.of(sentence)).toArray(String[]::new));
    assertThat(result.lastStep()).as(result.message()).isEqualTo(sentence);
    return device.gestures().stream()
        .skip(past.size())
        .findFirst()
        .map(gesture -> describe(gesture, device.readScreen()))
        .orElseGet(
            () ->
                result.outcome().name().toLowerCase(Locale.ROOT)
                    + (sentence.startsWith("When ")
                        ? TIE.matcher(result.message()).find() ? ", a tie" : ", no gesture"
                        : ""));
  }

  private static String describe(Gesture gesture, Screen screen) {
    Element element = gesture.target().orElseThrow();
    return "%s %s \"%s\" at %d,%d"
        .formatted(
            gesture.getClass().getSimpleName().toLowerCase(Locale.ROOT),
            element.role().word(),
            StringUtils.abbreviate(StringUtils.normalizeSpace(screen.labelOf(element)), 40),
            Math.round(element.box().x()),
            Math.round(element.box().y()));
  }

  private static void capture(Script script) throws IOException {
    try (DemoShop shop = new DemoShop(List.of())) {
      Rig rig = new Rig().with("timeout", "10s");
      script.all("tag").forEach(rig::tagged);
      Optional.ofNullable(System.getenv("APP_PASSWORD"))
          .ifPresent(password -> rig.withVariable("APP_PASSWORD", password));
      for (String app : script.all("app")) {
        rig.with(
            "base-url",
            app.equals("shop")
                ? shop.url()
                : requireNonNull(System.getProperty("screens." + app), "set -Dscreens." + app));
      }
      for (String page : script.all("page")) {
        rig.with("base-url", Rig.SITE.page(Files.readString(FOLDER.resolve(page))));
      }
      List<Capture> captures = new ArrayList<>();
      rig.run(
              scenario -> {
                scenario.observer().waiter().awaitQuiet();
                captures.add(Capture.of(scenario.observer().device()));
                for (String step : script.all("when")) {
                  scenario.performFromJava(Sentence.of(step));
                  scenario.observer().waiter().awaitQuiet();
                  captures.add(Capture.of(scenario.observer().device()));
                }
              },
              Stream.concat(Stream.of("I open \"/\""), script.all("given").stream())
                  .toArray(String[]::new))
          .passed();
      if (captures.size() > 1) {
        captures.get(0).write(script.screenBefore());
      }
      captures.get(captures.size() - 1).write(script.screen());
    }
  }
}
