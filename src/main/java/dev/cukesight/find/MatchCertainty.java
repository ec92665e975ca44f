package dev.cukesight.find;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a match that the screen confirms from one that is only a guess at words without quotes. */
record MatchCertainty(Target target, ScreenIndex screenIndex) {
  private static final int NEAR = 4;

  boolean isCertain(Element match) {
    Label label = target.label();
    ElementKind noun = target.noun();
    if (label.isEmpty() || label.isQuoted() || noun == ElementKind.ICON) {
      return true;
    }
    Optional<InputControl> input = screenIndex.inputs().at(match);
    if (input.isPresent()) {
      return input.get().hasLabel(label)
          || Stream.concat(
                  input.get().names().stream(),
                  input.get().captions().stream().map(TextPassage::text))
              .anyMatch(text -> LabelMatcher.standsFor(label, text))
          || new RankedCandidates(target, screenIndex, false)
              .ofInputs()
              .isOfTheKindNamed(input.get())
          || noun.isEntry()
          || isNamed(match);
    }
    return isNamed(match)
        || ((match.isClickable() || match.role() == Role.IMAGE)
            ? isAnIconOfItsKind(match)
            : (match.role() != Role.TEXT || noun.isEntry()));
  }

  private boolean isNamed(Element match) {
    Screen screen = screenIndex.screen();
    Label label = target.label();
    return !LabelMatcher.matchingTexts(
                label,
                screen.subtree(
                    screen
                        .elements()
                        .get(match.role() == Role.TEXT ? match.parent() : match.index())),
                false)
            .isEmpty()
        || (match.role() == Role.TEXT && LabelMatcher.matchesWhole(label, match.text()))
        || screen
            .lineage(match)
            .limit(NEAR)
            .anyMatch(
                e ->
                    LabelMatcher.namesElement(label, e, screen)
                        || (e.isClickable()
                            && (LabelMatcher.matchesAfterCount(label, screen.textOf(e))
                                || LabelMatcher.standsFor(label, screen.labelOf(e)))));
  }

  /** A trash can is "the delete button". An avatar need not be "the profile menu". */
  private boolean isAnIconOfItsKind(Element match) {
    Screen screen = screenIndex.screen();
    return !Words.hasLetters(screen.textOf(match))
        && (!target.noun().isRegion()
            || screen
                .lineage(match)
                .limit(NEAR)
                .anyMatch(
                    e -> e.is(Trait.OPENS_MENU) || e.is(Trait.COLLAPSED) || e.is(Trait.EXPANDED)));
  }
}
