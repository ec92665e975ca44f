package dev.cukesight.device.page;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.store.ClasspathResources;
import org.apiguardian.api.API;

/** The page scripts. They belong in every frame, before the app's own, and run once in each. */
@API(status = INTERNAL)
public enum PageScripts {
  /** For a driver that watches requests and catches file choosers itself. */
  AIDED,
  UNAIDED;

  /** The expression by which a page reaches the scripts. */
  public static final String HANDLE = "window[Symbol.for('cukesight')]";

  private static final String NAMES_LIBRARY =
      "/META-INF/resources/webjars/dom-accessibility-api/0.5.16/dist/";
  private static final String BODY =
      ClasspathResources.lines(PageScripts.class, "load-order.txt").stream()
          .map(name -> name.endsWith(".js") ? ownScript(name) : libraryModule(name))
          .collect(joining("\n", "const modules = {};\n", ""));

  /** The scripts as one statement. */
  public String source() {
    return "((KEY, unaided) => {\nif (window[KEY]) return;\n%s\n})(Symbol.for('cukesight'), %s);"
        .formatted(BODY, this == UNAIDED);
  }

  private static String ownScript(String name) {
    return ClasspathResources.text(PageScripts.class, name);
  }

  /** The library ships as CommonJS modules, which a page cannot load by itself. */
  private static String libraryModule(String name) {
    String source = ClasspathResources.text(PageScripts.class, NAMES_LIBRARY + name + ".js");
    return "((exports, require) => {\n%s\n})(modules['./%s'] = {}, (name) => modules[name]);"
        .formatted(source.replaceAll("(?m)^//# sourceMappingURL.*", ""), name);
  }
}
