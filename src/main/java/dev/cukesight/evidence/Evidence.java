package dev.cukesight.evidence;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** Where the running step's exhibits go. */
@FunctionalInterface
@API(status = INTERNAL)
public interface Evidence {
  void show(Exhibit exhibit);

  default void note(String title, String text) {
    show(new Exhibit.Note(title, text));
  }
}
