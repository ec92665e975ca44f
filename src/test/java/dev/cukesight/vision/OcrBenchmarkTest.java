package dev.cukesight.vision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.support.phone.PhoneCaptures;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

/**
 * Reads screenshots of real phones, and holds the result against their trees. A tree may list text
 * that is covered, or that the picture cuts short, so not all of it can be found.
 */
@EnabledIfSystemProperty(named = "ocr", matches = "true", disabledReason = "needs -Docr=true")
class OcrBenchmarkTest {
  private static final String LOOK_ALIKES =
      "08 83 36 65 56 17 71 27 49 98 ec ca ao oe il li nh hn mn rn uv tf 已己 意童 同司 议仪 户尸 用甩 我找";

  /** With its box in pixels. */
  private record Text(String words, Box box) {}

  private record Capture(String image, double pixelsPerPoint, List<Text> texts) {}

  private static final class Score {
    int texts;
    int found;
    int sure;
    int wrong;
    int outside;
    int altered;
    int alteredPassed;
  }

  @ParameterizedTest(name = "at one pixel to a point: {0}")
  @ValueSource(booleans = {false, true})
  void whatIsSureIsRight(boolean reduced) throws Exception {
    assumeTrue(Ocr.missing().isEmpty(), () -> Ocr.missing().orElseThrow());
    Score score = new Score();
    for (Capture capture : captures()) {
      Screenshot screenshot =
          new Screenshot(
              Files.readAllBytes(PhoneCaptures.at(capture.image())), capture.pixelsPerPoint());
      score(capture, reduced ? new Screenshot(screenshot.reduced().png(), 1) : screenshot, score);
    }
    System.out.printf(
        "%s: found %d of %d texts; %d of %d sure lines wrong, and %d more where the tree has no text; %d of %d altered texts passed%n",
        reduced ? "One pixel to a point" : "As captured",
        score.found,
        score.texts,
        score.wrong,
        score.sure,
        score.outside,
        score.alteredPassed,
        score.altered);
    assertThat(score.alteredPassed).isZero();
    assertThat(score.wrong).isLessThanOrEqualTo(score.sure / 50);
    assertThat(score.found).isGreaterThan(score.texts / 3);
  }

  private static void score(Capture capture, Screenshot screenshot, Score score) {
    double scale = capture.pixelsPerPoint();
    List<Text> texts =
        capture.texts().stream()
            .filter(text -> text.words().codePoints().anyMatch(Character::isLetterOrDigit))
            .map(
                text ->
                    new Text(
                        text.words(),
                        new Box(
                            text.box().x() / scale,
                            text.box().y() / scale,
                            text.box().width() / scale,
                            text.box().height() / scale)))
            .filter(
                text ->
                    text.box().shareIn(screenshot.box()) > .95
                        && TextPaintCheck.isSomewhereIn(screenshot, text.box().grown(-1))
                            == Truth.TRUE)
            .distinct()
            .toList();
    for (Ocr.OcrLine line : Ocr.linesIn(screenshot, screenshot.box())) {
      List<Text> there =
          texts.stream().filter(text -> line.box().shareIn(text.box()) > .3).toList();
      if (line.sure() && there.isEmpty()) {
        score.outside++;
        System.out.printf("  %s: sure of %s, where the tree has no text%n", capture.image(), line);
      } else if (line.sure()) {
        score.sure++;
        // HarmonyOS lists the clock's parts with commas between them.
        if (there.stream()
            .flatMap(text -> Stream.of(text.words(), text.words().replace(", ", "")))
            .noneMatch(words -> plain(words).contains(plain(line.text())))) {
          score.wrong++;
          System.out.printf(
              "  %s: sure of %s, where the tree has %s%n", capture.image(), line, there);
        }
      }
    }
    for (Text text : texts) {
      score.texts++;
      if (Ocr.find(screenshot, text.box(), text.words()).isPresent()) {
        score.found++;
      } else {
        System.out.printf(
            "  %s: missed %s, and read %s%n",
            capture.image(),
            Words.quote(text.words()),
            Ocr.linesIn(screenshot, text.box()).stream()
                .map(line -> line.text() + (line.sure() ? "" : " (unsure)"))
                .toList());
      }
      for (String altered : alterationsOf(plain(text.words()))) {
        score.altered++;
        score.alteredPassed += Ocr.find(screenshot, text.box(), altered).isPresent() ? 1 : 0;
      }
    }
  }

  /** Each letter or digit in turn is left out, and replaced by one that may look like it. */
  private static List<String> alterationsOf(String text) {
    List<String> altered = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      String here = text.substring(at, at + 1);
      if (Character.isLetterOrDigit(text.charAt(at))) {
        String other =
            Stream.of(StringUtils.split(LOOK_ALIKES))
                .filter(pair -> pair.startsWith(here))
                .map(pair -> pair.substring(1))
                .findFirst()
                .orElse(here.equals("e") ? "c" : "e");
        altered.add(text.substring(0, at) + other + text.substring(at + 1));
        altered.add(text.substring(0, at) + text.substring(at + 1));
      }
    }
    return altered;
  }

  private static String plain(String text) {
    return Words.closedUp(Words.normalise(text));
  }

  private static List<Capture> captures() throws Exception {
    List<Capture> captures = new ArrayList<>();
    captures.add(new Capture("ios/uicatalog.png", 2, textsOfIos("ios/uicatalog.xml", 2)));
    for (String name :
        List.of("1-location-prompt", "2-welcome", "3-sign-up", "activity", "bookmarks")) {
      List<Text> texts = new ArrayList<>();
      for (JsonNode view : json("android/yelp/" + name).path("views")) {
        if (view.path("visible").asBoolean() && view.path("text").isTextual()) {
          texts.add(new Text(view.path("text").asText(), boxOf(view.path("bounds").toString())));
        }
      }
      captures.add(new Capture("android/yelp/" + name + ".png", 3.5, texts));
    }
    for (String name : List.of("car-app-drawer", "meeting-1-consent", "meeting-2-confirm")) {
      captures.add(
          new Capture(
              "harmony/" + name + ".jpg",
              3,
              json("harmony/" + name).findValues("attributes").stream()
                  .filter(node -> node.path("visible").asBoolean())
                  .map(
                      node ->
                          new Text(node.path("text").asText(), boxOf(node.path("bounds").asText())))
                  .toList()));
    }
    return captures;
  }

  private static List<Text> textsOfIos(String name, int scale) throws Exception {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
    parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    NodeList nodes =
        parsers
            .newDocumentBuilder()
            .parse(PhoneCaptures.at(name).toFile())
            .getElementsByTagName("XCUIElementTypeStaticText");
    List<Text> texts = new ArrayList<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      org.w3c.dom.Element node = (org.w3c.dom.Element) nodes.item(i);
      int[] place =
          Stream.of("x", "y", "width", "height")
              .mapToInt(side -> scale * Integer.parseInt(node.getAttribute(side)))
              .toArray();
      if (node.getAttribute("visible").equals("true")) {
        texts.add(
            new Text(node.getAttribute("label"), new Box(place[0], place[1], place[2], place[3])));
      }
    }
    return texts;
  }

  private static JsonNode json(String name) throws IOException {
    return new ObjectMapper().readTree(Files.readString(PhoneCaptures.at(name + ".json"), UTF_8));
  }

  private static Box boxOf(String corners) {
    int[] at =
        Pattern.compile("-?\\d+")
            .matcher(corners)
            .results()
            .mapToInt(number -> Integer.parseInt(number.group()))
            .toArray();
    return new Box(at[0], at[1], at[2] - at[0], at[3] - at[1]);
  }
}
