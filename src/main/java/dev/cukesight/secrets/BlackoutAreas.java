package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Where a screenshot is blacked out: over secrets, masked parts, and a phone's echoes of typing.
 */
@API(status = INTERNAL)
public final class BlackoutAreas {
  /** The height, in points, of the bar of suggestions above a keyboard. */
  private static final double SUGGESTIONS = 48;

  /** A secret's reference, which may be spread over several text runs. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          String.join(
              ScenarioSecrets.FILLER + "*",
              "",
              "\\$",
              "\\{",
              "s",
              "e",
              "c",
              "r",
              "e",
              "t",
              ":[^}]*}"));

  private BlackoutAreas() {}

  /**
   * The areas of a screen that has been through {@link ScenarioSecrets#tokenise(Screen)}.
   *
   * @param dialogs those in front, which are worked out only for a screen with masked parts
   */
  public static Stream<Box> on(
      Screen screen, ScenarioSecrets secrets, Supplier<Stream<Element>> dialogs) {
    List<Box> shown = secrets.areAnyKnown() ? secretsOn(screen, secrets) : List.of();
    Stream<Box> echoes = screen.isNativeApp() ? echoesOn(screen, !shown.isEmpty()) : Stream.empty();
    return Stream.concat(
        UserMasks.placesOn(screen, dialogs), Stream.concat(shown.stream(), echoes));
  }

  /**
   * A phone shows a password's last letter for a moment, and its keyboard suggests what was typed.
   */
  private static Stream<Box> echoesOn(Screen screen, boolean showsASecret) {
    List<Element> typing =
        screen.where(e -> e.is(Trait.PASSWORD) && e.is(Trait.FOCUSED) && !e.text().isEmpty());
    List<Element> keyboards =
        showsASecret || !typing.isEmpty() ? screen.with(Trait.KEYBOARD) : List.of();
    return Stream.concat(
        typing.stream().map(Element::box),
        keyboards.stream()
            .map(Element::box)
            .map(
                keys ->
                    new Box(
                        keys.x(),
                        keys.y() - SUGGESTIONS,
                        keys.width(),
                        keys.height() + SUGGESTIONS)));
  }

  private static List<Box> secretsOn(Screen screen, ScenarioSecrets secrets) {
    JoinedTextRuns all = new JoinedTextRuns(screen.elements());
    Stream<SecretOccurrence> references =
        REFERENCE
            .matcher(all.text())
            .results()
            .map(found -> new SecretOccurrence(found.start(), found.end(), found.group()));
    Stream<Element> runs =
        Stream.concat(references, secrets.occurrencesIn(all.text()).stream())
            .flatMap(occurrence -> all.runsOf(occurrence).stream());
    return Stream.concat(runs, screen.where(e -> secrets.areIn(e.text())).stream())
        .distinct()
        .map(Element::box)
        .toList();
  }
}
