package dev.cukesight.screen;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** A way to name elements by their markup. */
@API(status = INTERNAL)
public record Selector(Kind kind, String text) {
  public enum Kind {
    CSS,
    TEST_ID,
    /** As Mink and Capybara name a field or a button. */
    ID_OR_NAME
  }

  public String css() {
    return switch (kind) {
      case CSS -> text;
      case TEST_ID -> inAnyOf("data-testid", "data-test-id", "data-test", "data-cy", "data-qa");
      case ID_OR_NAME -> inAnyOf("id", "name");
    };
  }

  /** The id that it names in an installed app, which has no CSS. */
  public Optional<String> appId() {
    return kind != Kind.CSS
        ? Optional.of(text)
        : Optional.of(text).filter(css -> css.matches("#[\\w-]+")).map(css -> css.substring(1));
  }

  private String inAnyOf(String... attributes) {
    String value = text.replaceAll("[\"\\\\]", "\\\\$0");
    return Stream.of(attributes)
        .map(attribute -> "[%s=\"%s\"]".formatted(attribute, value))
        .collect(joining(", "));
  }
}
