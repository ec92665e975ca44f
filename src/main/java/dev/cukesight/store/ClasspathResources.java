package dev.cukesight.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.net.URL;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apiguardian.api.API;

/** The text files that ship in the jar. */
@API(status = INTERNAL)
public final class ClasspathResources {
  private ClasspathResources() {}

  public static String text(Class<?> beside, String name) {
    URL resource = requireNonNull(beside.getResource(name), name);
    return Uncheck.get(() -> IOUtils.toString(resource, UTF_8));
  }

  /** The lines of a file, without blank ones and comments, which start with "#". */
  public static List<String> lines(Class<?> beside, String name) {
    return text(beside, name)
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .toList();
  }
}
