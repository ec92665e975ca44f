package dev.cukesight.speed;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** One Gherkin line, as an engineer writes it in Playwright. */
interface Step {
  void run(Page page);

  /** A locator that does not have its page yet. */
  interface Target extends Function<Page, Locator> {
    default Target inside(String selector) {
      return page -> apply(page).locator(selector);
    }
  }

  static Target css(String selector) {
    return page -> page.locator(selector);
  }

  static Target role(AriaRole role, String name) {
    return page -> page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  static Target button(String name) {
    return role(AriaRole.BUTTON, name);
  }

  static Target link(String name) {
    return role(AriaRole.LINK, name);
  }

  static Target text(String text) {
    return page -> page.getByText(text).filter(new Locator.FilterOptions().setVisible(true));
  }

  static Target having(String selector, String text) {
    return page -> page.locator(selector, new Page.LocatorOptions().setHasText(text));
  }

  static Step open(String path) {
    return page -> page.navigate(path);
  }

  static Step click(Target target) {
    return page -> target.apply(page).click();
  }

  static Step follow(Target target) {
    return loading(click(target));
  }

  /**
   * Waits for the page that the step loads. Its controls do nothing until its scripts have run, and
   * a screenshot that a navigation interrupts never returns.
   */
  static Step loading(Step step) {
    return page -> {
      AtomicBoolean loaded = new AtomicBoolean();
      Consumer<Page> listener = unused -> loaded.set(true);
      page.onLoad(listener);
      step.run(page);
      page.waitForCondition(loaded::get);
      page.offLoad(listener);
    };
  }

  static Step pause(int millis) {
    return page -> page.waitForTimeout(millis);
  }

  static Step press(String key) {
    return page -> page.keyboard().press(key);
  }

  static Step fill(Target target, String text) {
    return page -> target.apply(page).fill(text);
  }

  static Step tick(Target target) {
    return page -> target.apply(page).check();
  }

  static Step upload(String file) {
    return page -> page.locator("input[type=file]").setInputFiles(Path.of(file));
  }

  static Step see(String text) {
    return see(text(text));
  }

  static Step see(Target target) {
    return page -> assertThat(target.apply(page).first()).isVisible();
  }

  static Step notSee(String text) {
    return page -> assertThat(text(text).apply(page)).hasCount(0);
  }

  static Step contains(Target target, String text) {
    return page -> assertThat(target.apply(page)).containsText(text);
  }

  static Step inOrder(Target target, String... texts) {
    return page -> assertThat(target.apply(page)).containsText(texts);
  }

  default Step then(Step next) {
    return page -> {
      run(page);
      next.run(page);
    };
  }
}
