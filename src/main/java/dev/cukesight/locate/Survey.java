package dev.cukesight.locate;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.vision.Ocr;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screen with the structures that steps name in it, each worked out once, when first needed. */
@API(status = INTERNAL)
public final class Survey {
  private final Screen screen;
  private @Nullable Inputs inputs;
  private @Nullable Reach reach;
  private @Nullable List<Grid> grids;
  private @Nullable List<Listing> lists;
  private @Nullable List<Layer> layers;

  public Survey(Screen screen) {
    this.screen = screen;
  }

  public Screen screen() {
    return screen;
  }

  /** Why a text that was not found may yet be drawn on a canvas in that part; empty when not. */
  public String doubtOfCanvas(Optional<Scope> scope) {
    if (!screen.isMostlyCanvas()) {
      return "";
    }
    List<Element> inScope = scopes().elementsIn(scope);
    return inScope.isEmpty()
            || inScope.stream().anyMatch(e -> e.role() == Role.CANVAS || e.is(Trait.RECOGNISED))
        ? "most of the screen is a canvas, "
            + Ocr.missing()
                .map(why -> "and " + why)
                .orElse("and reading its pixels may miss or misread a text")
        : "";
  }

  public Regions regions() {
    return new Regions(this);
  }

  public Scopes scopes() {
    return new Scopes(this);
  }

  public Popups popups() {
    return new Popups(this);
  }

  public Tables tables() {
    return new Tables(this);
  }

  Regions.Region whole(Element root) {
    return new Regions.Region(root, screen.subtree(root));
  }

  public Inputs inputs() {
    inputs = inputs == null ? new Inputs(screen) : inputs;
    return inputs;
  }

  public Reach reach() {
    reach = reach == null ? new Reach(screen, layers()) : reach;
    return reach;
  }

  public List<Grid> grids() {
    grids = grids == null ? Grid.on(screen) : grids;
    return grids;
  }

  public List<Listing> lists() {
    lists = lists == null ? Listing.on(screen) : lists;
    return lists;
  }

  public List<Layer> layers() {
    layers = layers == null ? Layers.on(screen) : layers;
    return layers;
  }
}
