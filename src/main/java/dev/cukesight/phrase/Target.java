package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Optional;
import org.apiguardian.api.API;

/** What an action is aimed at. */
@API(status = INTERNAL)
public record Target(String label, Optional<Role> role, Scope scope) {
  public String describe() {
    return role.map(kind -> "the " + Words.quote(label) + " " + kind.word())
            .orElse(Words.quote(label))
        + scope.describe();
  }
}
