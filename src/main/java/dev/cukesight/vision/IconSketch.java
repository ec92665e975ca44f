package dev.cukesight.vision;

import dev.cukesight.store.ClasspathResources;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One way to draw an icon, from {@code sketches.txt}, which explains its notation. */
record IconSketch(String kind, IconContour contour) {
  /** The widths of a pen, in the sketches' units. */
  private static final List<Float> PENS = List.of(7f, 12f);

  /** Only drawings of bare lines are drawn this thick too. */
  private static final float BOLD_PEN = 18;

  private static final double ZOOM = .52;
  private static final int WIDTH = 124;
  private static final int HEIGHT = 78;

  static final List<IconSketch> ALL = in("sketches.txt");

  static List<IconSketch> in(String file) {
    return ClasspathResources.text(IconSketch.class, file)
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .flatMap(IconSketch::of)
        .toList();
  }

  /** How far a glyph is from the nearest sketch of each kind; 1 where that is beyond the limit. */
  static Map<String, Double> distancesByKind(
      BinaryMask glyph, List<IconSketch> sketches, double limit) {
    IconContour drawing = IconContour.of(glyph);
    Map<String, Double> distances = new HashMap<>();
    for (IconSketch sketch : sketches) {
      distances.merge(sketch.kind, drawing.distanceTo(sketch.contour, limit), Math::min);
    }
    return distances;
  }

  private static Stream<IconSketch> of(String line) {
    List<String> head = List.of(StringUtils.substringBefore(line, ":").split(" "));
    List<String> drawings = List.of(StringUtils.substringAfter(line, ": "));
    for (String option : head) {
      if (option.contains("=")) {
        drawings = drawings.stream().flatMap(drawing -> variantsOf(drawing, option)).toList();
      }
    }
    boolean mirrored = head.contains("mirrored");
    List<BinaryMask> masks = new ArrayList<>();
    for (String drawing : drawings) {
      for (float pen : PENS) {
        masks.add(drawn(drawing, mirrored, pen, false));
        if (drawing.contains("body")) {
          masks.add(drawn(drawing, mirrored, pen, true));
        }
      }
      if (!drawing.contains("body") && !drawing.contains("solid")) {
        masks.add(drawn(drawing, mirrored, BOLD_PEN, false));
      }
    }
    return masks.stream().map(mask -> new IconSketch(head.get(0), IconContour.of(mask)));
  }

  /** The drawing with each value of an option such as "w=48,58". */
  private static Stream<String> variantsOf(String drawing, String option) {
    String variable = "\\b" + option.charAt(0) + "\\b";
    return Stream.of(option.substring(2).split(","))
        .map(value -> drawing.replaceAll(variable, value));
  }

  private static BinaryMask drawn(String drawing, boolean mirrored, float width, boolean filled) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(ZOOM, ZOOM);
    pen.translate(65, 25);
    for (String part : drawing.split("; ", -1)) {
      String way = StringUtils.substringBefore(part, " ");
      Path2D path = pathOf(StringUtils.substringAfter(part, " "));
      pen.setColor(
          way.equals("cut") || (filled && way.equals("detail")) ? Color.BLACK : Color.WHITE);
      pen.setStroke(
          new BasicStroke(
              way.equals("solid") ? 4 : width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      for (int side = mirrored ? 2 : 1; side > 0; side--) {
        pen.draw(path);
        if (way.equals("solid") || (filled && way.equals("body"))) {
          pen.fill(path);
        }
        path.transform(new AffineTransform(-1, 0, 0, 1, 100, 0));
      }
    }
    pen.dispose();
    byte[] levels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    return BinaryMask.where(image.getWidth(), image.getHeight(), at -> levels[at] != 0);
  }

  private static Path2D pathOf(String commands) {
    Path2D path = new Path2D.Double();
    for (String command : commands.split(" (?=[A-Z])", -1)) {
      double[] at =
          Stream.of(command.split(" ")).skip(1).mapToDouble(Double::parseDouble).toArray();
      switch (command.charAt(0)) {
        case 'M' -> path.moveTo(at[0], at[1]);
        case 'L' -> path.lineTo(at[0], at[1]);
        case 'Q' -> path.quadTo(at[0], at[1], at[2], at[3]);
        case 'O' -> path.append(circle(at[0], at[1], at[2]), false);
        case 'Z' -> path.closePath();
        default -> throw new IllegalArgumentException("Not a command of a sketch: " + command);
      }
    }
    return path;
  }

  private static Ellipse2D circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
