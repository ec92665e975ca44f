package dev.cukesight.eval;

import dev.cukesight.device.ScreenshotSizeLimit;
import dev.cukesight.device.StoredScreenshotDevice;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.report.StoredElementTree;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Opens a golden set's picture, with its stored screen if it has one, as a device. */
final class GoldenImageLoader {

  private GoldenImageLoader() {}

  /**
   * The file of the claim's image. Called early, so that a wrong path shows before any paid call.
   */
  static Path require(Path folder, GoldenClaim claim) {
    if (claim.image().isEmpty()) {
      throw new StepUndecided(
          "Line %d has a page and no image.".formatted(claim.line()),
          "no base URL is set",
          "set cukesight.base-url.");
    }
    try {
      Path file = folder.resolve(claim.image().replace('\\', '/'));
      if (Files.isRegularFile(file)) {
        return file;
      }
    } catch (InvalidPathException noPath) {
      // Reported below as a missing file.
    }
    throw unreadable(claim, "there is no such file in " + folder);
  }

  static StoredScreenshotDevice open(Path folder, GoldenClaim claim) {
    Path file = require(folder, claim);
    try (ImageInputStream bytes = ImageIO.createImageInputStream(file.toFile())) {
      ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
      reader.setInput(bytes);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if ((long) width * height > ScreenshotSizeLimit.MOST_PIXELS) {
        throw unreadable(claim, "it has more than the limit of 40 million pixels");
      }
      Screen noTree =
          new Screen("", new Box(0, 0, width, height), Screen.Activity.IDLE, "", List.of());
      Screen screen = screenBeside(file, claim).orElse(noTree);
      Screenshot screenshot =
          new Screenshot(Files.readAllBytes(file), width / screen.viewport().width());
      screenshot.pixels(screenshot.box());
      return new StoredScreenshotDevice(screenshot, screen);
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(claim, "it is not a whole PNG file");
    }
  }

  private static Optional<Screen> screenBeside(Path image, GoldenClaim claim) {
    try {
      return StoredElementTree.readBeside(image);
    } catch (IOException e) {
      throw unreadable(claim, "of the .screen.json beside it, " + e.getMessage());
    }
  }

  private static StepUndecided unreadable(GoldenClaim claim, String why) {
    return new StepUndecided(
        "Could not open the image %s of line %d."
            .formatted(Words.quote(claim.image()), claim.line()),
        why,
        "correct the line, or restore the file.");
  }
}
