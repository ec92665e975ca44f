package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * What an action is aimed at.
 *
 * @param label empty when only a kind is named, as in "the checkbox"
 * @param ordinal which of several, from 1; -1 for the last; 0 when there must be only one
 */
@API(status = INTERNAL)
public record Target(String label, Optional<Role> role, Scope scope, int ordinal) {
  public Target(String label, Optional<Role> role, Scope scope) {
    this(label, role, scope, 0);
  }

  public String describe() {
    String words =
        Stream.of(label.isEmpty() ? "" : Words.quote(label), role.map(Role::word).orElse(""))
            .filter(word -> !word.isEmpty())
            .collect(joining(" "));
    String which = ordinal == 0 ? "" : ordinal < 0 ? " (the last)" : " (number " + ordinal + ")";
    return (role.isPresent() ? "the " : "") + words + which + scope.describe();
  }
}
