package dev.cukesight.device;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.vision.Ocr;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One stored picture, read by the real Tesseract under trees that are written here. */
class CanvasOcrDeviceTest {
  private static final Box ALL = new Box(0, 0, 400, 300);
  private static final Box BUTTON = new Box(20, 80, 140, 40);
  private static final Element CANVAS = element(0, Role.CANVAS, "", ALL);

  private final Screenshot screenshot = drawn();

  @BeforeAll
  static void needsTesseract() {
    assumeTrue(Ocr.missing().isEmpty(), () -> Ocr.missing().orElseThrow());
  }

  @Test
  void labelsThatStandApartAreLinesOfTheirOwn() {
    assertThat(Ocr.linesIn(screenshot, ALL))
        .filteredOn(Ocr.OcrLine::sure)
        .extracting(Ocr.OcrLine::text)
        .containsExactly("Balance 108", "Help", "Continue", "Your changes could", "not be saved");
  }

  @Test
  void onlyTheWholeTextIsFound() {
    assertThat(Ocr.find(screenshot, ALL, "continue").orElseThrow().shareIn(BUTTON)).isEqualTo(1);
    assertThat(Ocr.find(screenshot, ALL, "Your changes could not be saved")).isPresent();
    assertThat(List.of("Balance 100", "Balance 10", "saved", "Balance 108 Continue", ""))
        .allSatisfy(text -> assertThat(Ocr.find(screenshot, ALL, text)).as(text).isEmpty());
    assertThat(Ocr.find(screenshot, new Box(500, 0, 50, 50), "Help")).isEmpty();
  }

  @Test
  void aLabelThatTheTreeOnlyClaimsCountsOnceItIsRead() {
    Screen screen =
        screen(
            element(0, Role.TEXT, "Continue", BUTTON, Trait.UNCONFIRMED),
            element(1, Role.TEXT, "Next", new Box(256, 80, 40, 40), Trait.UNCONFIRMED),
            element(2, Role.TEXT, "Skip", new Box(256, 230, 80, 40), Trait.UNCONFIRMED),
            element(3, Role.TEXT, "Continue", BUTTON, Trait.UNCONFIRMED, Trait.RECOGNISED));
    Frame frame =
        new ScreenObserver(
                new StoredScreenshotDevice(screenshot, screen),
                new ScenarioSecrets(Map.of()),
                Duration.ZERO)
            .frame();
    assertThat(screen.elements().stream().map(run -> frame.canRead(List.of(run))))
        .containsExactly(Truth.TRUE, Truth.UNKNOWN, Truth.FALSE, Truth.UNKNOWN);
  }

  @Test
  void whatIsReadJoinsTheTreeUnderItsCanvasButForWhatIsThereAlready() {
    Device device =
        reading(
            element(0, Role.CANVAS, "", ALL, Trait.MASKED),
            element(1, Role.TEXT, "Continue", BUTTON));
    Screen screen = device.readScreen();
    List<Element> read = screen.runsIn(screen.elements().get(0));
    assertThat(read).extracting(Element::text).contains("Balance 108").doesNotContain("Continue");
    assertThat(read).allMatch(run -> run.is(Trait.RECOGNISED) && run.is(Trait.MASKED));
    assertThat(screen.elements())
        .allMatch(e -> screen.elements().get(e.index()).id().equals(e.id()));
    assertThat(device.readScreen().elements()).isEqualTo(screen.elements());
  }

  @Test
  void aGuessIsNotTapped() {
    Device device =
        reading(CANVAS, element(1, Role.OTHER, "", new Box(300, 10, 50, 40), Trait.PAINTED));
    Element help =
        device.readScreen().elements().stream()
            .filter(e -> e.text().equals("Help"))
            .findFirst()
            .orElseThrow();
    assertThatThrownBy(() -> device.perform(new Gesture.Tap(help)))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("could not be read for sure");
  }

  @Test
  void aGestureThatOnlyAControlTakesIsUndecided() {
    Device device = reading(CANVAS);
    Element help =
        device.readScreen().elements().stream()
            .filter(e -> e.text().equals("Help"))
            .findFirst()
            .orElseThrow();
    assertThatThrownBy(() -> device.perform(new Gesture.ModifiedClick("Shift", help)))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("declares no control");
  }

  @Test
  void underADialogTheLastReadingIsKeptInDoubt() {
    CanvasTextReader text = new CanvasTextReader(() -> screenshot);
    Screen dimmed =
        screen(
            element(0, Role.CANVAS, "", ALL, Trait.BLOCKED),
            element(1, Role.DIALOG, "", new Box(0, 140, 400, 100), Trait.PAINTED));
    assertThat(text.addedTo(dimmed).elements()).isEqualTo(dimmed.elements());
    text.addedTo(screen(CANVAS));
    assertThat(text.addedTo(dimmed).elements())
        .filteredOn(e -> e.role() == Role.TEXT)
        .allMatch(run -> run.isAGuess() && run.is(Trait.BLOCKED))
        .extracting(Element::text)
        .contains("Balance 108")
        .doesNotContain("not be saved");
  }

  @Test
  void aChartCostsNoScreenshot() {
    Screen page = screen(element(0, Role.CANVAS, "", new Box(0, 0, 400, 140)));
    CanvasTextReader text =
        new CanvasTextReader(
            () -> {
              throw new AssertionError("A screenshot was taken.");
            });
    assertThat(text.addedTo(page)).isSameAs(page);
  }

  @Test
  void noMethodOfADeviceFallsBackOnItsDefault() {
    assertThat(CanvasOcrDevice.class.getMethods())
        .filteredOn(method -> !Modifier.isStatic(method.getModifiers()))
        .extracting(Method::getDeclaringClass)
        .doesNotContain(Device.class);
  }

  private Device reading(Element... elements) {
    return new CanvasOcrDevice(new StoredScreenshotDevice(screenshot, screen(elements)));
  }

  private static Screen screen(Element... elements) {
    return new Screen("", ALL, Screen.Activity.IDLE, "", List.of(elements));
  }

  private static Element element(int index, Role role, String text, Box box, Trait... traits) {
    return new Element(
        "e" + index,
        index,
        -1,
        role,
        "",
        text,
        "",
        box,
        List.of(),
        Set.of(traits),
        1,
        16,
        index,
        "",
        HtmlAttributes.NONE);
  }

  private static Screenshot drawn() {
    try (InputStream png =
        requireNonNull(CanvasOcrDeviceTest.class.getResourceAsStream("drawn.png"))) {
      return new Screenshot(png.readAllBytes(), 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
