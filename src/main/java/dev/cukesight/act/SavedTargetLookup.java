package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import java.util.Optional;
import org.apiguardian.api.API;

/** Knows which element a description meant in an earlier run. */
@API(status = INTERNAL)
public interface SavedTargetLookup {
  boolean hasChoices();

  /**
   * The element on this screen that the action is meant for, if it can be told.
   *
   * @param deed the action, in the user's words
   */
  Optional<Element> choose(String deed, Frame frame);
}
