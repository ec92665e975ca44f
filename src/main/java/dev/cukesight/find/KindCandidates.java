package dev.cukesight.find;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Recognises the things of a target's kind, whatever their labels: tabs, tags, headings and so on.
 */
record KindCandidates(Target target, ScreenIndex screenIndex, List<Element> inScope) {
  private static final Pattern TITLE = Pattern.compile("\\b(title|header|heading)\\b");

  List<Element> all() {
    ElementKind noun = target.noun();
    Label label = target.label();
    Screen screen = screenIndex.screen();
    Predicate<Element> worded = e -> e.role() != Role.TEXT && !screen.runsIn(e).isEmpty();
    return switch (noun) {
      // Of two with one label, the one that the page itself calls a button or a tab is meant.
      case BUTTON ->
          certain(
              e ->
                  !label.isEmpty()
                      && ButtonLinkTabClassifier.isDeclaredAButton(e)
                      && LabelMatcher.namesElement(label, e, screen));
      case TAB -> certain(e -> e.role() == Role.TAB);
      case LINK, TAG -> certain(e -> true);
      case OPTION ->
          LabelMatcher.firstOf(
              () -> screen.innermost(where(e -> e.role() == Role.OPTION)),
              () ->
                  screenIndex
                      .tables()
                      .listsIn(
                          screenIndex
                              .scopes()
                              .elementsIn(Optional.of(Scope.in(Target.any(ElementKind.MENU)))),
                          ElementKind.LIST)
                      .stream()
                      .flatMap(list -> list.entries().stream())
                      .toList(),
              () -> where(e -> e.is(Trait.RADIO)));
      case IMAGE ->
          where(e -> e.role() == Role.IMAGE && (!label.isEmpty() || e.box().width() > 32));
      case HEADING ->
          LabelMatcher.firstOf(
              () ->
                  where(
                      e ->
                          e.role() == Role.HEADING
                              && worded.test(e)
                              && (label.isEmpty()
                                  || LabelMatcher.namesElement(label, e, screen)
                                  || LabelMatcher.matchesPart(label, screen.textOf(e)))),
              () -> screen.innermost(where(e -> e.hintsAt(TITLE) && worded.test(e))));
      case PROGRESS ->
          LabelMatcher.firstOf(
              () -> where(e -> e.role() == Role.PROGRESS),
              () -> screen.outermost(where(e -> e.hints().contains("progress") && worded.test(e))),
              () -> certain(e -> true));
      case CELL -> where(e -> e.is(Trait.CELL) && !e.is(Trait.COLUMN_HEADER));
      case PAGE ->
          screenIndex.regions().named(Target.any(ElementKind.PAGINATION)).stream()
              .flatMap(region -> TextPassage.in(region.elements()).stream())
              .filter(passage -> !label.isEmpty() || StringUtils.isNumeric(passage.text()))
              .map(passage -> passage.runs().get(0))
              .flatMap(run -> screen.lineage(run).limit(4).filter(Element::isClickable).limit(1))
              .toList();
      case MESSAGE, ANY, ICON -> List.of();
      default ->
          screenIndex.regions().named(target).stream().map(RegionFinder.Region::root).toList();
    };
  }

  private List<Element> certain(Predicate<Element> preferred) {
    List<Element> certain =
        ElementMatch.certain(
            new KindRecogniser(screenIndex).matches(target.noun(), Label.NONE, inScope));
    return LabelMatcher.firstOf(() -> certain.stream().filter(preferred).toList(), () -> certain);
  }

  private List<Element> where(Predicate<Element> test) {
    return inScope.stream().filter(test).toList();
  }
}
