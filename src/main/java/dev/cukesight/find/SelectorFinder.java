package dev.cukesight.find;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Selector;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the elements that a target names by their markup. */
record SelectorFinder(Target target, ScreenIndex index) {
  /** An id that nobody would write as a label. */
  private static final Pattern NO_WORD = Pattern.compile(".*[_\\[A-Z-].*");

  /** The matches in the target's scope, in reading order. */
  List<Element> all() {
    Label label = target.label();
    Optional<List<Element>> matches = label.selector().flatMap(index.screen()::matching);
    if (matches.isEmpty() && label.isASelector()) {
      throw new StepUndecided(
          "Could not apply the selector " + label + ".",
          index.screen().isNativeApp()
              ? "an installed app has ids, but no CSS"
              : "the browser does not know it, or it names the options of a dropdown",
          "use a simpler one, such as \"#save\", or name the thing by its label.");
    }
    List<Element> anywhere = matches.orElse(List.of());
    if (anywhere.isEmpty() || target.scope().isEmpty()) {
      return anywhere;
    }
    return anywhere.stream()
        .filter(Set.copyOf(index.elementsIn(target.scope()))::contains)
        .toList();
  }

  /** The inputs that match, or that lie in a match. */
  List<Element> inputs(Predicate<InputControl> fits) {
    return all().stream()
        .flatMap(
            match ->
                isExplicit()
                    ? index.inputs().among(index.screen().subtree(match))
                    : index.inputs().exactlyAt(match).stream())
        .filter(fits)
        .map(InputControl::control)
        .distinct()
        .toList();
  }

  /** A button whose label has changed is not found by an id that is an ordinary word. */
  List<Element> toClick() {
    if (isExplicit()) {
      return all();
    }
    if (target.noun().isInput()) {
      return toInspect();
    }
    boolean isNoWord = NO_WORD.matcher(target.label().text()).matches();
    return all().stream().filter(match -> isNoWord && match.isClickable()).toList();
  }

  List<Element> toInspect() {
    if (isExplicit()) {
      return all();
    }
    return target.noun().isInput() || target.is(ElementKind.ANY)
        ? inputs(input -> true)
        : List.of();
  }

  /** The parts of the page that a scope's selector names. */
  List<Element> places() {
    return isExplicit() ? target.pick(all()) : List.of();
  }

  /** False for a bare id or name, which names only controls. */
  private boolean isExplicit() {
    return target
        .label()
        .selector()
        .filter(selector -> selector.kind() != Selector.Kind.ID_OR_NAME)
        .isPresent();
  }
}
