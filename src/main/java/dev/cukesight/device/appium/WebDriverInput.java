package dev.cukesight.device.appium;

import dev.cukesight.device.Polling;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.device.page.InputDriver;
import dev.cukesight.device.page.PageReader;
import dev.cukesight.device.page.PageScriptRunner;
import dev.cukesight.device.page.PageScriptRunner.ClickArea;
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
import java.util.function.UnaryOperator;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;

/** The keyboard, and a finger on a phone or the mouse elsewhere, by W3C actions. */
record WebDriverInput(
    BrowserCommandSender commands,
    BrowserDialect browser,
    WebDriverFrames frames,
    PageReader<?> reader,
    Duration timeout)
    implements InputDriver {
  private static final Duration BETWEEN_READS = Duration.ofMillis(20);

  /** Where a covered element is scrolled to, in turn, as a sticky bar may be what covers it. */
  private static final List<String> ALIGNMENTS = List.of("center", "end", "start");

  @Override
  public boolean isTouch() {
    return commands.info().isAPhone();
  }

  @Override
  public boolean click(Element element, Click click) {
    if (click == Click.RIGHT && !browser.hasRightButton()) {
      return click(element, Click.HOVER)
          && reader.scripts().run(Optional.of(element), "rightClick");
    }
    Optional<ScreenPoint> point = awaitActionable(element, click == Click.FORCED);
    boolean checked = click != Click.FORCED && click != Click.HOVER;
    if (point.isEmpty() || (checked && !reader.scripts().test(element, "refuseOtherTargets"))) {
      return false;
    }
    ScreenPoint at = point.get();
    Keys control = click == Click.WITH_CONTROL && isApple(element) ? Keys.META : Keys.CONTROL;
    perform(
        pointer ->
            switch (click) {
              case PLAIN, FORCED -> pointer.click(at, PointerInput.MouseButton.LEFT);
              case DOUBLE -> pointer.doubleTap(at);
              case RIGHT -> pointer.click(at, PointerInput.MouseButton.RIGHT);
              case HOVER -> pointer.moveTo(at, Duration.ZERO);
              case WITH_SHIFT -> pointer.clickHolding(at, Keys.SHIFT);
              case WITH_CONTROL -> pointer.clickHolding(at, control);
            });
    if (checked && !Polling.until(timeout, BETWEEN_READS, () -> wasPressed(element))) {
      reader.scripts().run(Optional.of(element), "finishClick");
      throw commands.couldNot(
          "tell where the tap went",
          "the page did not feel it",
          "look at the device for something of the browser's or the system's that lies over the page.");
    }
    return true;
  }

  @Override
  public void draw(TouchStroke stroke) {
    if (!isInView(stroke.from()) || !isInView(stroke.to())) {
      throw commands.couldNot(
          "make the move", "it starts or ends outside the screen", "scroll until both ends show.");
    }
    perform(pointer -> pointer.draw(stroke, browser.movesInAStroke()));
  }

  @Override
  public void doubleTap(ScreenPoint point) {
    perform(pointer -> pointer.doubleTap(point));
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

  /** The file's bytes go to the page, as a phone or a remote server has no such file. */
  @Override
  public boolean giveFile(Optional<Element> control, Path file) {
    try {
      String name = String.valueOf(file.getFileName());
      String type =
          Objects.toString(
              URLConnection.guessContentTypeFromName(name), "application/octet-stream");
      String content = Base64.getEncoder().encodeToString(Files.readAllBytes(file));
      return reader
          .scripts()
          .call(control, Boolean.class, "giveFile", name, type, content)
          .orElse(true);
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not read the file " + file + ".", e.toString(), "check its path.");
    }
  }

  @Override
  public boolean giveFileWhenAsked(Element control, Runnable tap, Path file) {
    PageScriptRunner<?> scripts = reader.scripts();
    scripts.run(Optional.of(control), "expectFileInput", true);
    try {
      tap.run();
      return Polling.until(timeout, BETWEEN_READS, () -> scripts.test(control, "hasFileInput"))
          && giveFile(Optional.of(control), file);
    } finally {
      scripts.run(Optional.of(control), "expectFileInput", false);
    }
  }

  /** Empty if the element has gone. However slow the device, each alignment gets its turn. */
  private Optional<ScreenPoint> awaitActionable(Element element, boolean forced) {
    Instant end = Instant.now().plus(timeout);
    Optional<ClickArea> last = clickArea(element, "");
    for (int misses = 0; last.isPresent(); misses++) {
      Polling.pause(BETWEEN_READS);
      Optional<ClickArea> now = clickArea(element, "");
      if (now.isEmpty()) {
        break;
      }
      ScreenPoint point = ScreenPoint.middleOf(now.get().box());
      boolean still = now.get().box().equals(last.get().box());
      boolean shown = now.get().box().area() > 0 && isInView(point);
      if (still && shown && (forced || now.get().clear())) {
        return Optional.of(point);
      }
      if (misses >= ALIGNMENTS.size() && Instant.now().isAfter(end)) {
        throw InputDriver.notActionable(still && shown);
      }
      last = still ? clickArea(element, ALIGNMENTS.get(misses % ALIGNMENTS.size())) : now;
    }
    return Optional.empty();
  }

  private Optional<ClickArea> clickArea(Element element, String alignment) {
    Optional<ClickArea> inFrame = reader.scripts().call(element, ClickArea.class, "aim", alignment);
    return inFrame.flatMap(area -> reader.scripts().revealedInTopFrame(element, area));
  }

  private boolean isApple(Element element) {
    return reader.scripts().test(element, "isApple");
  }

  private boolean wasPressed(Element element) {
    return reader.scripts().unlessStale(() -> !reader.scripts().test(element, "awaitsThePress"));
  }

  private void perform(UnaryOperator<PointerActionBuilder> moves) {
    frames.switchToTop();
    PointerInput.Kind kind = isTouch() ? PointerInput.Kind.TOUCH : PointerInput.Kind.MOUSE;
    PointerActionBuilder pointer = moves.apply(browser.pointer(kind));
    commands.input("", driver -> driver.perform(pointer.actions()));
  }

  private boolean isInView(ScreenPoint point) {
    Box view = reader.viewport();
    return point.x() >= view.x()
        && point.x() <= view.right()
        && point.y() >= view.y()
        && point.y() <= view.bottom();
  }
}
