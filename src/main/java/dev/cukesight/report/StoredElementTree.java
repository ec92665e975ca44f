package dev.cukesight.report;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apiguardian.api.API;

/** The part of a screen's tree that its picture shows, kept beside the picture. */
@API(status = INTERNAL)
public record StoredElementTree(Box viewport, List<StoredElement> elements) {
  private static final VersionedJson<StoredElementTree> FORMAT =
      new VersionedJson<>(StoredElementTree.class, 1);

  /** Separate from {@link Element}, so that a change to that class leaves the format alone. */
  record StoredElement(
      int parent,
      Role role,
      String name,
      String text,
      String hints,
      Box box,
      List<Box> lines,
      List<Trait> traits,
      double opacity,
      double fontSize,
      int passage,
      int cover) {}

  static StoredElementTree of(Screen screen, Screenshot screenshot) {
    List<Element> kept =
        screen.elements().stream()
            .filter(e -> e.box().within(screen.viewport()).area() > 0)
            .flatMap(screen::lineage)
            .distinct()
            .sorted(Comparator.comparingInt(Element::index))
            .toList();
    Map<String, Integer> places = new HashMap<>();
    IntStream.range(0, kept.size()).forEach(at -> places.putIfAbsent(kept.get(at).id(), at));
    List<StoredElement> stored = new ArrayList<>();
    for (Element shown : kept) {
      // Text that is blacked out in the picture, even in part, is left out.
      Element e =
          screenshot.hides(shown.box()) || shown.is(Trait.MASKED)
              ? shown.reworded(text -> "")
              : shown;
      int parent =
          e.parent() < 0 ? -1 : places.getOrDefault(screen.elements().get(e.parent()).id(), -1);
      stored.add(
          new StoredElement(
              parent,
              e.role(),
              e.name(),
              e.text(),
              e.hints(),
              e.box(),
              e.lines(),
              e.traits().stream().sorted().toList(),
              e.opacity(),
              e.fontSize(),
              e.passage(),
              places.getOrDefault(e.cover(), -1)));
    }
    return new StoredElementTree(screen.viewport(), stored);
  }

  public static Path beside(Path image) {
    return image.resolveSibling(
        FilenameUtils.getBaseName(String.valueOf(image.getFileName())) + ".screen.json");
  }

  /** Empty when the picture has none beside it. */
  public static Optional<Screen> readBeside(Path image) throws IOException {
    Path file = beside(image);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    StoredElementTree stored = FORMAT.read(file);
    List<Element> elements = new ArrayList<>();
    for (StoredElement node : stored.elements) {
      int index = elements.size();
      if (node.parent >= index) {
        throw new IOException("it is damaged: an element comes before its parent");
      }
      elements.add(
          new Element(
              String.valueOf(index),
              index,
              node.parent,
              node.role,
              node.name,
              node.text,
              node.hints,
              node.box,
              node.lines,
              Set.copyOf(node.traits),
              node.opacity,
              node.fontSize,
              node.passage,
              node.cover < 0 ? "" : String.valueOf(node.cover),
              HtmlAttributes.NONE));
    }
    return Optional.of(new Screen("", stored.viewport, Screen.Activity.IDLE, "", elements));
  }

  void writeBeside(Path image) throws IOException {
    FORMAT.writeCompactly(beside(image), this);
  }
}
