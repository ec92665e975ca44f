package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import java.util.Optional;
import org.apiguardian.api.API;

/** Knows which element a described target meant in an earlier run. */
@API(status = INTERNAL)
public interface SavedTargetLookup {
  boolean hasChoices();

  /** Empty unless a choice was saved for that action on this very frame. */
  Optional<Element> choose(String actionDescription, Frame frame);
}
