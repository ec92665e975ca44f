package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * The value that an element shows.
 *
 * @param parts its texts, of which a multiple choice or a cell may have several
 * @param runs where they are drawn; none for a value that is not drawn as text
 * @param certain whether these texts are its value, and not merely near its label
 */
@API(status = INTERNAL)
public record DisplayedValue(
    Element element, List<String> parts, List<Element> runs, boolean certain) {
  static DisplayedValue of(Element element, List<Element> runs, boolean certain) {
    return new DisplayedValue(
        element, TextPassage.in(runs).stream().map(TextPassage::text).toList(), runs, certain);
  }

  public String text() {
    return String.join(" ", parts);
  }

  /** A dropdown's text, and each of the choices that it may list. */
  public static Stream<String> choicesIn(String part) {
    return Stream.concat(Stream.of(part), Stream.of(part.split(", ?")));
  }
}
