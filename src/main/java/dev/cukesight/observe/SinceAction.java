package dev.cukesight.observe;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What has come and gone on a screen since one action began. */
final class SinceAction {
  private static final int MOST_GLIMPSES = 8;

  private final Set<String> elementsBefore;
  private final Map<String, Layer> leftOvers = new HashMap<>();
  private final Map<String, View.Glimpse> glimpses = new LinkedHashMap<>();
  private Map<String, Element> lastSurfaces = Map.of();

  SinceAction(List<Element> before, List<Layer> layersBefore) {
    elementsBefore = before.stream().map(Element::id).collect(toSet());
    layersBefore.stream()
        .filter(Layer::mayBeShortLived)
        .forEach(layer -> leftOvers.put(layer.surface().id(), layer));
  }

  List<Layer> layersOn(Screen screen) {
    // On a page that has just loaded everything is new, which tells nothing.
    boolean samePage =
        !screen.elements().isEmpty() && elementsBefore.contains(screen.elements().get(0).id());
    List<Layer> layers =
        Layers.on(screen, element -> samePage && !elementsBefore.contains(element.id()));
    Map<String, Layer> bySurface =
        layers.stream()
            .collect(toMap(layer -> layer.surface().id(), layer -> layer, (first, twin) -> first));
    leftOvers
        .values()
        .removeIf(
            old ->
                Optional.ofNullable(bySurface.get(old.surface().id()))
                    .filter(layer -> layer.continues(old))
                    .isEmpty());
    return layers.stream()
        .map(
            layer ->
                new Layer(
                    layer.surface(),
                    layer.kind(),
                    layer.text(),
                    layer.hints(),
                    leftOvers.containsKey(layer.surface().id())))
        .toList();
  }

  /**
   * Whether something new has stood still since the last call, and is not yet kept as it now is.
   */
  boolean showsSomethingToKeep(List<Layer> layers) {
    Map<String, Element> previous = lastSurfaces;
    lastSurfaces = layers.stream().collect(Collectors.toMap(Layer::identity, Layer::surface));
    return layers.stream()
        .filter(this::isWorthKeeping)
        .anyMatch(
            layer -> {
              Element before = previous.get(layer.identity());
              return before != null
                  && before.box().equals(layer.surface().box())
                  && before.opacity() == layer.surface().opacity();
            });
  }

  void keep(Frame frame) {
    for (Layer layer : frame.layers()) {
      if (isWorthKeeping(layer) && frame.isSteady(layer.surface())) {
        glimpses.put(layer.surface().id(), new View.Glimpse(frame, layer));
      }
    }
  }

  List<View.Glimpse> glimpses() {
    return List.copyOf(glimpses.values());
  }

  private boolean isWorthKeeping(Layer layer) {
    if (!layer.mayBeShortLived() || layer.leftOver()) {
      return false;
    }
    View.Glimpse kept = glimpses.get(layer.surface().id());
    return kept == null
        ? glimpses.size() < MOST_GLIMPSES
        : !kept.layer().identity().equals(layer.identity())
            || kept.layer().surface().opacity() < layer.surface().opacity();
  }
}
