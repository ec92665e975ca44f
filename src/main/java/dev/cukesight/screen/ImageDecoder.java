package dev.cukesight.screen;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes a picture's file, as ImageIO.read does. */
final class ImageDecoder {
  private ImageDecoder() {}

  static BufferedImage decoded(byte[] file) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      try {
        reader.setInput(in, true, true);
        return isAPlainPng(reader) ? inItsOwnOrder(reader) : reader.read(0);
      } finally {
        reader.dispose();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isAPlainPng(ImageReader reader) throws IOException {
    return reader.getFormatName().equalsIgnoreCase("png")
        && reader.getImageTypes(0).next().getBufferedImageType() == BufferedImage.TYPE_3BYTE_BGR;
  }

  /** The reader copies whole rows only into RGB order. Into BGR, each pixel costs it two calls. */
  private static BufferedImage inItsOwnOrder(ImageReader reader) throws IOException {
    ImageReadParam rgbOrder = reader.getDefaultReadParam();
    rgbOrder.setDestination(
        reader.getRawImageType(0).createBufferedImage(reader.getWidth(0), reader.getHeight(0)));
    BufferedImage read = reader.read(0, rgbOrder);
    BufferedImage image =
        new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
    byte[] rgb = bytesOf(read);
    byte[] bgr = bytesOf(image);
    for (int at = 0; at < bgr.length; at += 3) {
      bgr[at] = rgb[at + 2];
      bgr[at + 1] = rgb[at + 1];
      bgr[at + 2] = rgb[at];
    }
    return image;
  }

  private static byte[] bytesOf(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }
}
