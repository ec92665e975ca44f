package dev.cukesight.report;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Makes a PNG that was written for speed smaller, with the same pixels. A screen repeats its
 * letters, which deflate finds best in rows with no filter. ImageIO would filter every row, and
 * take several times as long.
 */
final class PngCompressor {
  private static final long SIGNATURE = 0x89504e470d0a1a0aL;
  private static final int IDAT = 0x49444154;
  private static final int WIDTH_AT = 16;
  private static final int HEIGHT_AT = 20;
  private static final int DEPTH_AT = 24;
  private static final int COLOUR_TYPE_AT = 25;
  private static final int INTERLACE_AT = 28;
  private static final int HEADER_END = 33;
  private static final int RGB = 2;
  private static final int RGBA = 6;
  private static final int WIDEST = 1 << 16;

  /** A chunk's length, type and checksum. */
  private static final int CHUNK_FRAME = 12;

  /** As zlib's header gives it, from 0 for the fastest to 3. */
  private static final int USUAL_LEVEL = 2;

  private static final int NONE = 0;
  private static final int SUB = 1;
  private static final int UP = 2;
  private static final int AVERAGE = 3;
  private static final int PAETH = 4;

  private PngCompressor() {}

  /** Empty if the file would be no smaller, or is no plain PNG in full colour. */
  static Optional<byte[]> smaller(byte[] png) {
    ByteBuffer file = ByteBuffer.wrap(png);
    if (!isPlain(file)) {
      return Optional.empty();
    }
    ByteArrayOutputStream rows = new ByteArrayOutputStream(png.length);
    int start = HEADER_END;
    while (isAChunkAt(file, start) && file.getInt(start + 4) != IDAT) {
      start += CHUNK_FRAME + file.getInt(start);
    }
    int end = start;
    while (isAChunkAt(file, end) && file.getInt(end + 4) == IDAT) {
      rows.write(png, end + 8, file.getInt(end));
      end += CHUNK_FRAME + file.getInt(end);
    }
    byte[] deflated = rows.toByteArray();
    if (deflated.length < 2 || (deflated[1] & 0xff) >> 6 >= USUAL_LEVEL) {
      return Optional.empty();
    }
    try {
      return Optional.of(withRows(png, start, end, deflatedAnew(file, deflated)))
          .filter(result -> result.length < png.length);
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }

  private static boolean isPlain(ByteBuffer file) {
    return file.limit() > HEADER_END
        && file.getLong(0) == SIGNATURE
        && file.getInt(WIDTH_AT) > 0
        && file.getInt(WIDTH_AT) <= WIDEST
        && file.get(DEPTH_AT) == Byte.SIZE
        && (file.get(COLOUR_TYPE_AT) == RGB || file.get(COLOUR_TYPE_AT) == RGBA)
        && file.get(INTERLACE_AT) == 0;
  }

  private static boolean isAChunkAt(ByteBuffer file, int at) {
    int room = file.limit() - at - CHUNK_FRAME;
    return room >= 0 && file.getInt(at) >= 0 && file.getInt(at) <= room;
  }

  private static byte[] deflatedAnew(ByteBuffer file, byte[] deflated) throws IOException {
    int pixel = file.get(COLOUR_TYPE_AT) == RGB ? 3 : 4;
    int length = pixel * file.getInt(WIDTH_AT);
    // Each row has a pixel of zeros at its left, as the filters assume.
    byte[] row = new byte[pixel + length];
    byte[] above = new byte[pixel + length];
    byte[] unchanged = new byte[length];
    ByteArrayOutputStream result = new ByteArrayOutputStream(deflated.length);
    try (var in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(deflated)));
        var out = new DeflaterOutputStream(result)) {
      for (int y = file.getInt(HEIGHT_AT); y > 0; y--) {
        int filter = in.readByte();
        in.readFully(row, pixel, length);
        unfilter(filter, row, above, pixel);
        if (Arrays.equals(row, above)) {
          out.write(UP);
          out.write(unchanged);
        } else {
          out.write(NONE);
          out.write(row, pixel, length);
          System.arraycopy(row, 0, above, 0, row.length);
        }
      }
    }
    return result.toByteArray();
  }

  private static void unfilter(int filter, byte[] row, byte[] above, int pixel) throws IOException {
    if (filter < NONE || filter > PAETH) {
      throw new IOException("There is no filter " + filter);
    }
    if (filter == UP) {
      // Chromium's only filter, and so in a loop of its own.
      for (int at = pixel; at < row.length; at++) {
        row[at] += above[at];
      }
    } else if (filter != NONE) {
      for (int at = pixel; at < row.length; at++) {
        row[at] +=
            (byte)
                predicted(
                    filter, row[at - pixel] & 0xff, above[at] & 0xff, above[at - pixel] & 0xff);
      }
    }
  }

  private static int predicted(int filter, int left, int up, int corner) {
    return switch (filter) {
      case SUB -> left;
      case AVERAGE -> (left + up) / 2;
      default -> {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        yield toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
      }
    };
  }

  /** The file with one chunk of rows in place of its bytes from start to end. */
  private static byte[] withRows(byte[] png, int start, int end, byte[] rows) {
    ByteBuffer file = ByteBuffer.allocate(start + CHUNK_FRAME + rows.length + png.length - end);
    file.put(png, 0, start).putInt(rows.length).putInt(IDAT).put(rows);
    CRC32 checksum = new CRC32();
    checksum.update(file.array(), start + 4, 4 + rows.length);
    return file.putInt((int) checksum.getValue()).put(png, end, png.length - end).array();
  }
}
