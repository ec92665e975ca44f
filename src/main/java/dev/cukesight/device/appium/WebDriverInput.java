package dev.cukesight.device.appium;

import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.page.ClickArea;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import java.io.IOException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.openqa.selenium.interactions.PointerInput;

/** The keyboard, and a finger on a phone or the mouse elsewhere, by W3C actions. */
record WebDriverInput(
    BrowserCommandSender commands,
    BrowserDialect browser,
    WebDriverFrames frames,
    PageReader<?> reader,
    Duration timeout)
    implements InputDriver {
  private static final Duration GLANCE = Duration.ofMillis(20);

  /** Where a covered element is scrolled to, in turn, as a sticky bar may be what covers it. */
  private static final List<String> ALIGNMENTS = List.of("center", "end", "start");

  @Override
  public boolean isTouch() {
    return commands.info().isAPhone();
  }

  @Override
  public boolean click(Element element, Click click) {
    Optional<ScreenPoint> spot = awaitRest(element, click == Click.FORCED);
    boolean checked = click != Click.FORCED && click != Click.HOVER;
    if (spot.isEmpty() || (checked && !reader.holds(element, "insist"))) {
      return false;
    }
    ScreenPoint at = spot.get();
    perform(
        pointer ->
            switch (click) {
              case PLAIN, FORCED -> pointer.click(at, PointerInput.MouseButton.LEFT);
              case DOUBLE -> pointer.tapTwice(at);
              case RIGHT -> pointer.click(at, PointerInput.MouseButton.RIGHT);
              case HOVER -> pointer.moveTo(at, Duration.ZERO);
              case WITH_CONTROL, WITH_SHIFT ->
                  throw new StepUndecided(
                      "Could not click with a key held down.",
                      "the device has no such click",
                      "select the things by their checkboxes.");
            });
    if (checked && !soon(() -> wasPressed(element))) {
      reader.run(Optional.of(element), "landing");
      throw new StepUndecided(
          "Could not tell where the tap went on %s.".formatted(commands.info().title()),
          "the page did not feel it",
          "look at the device for something of the browser's or the system's that lies over the page.");
    }
    return true;
  }

  @Override
  public void draw(TouchStroke stroke) {
    Box viewport = reader.viewport();
    if (!Stream.of(stroke.from(), stroke.to()).allMatch(spot -> holds(viewport, spot))) {
      throw new StepUndecided(
          "Could not make the move on %s.".formatted(commands.info().title()),
          "it starts or ends outside the screen",
          "scroll until both ends show.");
    }
    perform(pointer -> pointer.draw(stroke, browser.movesInAStroke()));
  }

  @Override
  public void doubleTap(ScreenPoint spot) {
    perform(pointer -> pointer.tapTwice(spot));
  }

  @Override
  public void press(String key) {
    browser.press(key);
  }

  @Override
  public void type(String text) {
    if (!text.isEmpty()) {
      browser.type(text);
    }
  }

  /** The file's bytes go to the page, as a phone or a far server has no such file. */
  @Override
  public boolean giveFile(Optional<Element> control, Path file) {
    try {
      String name = String.valueOf(file.getFileName());
      String type =
          Objects.requireNonNullElse(
              URLConnection.guessContentTypeFromName(name), "application/octet-stream");
      return reader
          .call(
              control,
              Boolean.class,
              "giveFile",
              name,
              type,
              Base64.getEncoder().encodeToString(Files.readAllBytes(file)))
          .orElse(true);
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not read the file " + file + ".", e.toString(), "check its path.");
    }
  }

  @Override
  public boolean giveFileWhenAsked(Element control, Runnable tap, Path file) {
    reader.run(Optional.of(control), "expectFileInput", true);
    try {
      tap.run();
      return soon(
              () ->
                  reader
                      .call(control, String.class, "stateOfFileInput")
                      .equals(Optional.of("READY")))
          && giveFile(Optional.of(control), file);
    } finally {
      reader.run(Optional.of(control), "expectFileInput", false);
    }
  }

  /** Empty if the element has gone. However slow the device, each alignment gets its turn. */
  private Optional<ScreenPoint> awaitRest(Element element, boolean forced) {
    Instant end = Instant.now().plus(timeout);
    Optional<ClickArea> last = aim(element, "");
    for (int misses = 0; last.isPresent(); misses++) {
      BrowserCommandSender.pause(GLANCE);
      Optional<ClickArea> now = aim(element, "");
      if (now.isEmpty()) {
        break;
      }
      ScreenPoint spot = ScreenPoint.middleOf(now.get().box());
      boolean still = now.get().box().equals(last.get().box());
      boolean shown = now.get().box().area() > 0 && holds(reader.viewport(), spot);
      if (still && shown && (forced || now.get().clear())) {
        return Optional.of(spot);
      }
      if (misses >= ALIGNMENTS.size() && Instant.now().isAfter(end)) {
        throw InputDriver.notActionable(still && shown);
      }
      last = still ? aim(element, ALIGNMENTS.get(misses % ALIGNMENTS.size())) : now;
    }
    return Optional.empty();
  }

  private Optional<ClickArea> aim(Element element, String alignment) {
    return reader
        .call(element, ClickArea.class, "aim", alignment)
        .flatMap(inner -> reader.fromTheTop(element, inner));
  }

  private boolean wasPressed(Element element) {
    try {
      return !reader.holds(element, "awaitsThePress");
    } catch (BrowserCommandSender.PageChangedException ledElsewhere) {
      return true;
    }
  }

  private void perform(UnaryOperator<PointerActionBuilder> moves) {
    frames.switchToTop();
    PointerActionBuilder pointer =
        moves.apply(browser.pointer(isTouch() ? PointerInput.Kind.TOUCH : PointerInput.Kind.MOUSE));
    commands.input("", driver -> driver.perform(pointer.actions()));
  }

  private boolean soon(BooleanSupplier condition) {
    Instant end = Instant.now().plus(timeout);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(end)) {
        return condition.getAsBoolean();
      }
      BrowserCommandSender.pause(GLANCE);
    }
    return true;
  }

  private static boolean holds(Box area, ScreenPoint spot) {
    return spot.x() >= area.x()
        && spot.x() <= area.right()
        && spot.y() >= area.y()
        && spot.y() <= area.bottom();
  }
}
