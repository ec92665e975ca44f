package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.Digests;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Pixels of a screen. Decoding and encoding happen once, and only when needed. */
@API(status = INTERNAL)
public final class Screenshot {
  /** In pixels. */
  public static final int CODE_STRIP_HEIGHT = CodeStrip.HEIGHT;

  private final double pixelsPerPoint;
  private final List<Box> hidden;
  private final @Nullable Screenshot original;
  private final LazyPng bitmap;
  private @Nullable String fingerprint;
  private @Nullable Screenshot reduced;

  /** Takes the bytes over: the caller leaves them unchanged. */
  public Screenshot(byte[] png, double pixelsPerPoint) {
    this(new LazyPng(png), pixelsPerPoint, List.of(), null);
  }

  private Screenshot(BufferedImage image, double pixelsPerPoint) {
    this(new LazyPng(() -> image), pixelsPerPoint, List.of(), null);
  }

  private Screenshot(
      LazyPng bitmap, double pixelsPerPoint, List<Box> hidden, @Nullable Screenshot original) {
    this.original = original;
    this.bitmap = bitmap;
    this.pixelsPerPoint = pixelsPerPoint;
    this.hidden = hidden;
  }

  /**
   * A screenshot that is so many points wide. Heights tell nothing of the scale, as a window is
   * often shorter than its screen.
   */
  public static Screenshot ofWidth(byte[] png, double points) {
    return new Screenshot(png, new LazyPng(png).width() / points);
  }

