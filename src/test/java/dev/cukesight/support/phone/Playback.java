package dev.cukesight.support.phone;

import dev.cukesight.screen.Box;
import dev.cukesight.settings.Platform;
import java.awt.Color;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Plays captured screens in turn. A tap moves on to the next, and the last one stays. */
public final class Playback implements Handset {
  private final Platform platform;
  private final double pixelsPerPoint;
  private final List<Capture> captures;
  private int shown;

  /** Without a screenshot, one is painted from the source's texts. */
  public record Capture(String source, Optional<Path> screenshot) {
    /** With the picture of the same name, where there is one. */
    public static Capture of(Path xml) throws IOException {
      Path png = Path.of(xml.toString().replaceFirst("xml$", "png"));
      return new Capture(Files.readString(xml), Optional.of(png).filter(Files::exists));
    }
  }

  public Playback(Platform platform, double pixelsPerPoint, Capture... captures) {
    this.platform = platform;
    this.pixelsPerPoint = pixelsPerPoint;
    this.captures = List.of(captures);
  }

  @Override
  public Platform platform() {
    return platform;
  }

  @Override
  public double pixelsPerPoint() {
    return pixelsPerPoint;
  }

  @Override
  public Box window() {
    return Box.around(
        Stream.concat(
                Stream.of(new Box(0, 0, 0, 0)),
                select("/hierarchy | /hierarchy/* | //XCUIElementTypeApplication").map(this::boxOf))
            .toList());
  }

  @Override
  public String source() {
    return captures.get(shown).source();
  }

  @Override
  public byte[] screenshot() {
    Optional<Path> file = captures.get(shown).screenshot();
    try {
      return file.isPresent() ? Files.readAllBytes(file.get()) : painted();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void touch(Touch touch) {
    if (touch.from().equals(touch.to())) {
      shown = Math.min(shown + 1, captures.size() - 1);
    }
  }

  @Override
  public void type(String text) {}

  @Override
  public void press(String key) {}

  @Override
  public void set(Box control, String value) {}

  @Override
  public void stop() {
    shown = 0;
  }

  private byte[] painted() {
    Box display = window();
    return new Painter(
            display,
            pixelsPerPoint,
            select("//*[not(@visible='false' or @displayed='false')]")
                .filter(element -> !textOf(element).isBlank())
                .map(
                    element ->
                        new Painter.Mark(
                            boxOf(element), display, Color.BLACK, textOf(element), false))
                .toList())
        .png();
  }

  private static String textOf(Element element) {
    String tag = element.getTagName();
    String text =
        element.getAttribute(
            tag.matches(".*(StaticText|Field)")
                ? "value"
                : tag.equals("XCUIElementTypeButton") && !element.hasChildNodes()
                    ? "label"
                    : "text");
    return element.getAttribute("password").equals("true") ? "•".repeat(text.length()) : text;
  }

  private Stream<Element> select(String path) {
    return Elements.select(Elements.parse(source()), path).stream();
  }

  private Box boxOf(Element element) {
    return Driver.scaled(
        Elements.placeOf(element), platform == Platform.ANDROID ? 1 / pixelsPerPoint : 1);
  }
}
