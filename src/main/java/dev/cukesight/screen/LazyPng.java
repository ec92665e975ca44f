package dev.cukesight.screen;

import dev.cukesight.store.Digests;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A PNG file and its pixels. It starts as one of the two, and makes the other when first asked. */
final class LazyPng {
  private static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
  private static final int WIDTH_AT = 16;
  private static final int HEIGHT_AT = 20;

  private final Supplier<BufferedImage> source;
  private byte @Nullable [] png;
  private @Nullable BufferedImage image;
  private @Nullable String digest;

  LazyPng(byte[] png) {
    this(() -> ImageDecoder.decoded(png));
    this.png = png;
  }

  LazyPng(Supplier<BufferedImage> drawing) {
    source = drawing;
  }

  synchronized byte[] png() {
    png = png != null ? png : encoded(image());
    return png;
  }

  synchronized BufferedImage image() {
    image = image != null ? image : source.get();
    return image;
  }

  synchronized String digest() {
    digest = digest != null ? digest : Digests.of(png());
    return digest;
  }

  int width() {
    return size().width;
  }

  int height() {
    return size().height;
  }

  /** ARGB values. */
  int[][] rows(Rectangle area) {
    BufferedImage whole = image();
    int[][] rows = new int[area.height][];
    Arrays.setAll(rows, at -> row(whole, area.x, area.y + at, area.width));
    return rows;
  }

  private static int[] row(BufferedImage whole, int x, int y, int length) {
    if (whole.getType() != BufferedImage.TYPE_3BYTE_BGR) {
      return whole.getRGB(x, y, length, 1, null, 0, length);
    }
    // Screenshots are of this type, and getRGB asks a colour model about each pixel.
    byte[] bgr = ((DataBufferByte) whole.getRaster().getDataBuffer()).getData();
    int[] row = new int[length];
    for (int i = 0, at = 3 * (y * whole.getWidth() + x); i < length; i++, at += 3) {
      row[i] =
          0xff000000 | (bgr[at + 2] & 0xff) << 16 | (bgr[at + 1] & 0xff) << 8 | (bgr[at] & 0xff);
    }
    return row;
  }

  /** From the file's header, while it has not been decoded. */
  private synchronized Dimension size() {
    if (image == null && png != null && png.length >= HEIGHT_AT + Integer.BYTES) {
      ByteBuffer file = ByteBuffer.wrap(png);
      if (file.getLong(0) == PNG_SIGNATURE) {
        return new Dimension(file.getInt(WIDTH_AT), file.getInt(HEIGHT_AT));
      }
    }
    return new Dimension(image().getWidth(), image().getHeight());
  }

  private static byte[] encoded(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
