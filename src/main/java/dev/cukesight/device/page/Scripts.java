package dev.cukesight.device.page;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.Resources;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The page scripts. They belong in every frame, before the app's own, and run once in each. */
@API(status = INTERNAL)
public enum Scripts {
  /** For a driver that watches requests and catches file choosers itself. */
  AIDED,
  UNAIDED;

  /** The expression by which a page reaches them. */
  public static final String HANDLE = "window[Symbol.for('cukesight')]";

  private static final String BODY =
      Stream.of(
              "semantics.js",
              "sight.js",
              "looks.js",
              "walk.js",
              "requests.js",
              "timers.js",
              "controls.js",
              "touch.js",
              "page.js")
          .map(name -> Resources.text(Scripts.class, name))
          .collect(joining("\n"));

  /** One statement. */
  public String source() {
    return "((KEY, unaided) => {\nif (window[KEY]) return;\n%s\n})(Symbol.for('cukesight'), %s);"
        .formatted(BODY, this == UNAIDED);
  }
}
