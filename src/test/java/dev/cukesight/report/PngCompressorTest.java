package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.screen.Screenshot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PngCompressorTest {
  @Property(tries = 60, seed = "22")
  void everyPixelStaysWhateverTheFilters(
      @ForAll long seed, @ForAll @IntRange(min = 20, max = 60) int width, @ForAll boolean alpha)
      throws IOException {
    byte[] png = uncompressed(new Random(seed), width, alpha);

    assertThat(pixelsOf(PngCompressor.smaller(png).orElseThrow())).isEqualTo(pixelsOf(png));
  }

  @Property(tries = 200, seed = "22")
  void aDamagedFileThrowsNothingAndGetsNoLarger(
      @ForAll @IntRange(max = 80) int at,
      @ForAll byte value,
      @ForAll @IntRange(max = 3000) int length)
      throws IOException {
    byte[] png = uncompressed(new Random(1), 8, false);
    png[at] = value;
    byte[] damaged = Arrays.copyOf(png, Math.min(length, png.length));

    assertThat(PngCompressor.smaller(damaged).orElse(damaged))
        .hasSizeLessThanOrEqualTo(damaged.length);
  }

  @Test
  void theReportsHoldTheSmallerFile(@TempDir Path folder) throws IOException {
    byte[] png = uncompressed(new Random(1), 400, false);
    new ScriptedCucumberRun()
        .showing(text -> List.of(new Attachment.Image("", new Screenshot(png, 1), List.of())))
        .feature("tea.feature", "Feature: Tea\n Scenario: One\n  Given the kettle\n")
        .finished()
        .into(folder);

    byte[] stored = Files.readAllBytes(folder.resolve("images").toFile().listFiles()[0].toPath());
    assertThat(stored).hasSizeLessThan(png.length / 2);
    assertThat(pixelsOf(stored)).isEqualTo(pixelsOf(png));
    assertThat(PngCompressor.smaller(stored)).isEmpty();
  }

  private static int[] pixelsOf(byte[] png) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Rows of noise under any filter, each followed by repeats of itself, in two chunks. */
  private static byte[] uncompressed(Random random, int width, boolean alpha) throws IOException {
    int height = 60;
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(rows, new Deflater(Deflater.NO_COMPRESSION))) {
      for (int y = 0; y < height; y++) {
        byte[] row = new byte[1 + width * (alpha ? 4 : 3)];
        if (y % 3 == 0) {
          random.nextBytes(row);
        }
        row[0] = (byte) (y % 3 == 0 ? random.nextInt(5) : 2);
        out.write(row);
      }
    }
    byte[] data = rows.toByteArray();
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    header.put((byte) 8).put((byte) (alpha ? 6 : 2));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
    png.write(chunk("IHDR", header.array()));
    png.write(chunk("sRGB", new byte[1]));
    png.write(chunk("IDAT", Arrays.copyOf(data, 100)));
    png.write(chunk("IDAT", Arrays.copyOfRange(data, 100, data.length)));
    png.write(chunk("IEND", new byte[0]));
    return png.toByteArray();
  }

  private static byte[] chunk(String type, byte[] body) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + body.length);
    chunk.putInt(body.length).put(type.getBytes(US_ASCII)).put(body);
    CRC32 checksum = new CRC32();
    checksum.update(chunk.array(), 4, 4 + body.length);
    return chunk.putInt((int) checksum.getValue()).array();
  }
}
