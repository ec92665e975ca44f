package dev.cukesight.device.appium;

import dev.cukesight.device.page.FrameDriver;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;

/** The frames of the tab in front. A session is in one frame at a time, and has to be led there. */
final class WebDriverFrames implements FrameDriver<WebDriverFrames.FramePath> {
  /** The iframes that lead from the top to a frame, by their elements' ids. */
  record FramePath(List<String> iframes) {}

  private static final FramePath TOP = new FramePath(List.of());

  private final BrowserCommandSender commands;
  private @Nullable FramePath current = TOP;
  private boolean shared;

  WebDriverFrames(BrowserCommandSender commands) {
    this.commands = commands;
  }

  @Override
  public PageScripts scripts() {
    return PageScripts.UNAIDED;
  }

  @Override
  public FramePath top() {
    return TOP;
  }

  @Override
  public String evaluate(FramePath frame, String function, List<?> arguments) {
    enter(frame);
    Object answer =
        commands.ask(
            driver ->
                driver.executeScript("return (%s)(arguments[0])".formatted(function), arguments));
    if (answer == null && !commands.answerAlert()) {
      throw new BrowserCommandSender.PageChangedException();
    }
    return String.valueOf(answer);
  }

  @Override
  public Optional<FramePath> contentOf(FramePath frame, String iframeId) {
    FramePath inner =
        new FramePath(Stream.concat(frame.iframes().stream(), Stream.of(iframeId)).toList());
    try {
      enter(inner);
      return Optional.of(inner);
    } catch (BrowserCommandSender.PageChangedException e) {
      return Optional.empty();
    }
  }

  @Override
  public boolean isAttached(FramePath frame) {
    return true;
  }

  @Override
  public boolean isStale(RuntimeException error) {
    return error instanceof BrowserCommandSender.PageChangedException;
  }

  /**
   * Touches count from the corner of the top frame, and a user's own steps expect to start there.
   */
  void switchToTop() {
    enter(TOP);
  }

  /** A user's own steps have the driver, and may take it into any frame from now on. */
  void share() {
    switchToTop();
    shared = true;
  }

  /** For a moment when the session may have been moved. */
  void doubt(boolean always) {
    if (always || shared) {
      current = null;
    }
  }

  private void enter(FramePath frame) {
    FramePath from = current;
    if (frame.equals(from)) {
      return;
    }
    current = null;
    boolean onTheWay =
        from != null && Collections.indexOfSubList(frame.iframes(), from.iframes()) == 0;
    if (!onTheWay) {
      commands.run(driver -> driver.switchTo().defaultContent());
    }
    frame.iframes().stream()
        .skip(from != null && onTheWay ? from.iframes().size() : 0)
        .forEach(this::descend);
    current = frame;
  }

  private void descend(String iframeId) {
    commands.run(
        driver -> {
          if (!(driver.executeScript(
                  "return %s?.element(arguments[0])".formatted(PageScripts.HANDLE), iframeId)
              instanceof WebElement iframe)) {
            throw new BrowserCommandSender.PageChangedException();
          }
          try {
            driver.switchTo().frame(iframe);
          } catch (WebDriverException e) {
            if (String.valueOf(e.getRawMessage()).contains("different origin")) {
              throw new StepUndecided(
                  "Could not read all of the page on %s.".formatted(commands.info().title()),
                  "it shows a frame from another site, which Safari's driver cannot enter",
                  "run this scenario on the web, or on an emulated phone.");
            }
            throw e;
          }
        });
  }
}