  /** A black square. */
  public static Screenshot blank(int side) {
    return new Screenshot(new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR), 1);
  }

  public static Screenshot ofDrawing(int width, int height, Consumer<Graphics2D> draw) {
    return new Screenshot(canvas(width, height, draw), 1);
  }

  public double pixelsPerPoint() {
    return pixelsPerPoint;
  }

  /** With one pixel to a point at most, which keeps a phone's screenshots small. */
  public synchronized Screenshot reduced() {
    if (reduced == null && pixelsPerPoint > 1) {
      LazyPng small = part(box(), 1 / pixelsPerPoint, Integer.MAX_VALUE).bitmap;
      reduced = new Screenshot(small, 1, hidden, this);
    }
    return reduced == null ? this : reduced;
  }

  /** The screenshot that this one was reduced from, or else this one. */
  public Screenshot unreduced() {
    return original == null ? this : original;
  }

  public byte[] png() {
    return bitmap.png().clone();
  }

  public boolean isTheSameFileAs(Screenshot other) {
    return pixelsPerPoint == other.pixelsPerPoint
        && Arrays.equals(bitmap.png(), other.bitmap.png());
  }

  /** The whole area, in points. */
  public Box box() {
    return new Box(0, 0, bitmap.width() / pixelsPerPoint, bitmap.height() / pixelsPerPoint);
  }

  /** The SHA-256 of the file, in hexadecimal. */
  public String digest() {
    return bitmap.digest();
  }

  /**
   * Equal for two screenshots whose every pixel is the same, but for the width of what is blacked
   * out: "9:41" and "10:02" make bars of different lengths.
   */
  public synchronized String fingerprint() {
    fingerprint = fingerprint != null ? fingerprint : takeFingerprint();
    return fingerprint;
  }

  private String takeFingerprint() {
    LazyPng whole = hidden.isEmpty() ? bitmap : new LazyPng(() -> painted(hidden, this::paintOver));
    int width = whole.width();
    ByteBuffer bytes = ByteBuffer.allocate(4 * (1 + hidden.size() + width * whole.height()));
    bytes.putInt(width);
    hidden.forEach(box -> bytes.putInt(toPixels(box.y())));
    IntBuffer rows = bytes.asIntBuffer();
    Stream.of(whole.rows(new Rectangle(width, whole.height()))).forEach(rows::put);
    return Digests.of(bytes.array());
  }

  private void paintOver(Graphics2D pen, Box box) {
    fill(pen, box, new Color(groundBeside(box)));
  }

  /** Whether a box has been blacked out. */
  public boolean hides(Box box) {
    return hidden.stream().anyMatch(bar -> box.shareIn(bar) > .9);
  }

  /** The RGB values under a box, a row at a time; none where it lies outside the screenshot. */
  public int[][] pixels(Box box) {
    Rectangle area = inside(box);
    return area.isEmpty() ? new int[0][] : bitmap.rows(area);
  }

  /**
   * The part under a box, which must have an area.
   *
   * @param zoom how much to enlarge it, if the longest side allows
   * @param longestSide in pixels
   */
  public Screenshot part(Box box, double zoom, int longestSide) {
    Rectangle area = inside(box);
    double scale = Math.min(zoom, (double) longestSide / Math.max(area.width, area.height));
    if (scale == 1 && area.width == bitmap.width() && area.height == bitmap.height()) {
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
    return new Screenshot(part, pixelsPerPoint * scale);
  }

  /** With grey added at the right and below, where a side has fewer pixels than that. */
  public Screenshot padded(int shortestSide) {
    return Math.min(bitmap.width(), bitmap.height()) >= shortestSide
        ? this
        : onGrey(shortestSide, Math.max(shortestSide, bitmap.height()), pen -> {});
  }

  /** With a grey strip added below, which shows those digits and covers nothing. */
  public Screenshot aboveACode(String digits) {
    return onGrey(
        digits.length() * CodeStrip.DIGIT_WIDTH,
        bitmap.height() + CodeStrip.HEIGHT,
        pen -> CodeStrip.draw(pen, bitmap.height(), digits));
  }

  private Screenshot onGrey(int leastWidth, int height, Consumer<Graphics2D> draw) {
    int width = Math.max(leastWidth, bitmap.width());
    Consumer<Graphics2D> picture =
        pen -> {
          pen.setColor(Color.GRAY);
          pen.fillRect(0, 0, width, height);
          pen.drawImage(image(), 0, 0, null);
        };
    return new Screenshot(canvas(width, height, picture.andThen(draw)), pixelsPerPoint);
  }

  /** Each box outlined, with its place in the list, from 1, at its top left corner. */
  public Screenshot numbered(List<Box> boxes) {
    AtomicInteger number = new AtomicInteger();
    return drawn(
        boxes,
        hidden,
        (pen, box) -> NumberedOutline.draw(pen, inPixels(box), number.incrementAndGet()));
  }

  public Screenshot blackedOut(List<Box> boxes) {
    List<Box> nowHidden = Stream.concat(hidden.stream(), boxes.stream()).distinct().toList();
    return drawn(boxes, nowHidden, (pen, box) -> fill(pen, box, Color.BLACK));
  }

  private void fill(Graphics2D pen, Box box, Color colour) {
    pen.setColor(colour);
    pen.fill(inPixels(box.grown(1)));
  }

  private Screenshot drawn(List<Box> boxes, List<Box> nowHidden, BiConsumer<Graphics2D, Box> draw) {
    return boxes.isEmpty()
        ? this
        : new Screenshot(new LazyPng(() -> painted(boxes, draw)), pixelsPerPoint, nowHidden, null);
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
    return canvas(
        width,
        height,
        pen -> {
          pen.setRenderingHint(
              RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
          pen.drawImage(image, 0, 0, width, height, null);
        });
  }

  private static BufferedImage canvas(int width, int height, Consumer<Graphics2D> draw) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = image.createGraphics();
    draw.accept(pen);
    pen.dispose();
    return image;
  }

  private Rectangle inside(Box box) {
    return inPixels(box).intersection(new Rectangle(bitmap.width(), bitmap.height()));
  }

  private Rectangle inPixels(Box box) {
    return new Rectangle(
        toPixels(box.x()), toPixels(box.y()), toPixels(box.width()), toPixels(box.height()));
  }

  private int toPixels(double points) {
    return (int) Math.round(points * pixelsPerPoint);
  }

  private BufferedImage image() {
    return bitmap.image();
  }
}
