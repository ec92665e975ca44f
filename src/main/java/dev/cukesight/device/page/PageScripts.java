package dev.cukesight.device.page;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.ClasspathResources;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The page scripts. They belong in every frame, before the app's own, and run once in each. */
@API(status = INTERNAL)
public enum PageScripts {
  /** For a driver that watches requests and catches file choosers itself. */
  AIDED,
  UNAIDED;

  /** The expression by which a page reaches them. */
  public static final String HANDLE = "window[Symbol.for('cukesight')]";

  private static final String NAMES_LIBRARY =
      "/META-INF/resources/webjars/dom-accessibility-api/0.5.16/dist/";

  /** Each after those that it requires. */
  private static final List<String> NAMES_MODULES =
      List.of(
          "polyfills/array.from",
          "polyfills/SetLike",
          "getRole",
          "util",
          "accessible-name-and-description",
          "accessible-name");

  private static final String BODY =
      namesLibrary()
          + Stream.of(
                  "nodes.js",
                  "semantics.js",
                  "names.js",
                  "sight.js",
                  "looks.js",
                  "walk.js",
                  "causes.js",
                  "timers.js",
                  "requests.js",
                  "lazy.js",
                  "canvas.js",
                  "controls.js",
                  "touch.js",
                  "page.js")
              .map(name -> ClasspathResources.text(PageScripts.class, name))
              .collect(joining("\n"));

  /** One statement. */
  public String source() {
    return "((KEY, unaided) => {\nif (window[KEY]) return;\n%s\n})(Symbol.for('cukesight'), %s);"
        .formatted(BODY, this == UNAIDED);
  }

  /** The library ships as CommonJS modules, which a page cannot load by itself. */
  private static String namesLibrary() {
    return NAMES_MODULES.stream()
        .map(
            module ->
                "((exports, require) => {\n%s\n})(modules['./%s'] = {}, (name) => modules[name]);\n"
                    .formatted(
                        ClasspathResources.text(PageScripts.class, NAMES_LIBRARY + module + ".js")
                            .replaceAll("(?m)^//# sourceMappingURL.*", ""),
                        module))
        .collect(
            joining(
                "",
                "const modules = {};\n",
                "const { computeAccessibleName } = modules['./accessible-name'];\n"));
  }
}
