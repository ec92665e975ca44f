package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Where a picture must be blacked out: over secrets, masked parts, and a phone's echoes of what is
 * typed.
 */
@API(status = INTERNAL)
public final class BlackoutAreas {
  /** The height, in points, of the bar above a keyboard. */
  private static final double SUGGESTIONS = 48;

  private static final Pattern PARTED_REFERENCE =
      Pattern.compile(
          (ScenarioSecrets.FILLER + "*")
              .concat(
                  String.join(
                      ScenarioSecrets.FILLER + "*",
                      "\\$",
                      "\\{",
                      "s",
                      "e",
                      "c",
                      "r",
                      "e",
                      "t",
                      ":[^}]*}")));

  private BlackoutAreas() {}

  /**
   * The areas of a screen that has been through {@link ScenarioSecrets#tokenise(Screen)}.
   *
   * @param dialogs those in front, which are worked out only for a screen with masked parts
   */
  public static Stream<Box> on(
      Screen hidden, ScenarioSecrets secrets, Supplier<Stream<Element>> dialogs) {
    List<Box> shown = secrets.areAnyKnown() ? secretsOn(hidden, secrets) : List.of();
    return Stream.of(
            MaskedContent.placesOn(hidden, dialogs),
            shown.stream(),
            echoesOn(hidden, !shown.isEmpty()))
        .flatMap(Function.identity());
  }

  /**
   * A phone shows a password's last letter for a moment, and its keyboard suggests what was typed.
   */
  private static Stream<Box> echoesOn(Screen screen, boolean showsASecret) {
    if (!screen.isNativeApp()) {
      return Stream.empty();
    }
    List<Element> typing =
        screen.elements().stream()
            .filter(e -> e.is(Trait.PASSWORD) && e.is(Trait.FOCUSED) && !e.text().isEmpty())
            .toList();
    return Stream.concat(
        typing.stream().map(Element::box),
        screen.elements().stream()
            .filter(e -> e.is(Trait.KEYBOARD) && (showsASecret || !typing.isEmpty()))
            .map(
                keys ->
                    new Box(
                        keys.box().x(),
                        keys.box().y() - SUGGESTIONS,
                        keys.box().width(),
                        keys.box().height() + SUGGESTIONS)));
  }

  private static List<Box> secretsOn(Screen hidden, ScenarioSecrets secrets) {
    JoinedTextRuns all = new JoinedTextRuns(hidden.elements());
    Stream<SecretOccurrence> names =
        PARTED_REFERENCE
            .matcher(all.text())
            .results()
            .map(found -> new SecretOccurrence(found.start(), found.end(), found.group()));
    return Stream.concat(
            Stream.concat(names, secrets.occurrencesIn(all.text()).stream())
                .flatMap(occurrence -> all.runsOf(occurrence).stream()),
            hidden.elements().stream().filter(element -> secrets.areIn(element.text())))
        .distinct()
        .map(Element::box)
        .toList();
  }
}
