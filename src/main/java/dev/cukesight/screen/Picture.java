package dev.cukesight.screen;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.Digests;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screenshot. It is decoded once, when its pixels are first needed. */
@API(status = INTERNAL)
public final class Picture {
  private static final Color OUTLINE = new Color(0xd6, 0x00, 0xd6);

  private final byte[] png;
  private final double pixelsPerPoint;
  private final List<Box> hidden;
  private final @Nullable Picture original;
  private volatile @Nullable BufferedImage decoded;
  private volatile @Nullable Picture reduced;

  /** Takes the bytes over: the caller leaves them unchanged. */
  public Picture(byte[] png, double pixelsPerPoint) {
    this(png, pixelsPerPoint, List.of(), null);
  }

  private Picture(byte[] png, double pixelsPerPoint, List<Box> hidden, @Nullable Picture original) {
    this.original = original;
    this.png = png;
    this.pixelsPerPoint = pixelsPerPoint;
    this.hidden = hidden;
  }

  /**
   * A screenshot that is so many points wide. Heights tell nothing of the scale, as a window is
   * often shorter than its screen.
   */
  public static Picture ofWidth(byte[] png, double points) {
    Picture unscaled = new Picture(png, 1);
    Picture picture = new Picture(png, unscaled.box().width() / points);
    picture.decoded = unscaled.decoded;
    return picture;
  }

  /** A black square. */
  public static Picture blank(int side) {
    return new Picture(encoded(new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR)), 1);
  }

  public double pixelsPerPoint() {
    return pixelsPerPoint;
  }

  /** With one pixel to a point at most, which keeps a phone's pictures small. */
  public Picture reduced() {
    if (pixelsPerPoint <= 1) {
      return this;
    }
    Picture small = reduced;
    if (small == null) {
      small = new Picture(part(box(), 1 / pixelsPerPoint, Integer.MAX_VALUE).png, 1, hidden, this);
      reduced = small;
    }
    return small;
  }

  /** As it was before it was reduced. */
  public Picture sharpest() {
    return original == null ? this : original;
  }

  public byte[] png() {
    return png.clone();
  }

  /** All of it, in points. */
  public Box box() {
    return new Box(0, 0, image().getWidth() / pixelsPerPoint, image().getHeight() / pixelsPerPoint);
  }

  /** The SHA-256 of the file, in hexadecimal. */
  public String digest() {
    return Digests.of(png);
  }

  /**
   * Equal for two pictures whose every pixel is the same, but for the width of what is blacked out:
   * "9:41" and "10:02" make bars of different lengths.
   */
  public String fingerprint() {
    BufferedImage whole =
        hidden.isEmpty()
            ? image()
            : painted(
                hidden,
                (pen, box) -> {
                  pen.setColor(new Color(groundBeside(box)));
                  pen.fill(inPixels(box.grown(1)));
                });
    int width = whole.getWidth();
    ByteBuffer bytes = ByteBuffer.allocate(4 * (1 + hidden.size() + width * whole.getHeight()));
    bytes.putInt(width);
    hidden.forEach(box -> bytes.putInt(toPixels(box.y())));
    bytes.asIntBuffer().put(whole.getRGB(0, 0, width, whole.getHeight(), null, 0, width));
    return Digests.of(bytes.array());
  }

  /** Whether a box has been blacked out. */
  public boolean hides(Box box) {
    return hidden.stream().anyMatch(bar -> box.shareIn(bar) > .9);
  }

  /** The RGB values under a box, a row at a time; none where it lies outside the picture. */
  public int[][] pixels(Box box) {
    Rectangle area = inside(box);
    int[][] rows = new int[area.isEmpty() ? 0 : area.height][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = image().getRGB(area.x, area.y + row, area.width, 1, null, 0, area.width);
    }
    return rows;
  }

  /**
   * A part of it, which must have an area.
   *
   * @param zoom how much to enlarge it, if the longest side allows
   * @param longestSide in pixels
   */
  public Picture part(Box box, double zoom, int longestSide) {
    Rectangle area = inside(box);
    double scale = Math.min(zoom, (double) longestSide / Math.max(area.width, area.height));
    if (scale == 1 && area.width == image().getWidth() && area.height == image().getHeight()) {
      return this;
    }
    BufferedImage part = image().getSubimage(area.x, area.y, area.width, area.height);
    int width = Math.max(1, (int) Math.round(area.width * scale));
    int height = Math.max(1, (int) Math.round(area.height * scale));
    // In halves, as one large step would pass over thin strokes.
    do {
      part =
          resized(
              part, Math.max(width, part.getWidth() / 2), Math.max(height, part.getHeight() / 2));
    } while (part.getWidth() != width || part.getHeight() != height);
    return new Picture(encoded(part), pixelsPerPoint * scale);
  }

  public Picture outlined(List<Box> boxes) {
    return drawn(
        boxes,
        hidden,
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
        hidden,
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
        Stream.concat(hidden.stream(), boxes.stream()).distinct().toList(),
        (pen, box) -> {
          pen.setColor(Color.BLACK);
          pen.fill(inPixels(box.grown(1)));
        });
  }

  private Picture drawn(List<Box> boxes, List<Box> nowHidden, BiConsumer<Graphics2D, Box> draw) {
    return boxes.isEmpty()
        ? this
        : new Picture(encoded(painted(boxes, draw)), pixelsPerPoint, nowHidden, null);
  }

  private BufferedImage painted(List<Box> boxes, BiConsumer<Graphics2D, Box> draw) {
    BufferedImage copy = resized(image(), image().getWidth(), image().getHeight());
    Graphics2D pen = copy.createGraphics();
    boxes.forEach(box -> draw.accept(pen, box));
    pen.dispose();
    return copy;
  }

  /** The middle colour of a strip just outside a box's sides. */
  private int groundBeside(Box box) {
    int[] beside =
        Stream.of(box.x() - 3, box.right() + 2)
            .flatMap(x -> Stream.of(pixels(new Box(x, box.y(), 1, box.height()))))
            .flatMapToInt(IntStream::of)
            .sorted()
            .toArray();
    return beside.length == 0 ? 0 : beside[beside.length / 2];
  }

  private static BufferedImage resized(BufferedImage image, int width, int height) {
    BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = copy.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(image, 0, 0, width, height, null);
    pen.dispose();
    return copy;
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

  private Rectangle inside(Box box) {
    return inPixels(box).intersection(new Rectangle(image().getWidth(), image().getHeight()));
  }

  private Rectangle inPixels(Box box) {
    return new Rectangle(
        toPixels(box.x()), toPixels(box.y()), toPixels(box.width()), toPixels(box.height()));
  }

  private int toPixels(double points) {
    return (int) Math.round(points * pixelsPerPoint);
  }

  private BufferedImage image() {
    BufferedImage image = decoded;
    if (image == null) {
      try {
        image =
            requireNonNull(
                ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      decoded = image;
    }
    return image;
  }
}
