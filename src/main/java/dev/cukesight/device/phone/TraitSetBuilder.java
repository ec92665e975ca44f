package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Trait;
import java.util.EnumSet;
import java.util.Set;
import org.apiguardian.api.API;

/** Gathers the traits that hold of a node. */
@API(status = INTERNAL)
public final class TraitSetBuilder {
  private final Set<Trait> holding = EnumSet.noneOf(Trait.class);

  public void mark(Trait trait, boolean holds) {
    if (holds) {
      holding.add(trait);
    }
  }

  public Set<Trait> build() {
    return holding;
  }
}
