package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The role and traits of a platform's view classes. Each line of its resource has a pattern of
 * class names, a role, and any traits.
 */
@API(status = INTERNAL)
public final class ViewClassTable {
  private record Row(Pattern classes, Role role, List<Trait> traits) {}

  private final List<Row> rows = new ArrayList<>();
  private final Map<String, List<Row>> rowsByClass = new ConcurrentHashMap<>();

  public ViewClassTable(Class<?> beside, String resource) {
    for (String line : ClasspathResources.lines(beside, resource)) {
      String[] words = StringUtils.split(line);
      List<Trait> traits = Stream.of(words).skip(2).map(Trait::valueOf).toList();
      rows.add(new Row(Pattern.compile(words[0]), Role.valueOf(words[1]), traits));
    }
  }

  /** The first role other than OTHER that a line gives the class, or else OTHER. */
  public Role roleOf(String viewClass) {
    return rowsOf(viewClass)
        .map(Row::role)
        .filter(role -> role != Role.OTHER)
        .findFirst()
        .orElse(Role.OTHER);
  }

  /** A node with the traits of all the lines that match its class. */
  public NativeNode node(String viewClass, String id, Role role, Box box) {
    Trait[] traits = rowsOf(viewClass).flatMap(row -> row.traits().stream()).toArray(Trait[]::new);
    return NativeNode.plain((viewClass + " " + id).strip(), box).withRole(role).with(traits);
  }

  private Stream<Row> rowsOf(String viewClass) {
    return rowsByClass
        .computeIfAbsent(
            viewClass,
            name -> rows.stream().filter(row -> row.classes().matcher(name).matches()).toList())
        .stream();
  }
}
