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
 * @param control the element that takes the focus
 * @param face the box that a person sees as the control, which a component draws around its input
 * @param names the control's names in the markup
 * @param captions the texts that stand as its label, whether or not the markup says so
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

  public boolean isToggle() {
    return noun.isToggle();
  }

  public boolean hasLabel(Label label) {
    return LabelMatcher.matchesAny(label, allLabels());
  }

  public boolean hasInCaption(Element run) {
    return captions.stream().anyMatch(caption -> caption.runs().contains(run));
  }

  /** Its accessible name, or else the text beside it, or else its placeholder. */
  public String label() {
    boolean named = !control.name().isEmpty() && !isNamedByPlaceholder;
    return named || captions.isEmpty()
        ? allLabels().findFirst().orElse("")
        : captions.get(0).text();
  }

  Stream<String> allLabels() {
    return Stream.concat(names.stream(), captions.stream().map(TextPassage::text));
  }
}
