package dev.cukesight.find;

import static dev.cukesight.phrase.ElementKind.ICON;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;

/** Tells a match that the screen confirms from a guess at what unquoted words mean. */
record MatchCertainty(Target target, ScreenIndex index) {
  private static final int NEAR = 4;

  boolean isCertain(Element match) {
    Label label = target.label();
    if (label.isEmpty() || label.isQuoted() || target.noun() == ICON || isNamed(match)) {
      return true;
    }
    Optional<InputControl> input = index.inputs().at(match);
    if (input.isPresent()) {
      return target.noun().isEntry()
          || input.get().hasLabel(label)
          || input.get().allLabels().anyMatch(text -> LabelMatcher.standsFor(label, text))
          || new InputCandidates(target, index, List.of(), false).hasThePurposeNamed(input.get());
    }
    if (match.isClickable() || match.role() == Role.IMAGE) {
      return isAnIconOfItsKind(match);
    }
    return !match.isText() || target.noun().isEntry();
  }

  private boolean isNamed(Element match) {
    Screen screen = index.screen();
    Element holder = match.isText() ? screen.parentOf(match) : match;
    return !LabelMatcher.wholeTexts(target.label(), screen.subtree(holder)).isEmpty()
        || (match.isText() && LabelMatcher.matchesWhole(target.label(), match.text()))
        || screen.isInside(match, NEAR, this::hasTheLabel);
  }

  private boolean hasTheLabel(Element element) {
    Screen screen = index.screen();
    Label label = target.label();
    return LabelMatcher.namesElement(label, element, screen)
        || (element.isClickable() && LabelMatcher.matchesAfterCount(label, screen.textOf(element)))
        || (element.isClickable() && LabelMatcher.standsFor(label, screen.labelOf(element)));
  }

  /** A trash can is "the delete button". An avatar need not be "the profile menu". */
  private boolean isAnIconOfItsKind(Element match) {
    Screen screen = index.screen();
    boolean opensSomething =
        screen.isInside(
            match, NEAR, e -> e.isAny(Trait.OPENS_MENU, Trait.COLLAPSED, Trait.EXPANDED));
    return !Words.hasLetters(screen.textOf(match)) && (!target.noun().isRegion() || opensSomething);
  }
}
