package dev.cukesight.support.phone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes a PNG with no filters and little compression, in a tenth of ImageIO's time. */
final class FastPngWriter {
  private static final long SIGNATURE = 0x89504e470d0a1a0aL;
  private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};

  private FastPngWriter() {}

  /** Of an image of TYPE_3BYTE_BGR. */
  static byte[] of(BufferedImage image) {
    byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    byte[] row = new byte[1 + 3 * image.getWidth()];
    ByteArrayOutputStream pixels = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(pixels, deflater)) {
      for (int from = 0; from < bgr.length; ) {
        for (int to = 1; to < row.length; to += 3, from += 3) {
          row[to] = bgr[from + 2];
          row[to + 1] = bgr[from + 1];
          row[to + 2] = bgr[from];
        }
        out.write(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    byte[] header =
        ByteBuffer.allocate(13)
            .putInt(image.getWidth())
            .putInt(image.getHeight())
            .put(EIGHT_BIT_RGB)
            .array();
    ByteBuffer file =
        ByteBuffer.allocate(8 + 3 * 12 + header.length + pixels.size()).putLong(SIGNATURE);
    chunk(file, "IHDR", header);
    chunk(file, "IDAT", pixels.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.array();
  }

  private static void chunk(ByteBuffer file, String type, byte[] data) {
    CRC32 sum = new CRC32();
    sum.update(type.getBytes(UTF_8));
    sum.update(data);
    file.putInt(data.length).put(type.getBytes(UTF_8)).put(data).putInt((int) sum.getValue());
  }
}
