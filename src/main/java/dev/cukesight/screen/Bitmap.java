package dev.cukesight.screen;


import dev.cukesight.store.Digests;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A PNG file and its pixels. It starts as one of the two, and makes the other when first asked. */
final class Bitmap {
  private static final long PNG_SIGNATURE = 0x89504e470d0a1a0aL;
  private static final int WIDTH_AT = 16;
  private static final int HEIGHT_AT = 20;

  private final Supplier<BufferedImage> source;
  private byte @Nullable [] png;
  private @Nullable BufferedImage image;
  private @Nullable String digest;

  Bitmap(byte[] png) {
    this(() -> Decoder.decoded(png));
    this.png = png;
  }

  Bitmap(Supplier<BufferedImage> drawing) {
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
    return header().map(file -> file.getInt(WIDTH_AT)).orElseGet(() -> image().getWidth());
  }

  int height() {
    return header().map(file -> file.getInt(HEIGHT_AT)).orElseGet(() -> image().getHeight());
  }

  /** ARGB values. */
  int[] row(int x, int y, int length) {
    BufferedImage whole = image();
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

  private synchronized Optional<ByteBuffer> header() {
    return image != null || png == null
        ? Optional.empty()
        : Optional.of(ByteBuffer.wrap(png))
            .filter(file -> file.limit() >= HEIGHT_AT + 4 && file.getLong(0) == PNG_SIGNATURE);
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
