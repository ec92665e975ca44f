package dev.cukesight.vision;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.util.LinkedHashMap;
import java.util.Map;

/** A screenshot of some markup in a real browser, with the box of each element that has an id. */
record RenderedMarkup(Screenshot picture, Map<String, Box> boxes) {
  static RenderedMarkup of(String body, int width, int height, double pixelsPerPoint) {
    Settings settings = new Rig().settings();
    try (Device device =
            Rig.BROWSERS.open(
                new DeviceInfo("web", "", false),
                BrowserProfile.DESKTOP,
                settings.locality(),
                settings.network(),
                "");
        BrowserContext context =
            device
                .driver(Page.class)
                .orElseThrow()
                .context()
                .browser()
                .newContext(
                    new Browser.NewContextOptions()
                        .setViewportSize(width, height)
                        .setDeviceScaleFactor(pixelsPerPoint))) {
      Page page = context.newPage();
      page.setContent(
          "<!doctype html><meta charset=utf-8><body style='margin:0;font:16px Liberation Sans,Arial,sans-serif'>"
              + body);
      Map<String, Box> boxes = new LinkedHashMap<>();
      String lines =
          (String)
              page.evaluate(
                  "[...document.querySelectorAll('body [id]')].map(e => { const b = e.getBoundingClientRect(); return [e.id, b.x, b.y, b.width, b.height].join('|') }).join('\\n')");
      lines
          .lines()
          .map(line -> line.split("\\|", -1))
          .forEach(
              cells ->
                  boxes.put(
                      cells[0],
                      new Box(
                          Double.parseDouble(cells[1]),
                          Double.parseDouble(cells[2]),
                          Double.parseDouble(cells[3]),
                          Double.parseDouble(cells[4]))));
      return new RenderedMarkup(new Screenshot(page.screenshot(), pixelsPerPoint), boxes);
    }
  }

  Box box(String id) {
    return requireNonNull(boxes.get(id), id);
  }

  Screenshot crop(String id) {
    return picture.part(box(id), 1, Integer.MAX_VALUE);
  }
}
