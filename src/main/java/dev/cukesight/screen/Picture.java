package dev.cukesight.screen;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screenshot. It is decoded once, when its pixels are first needed. Not for two threads. */
@API(status = INTERNAL)
public final class Picture {
  private static final Color OUTLINE = new Color(0xd6, 0x00, 0xd6);

  private final byte[] png;
  private final double pixelsPerPoint;
  private @Nullable BufferedImage decoded;

  /** Takes the bytes over: the caller leaves them unchanged. */
  public Picture(byte[] png, double pixelsPerPoint) {
    this.png = png;
    this.pixelsPerPoint = pixelsPerPoint;
  }

  public byte[] png() {
    return png.clone();
  }

  /** The SHA-256 of the file, in hexadecimal. */
  public String digest() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(png));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The RGB values under a box, a row at a time; none where it lies outside the picture. */
  public int[][] pixels(Box box) {
    BufferedImage image = image();
    Rectangle area = inPixels(box).intersection(new Rectangle(image.getWidth(), image.getHeight()));
    int[][] rows = new int[area.isEmpty() ? 0 : area.height][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = image.getRGB(area.x, area.y + row, area.width, 1, null, 0, area.width);
    }
    return rows;
  }

  public Picture outlined(List<Box> boxes) {
    return drawn(
        boxes,
        (pen, box) -> {
          pen.setColor(OUTLINE);
          pen.setStroke(new BasicStroke(2));
          pen.draw(inPixels(box.grown(4)));
        });
  }

  /** Each box outlined, with its place in the list, from 1, at its top left corner. */
  public Picture numbered(List<Box> boxes) {
    AtomicInteger number = new AtomicInteger();
    return drawn(
        boxes,
        (pen, box) -> {
          Rectangle area = inPixels(box);
          String digits = String.valueOf(number.incrementAndGet());
          int top = Math.max(0, area.y - Digits.HEIGHT);
          pen.setColor(OUTLINE);
          pen.draw(area);
          pen.fillRect(area.x, top, digits.length() * Digits.WIDTH + 2, Digits.HEIGHT);
          pen.setColor(Color.WHITE);
          Digits.draw(pen, digits, area.x + 2, top + 1);
        });
  }

  public Picture blackedOut(List<Box> boxes) {
    return drawn(
        boxes,
        (pen, box) -> {
          pen.setColor(Color.BLACK);
          pen.fill(inPixels(box.grown(1)));
        });
  }

  private Picture drawn(List<Box> boxes, java.util.function.BiConsumer<Graphics2D, Box> draw) {
    if (boxes.isEmpty()) {
      return this;
    }
    BufferedImage copy =
        new BufferedImage(image().getWidth(), image().getHeight(), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = copy.createGraphics();
    pen.drawImage(image(), 0, 0, null);
    boxes.forEach(box -> draw.accept(pen, box));
    pen.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(copy, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Picture(bytes.toByteArray(), pixelsPerPoint);
  }

  private Rectangle inPixels(Box box) {
    return new Rectangle(
        toPixels(box.x()), toPixels(box.y()), toPixels(box.width()), toPixels(box.height()));
  }

  private int toPixels(double points) {
    return (int) Math.round(points * pixelsPerPoint);
  }

  private BufferedImage image() {
    if (decoded == null) {
      try {
        decoded =
            requireNonNull(
                ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return decoded;
  }
}
