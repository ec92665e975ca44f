package dev.cukesight.device.appium;

import static dev.cukesight.device.appium.AppiumErrorTranslator.replacing;

import dev.cukesight.device.appium.BrowserCommandSender.PageChangedException;
import dev.cukesight.device.page.FrameDriver;
import dev.cukesight.device.page.PageScripts;
import dev.cukesight.evidence.StepUndecided;
import io.appium.java_client.AppiumDriver;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;

/** The frames of the tab in front. A session is in one frame at a time, and has to switch there. */
final class WebDriverFrames implements FrameDriver<WebDriverFrames.FramePath> {
  /** The ids of the iframes that lead from the top to a frame. */
  record FramePath(List<String> iframes) {}

  private static final FramePath TOP = new FramePath(List.of());

  private final BrowserCommandSender commands;
  private final BrowserDialect browser;
  private @Nullable FramePath current = TOP;
  private boolean shared;

  WebDriverFrames(BrowserCommandSender commands, BrowserDialect browser) {
    this.browser = browser;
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
    switchTo(frame);
    Object answer = browser.evaluate(function, arguments);
    if (answer == null && !commands.answerAlert()) {
      throw new PageChangedException();
    }
    return String.valueOf(answer);
  }

  @Override
  public Optional<FramePath> contentOf(FramePath frame, String iframeId) {
    FramePath inner =
        new FramePath(Stream.concat(frame.iframes().stream(), Stream.of(iframeId)).toList());
    try {
      switchTo(inner);
      return Optional.of(inner);
    } catch (PageChangedException e) {
      return Optional.empty();
    }
  }

  @Override
  public boolean isStale(RuntimeException error) {
    return error instanceof PageChangedException;
  }

  @Override
  public PendingRequests pendingRequests() {
    return browser.pendingRequests();
  }

  @Override
  public void forgetRequests() {
    browser.forgetRequests();
  }

  /** Touches count from the top frame's corner, and a user's own steps expect to start there. */
  void switchToTop() {
    switchTo(TOP);
  }

  /** Notes that a user's own steps have the driver, and may switch it to any frame from now on. */
  void share() {
    switchToTop();
    shared = true;
  }

  void forgetFrame() {
    current = null;
  }

  void forgetFrameIfShared() {
    current = shared ? null : current;
  }

  private void switchTo(FramePath frame) {
    FramePath from = current;
    if (frame.equals(from)) {
      return;
    }
    current = null;
    if (from == null || Collections.indexOfSubList(frame.iframes(), from.iframes()) != 0) {
      commands.run(driver -> driver.switchTo().defaultContent());
      from = TOP;
    }
    for (String iframeId : frame.iframes().subList(from.iframes().size(), frame.iframes().size())) {
      commands.ask(
          replacing("different origin", this::foreignFrame, driver -> enter(driver, iframeId)));
    }
    current = frame;
  }

  private static WebDriver enter(AppiumDriver driver, String iframeId) {
    String script = "return %s?.element(arguments[0])".formatted(PageScripts.HANDLE);
    if (driver.executeScript(script, iframeId) instanceof WebElement iframe) {
      return driver.switchTo().frame(iframe);
    }
    throw new PageChangedException();
  }

  private StepUndecided foreignFrame() {
    return commands.couldNot(
        "read all of the page",
        "it shows a frame from another site, which Safari's driver cannot enter",
        "run this scenario on the web, or on an emulated phone.");
  }
}
