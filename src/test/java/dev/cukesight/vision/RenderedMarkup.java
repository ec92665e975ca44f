package dev.cukesight.vision;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.Digests;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A screenshot of some markup in a real browser, with the box of each element that has an id. */
record RenderedMarkup(Screenshot picture, Map<String, Box> boxes) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Path CAPTURES = Path.of("src/test/resources/vision/captures");

  /**
   * As it was captured, so that no browser starts. {@code -Dcapture=true} captures what is missing.
   */
  static RenderedMarkup captured(String body, int width, int height, double pixelsPerPoint) {
    String name =
        Digests.of(List.of(body, List.of(width, height, pixelsPerPoint).toString()))
            .substring(0, 12);
    Path png = CAPTURES.resolve(name + ".png");
    Path boxes = CAPTURES.resolve(name + ".json");
    try {
      if (Boolean.getBoolean("capture") && !Files.exists(png)) {
        RenderedMarkup live = of(body, width, height, pixelsPerPoint);
        Files.write(png, live.picture().png());
        JSON.writeValue(boxes.toFile(), live.boxes());
      }
      assertThat(png).as("the capture of this markup; make it with -Dcapture=true").exists();
      return new RenderedMarkup(
          new Screenshot(Files.readAllBytes(png), pixelsPerPoint),
          JSON.readValue(boxes.toFile(), new TypeReference<>() {}));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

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
