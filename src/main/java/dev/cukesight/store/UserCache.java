package dev.cukesight.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Where Cukesight keeps what belongs to a user, and to no project. */
@API(status = INTERNAL)
public final class UserCache {
  private UserCache() {}

  public static Path folder(Map<String, String> environment) {
    return Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
        .map(name -> environment.getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst()
        .map(Path::of)
        .orElse(Path.of(System.getProperty("user.home"), ".cache"))
        .resolve("cukesight");
  }
}
