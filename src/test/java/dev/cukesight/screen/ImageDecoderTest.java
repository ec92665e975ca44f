package dev.cukesight.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageDecoderTest {
  @ParameterizedTest
  @CsvSource({"png, 5", "png, 6", "png, 10", "png, 13", "jpg, 5"})
  void givesThePixelsThatImageIoGives(String format, int imageType) throws IOException {
    BufferedImage noise = new BufferedImage(37, 11, imageType);
    noise.setRGB(0, 0, 37, 11, new Random(1).ints(37 * 11).toArray(), 0, 37);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(noise, format, file);

    BufferedImage theirs = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
    BufferedImage ours = ImageDecoder.decoded(file.toByteArray());

    assertThat(ours.getType()).isEqualTo(theirs.getType());
    assertThat(ours.getRGB(0, 0, 37, 11, null, 0, 37))
        .isEqualTo(theirs.getRGB(0, 0, 37, 11, null, 0, 37));
  }
}
