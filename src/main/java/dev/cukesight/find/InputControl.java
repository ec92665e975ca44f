package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A control that holds a value.
 *
 * @param control what takes the focus
 * @param face the box that a person sees as the control, which a component draws around its input
 * @param names what the markup calls it
 * @param captions the text that stands as its label, whether or not the markup says so
 */
@API(status = INTERNAL)
public record InputControl(
    Element control,
    Element face,
    ElementKind noun,
    List<String> names,
    List<TextPassage> captions,
    boolean isNamedByPlaceholder) {
  /** Whether keys can be typed into it. */
  public boolean takesText() {
    return control.role() == Role.FIELD && !control.is(Trait.TRANSPARENT);
  }

  public boolean hasLabel(Label label) {
    return Stream.concat(captions.stream().map(TextPassage::text), names.stream())
        .anyMatch(text -> LabelMatcher.matchesWhole(label, text));
  }

  /** Its accessible name, and only without one the text beside it, or else its placeholder. */
  public String label() {
    boolean named = !control.name().isEmpty() && !isNamedByPlaceholder;
    Stream<String> beside = captions.stream().map(TextPassage::text);
    return (named ? Stream.concat(names.stream(), beside) : Stream.concat(beside, names.stream()))
        .findFirst()
        .orElse("");
  }
}
