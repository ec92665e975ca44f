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
import dev.cukesight.screen.Truth;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The elements of a target's kind, such as tabs, tags or headings, with or without its label. */
record KindCandidates(Target target, ScreenIndex index, List<Element> inScope) {
  private static final Pattern TITLE = Pattern.compile("\\b(title|header|heading)\\b");

  List<Element> all() {
    boolean labelled = !target.label().isEmpty();
    return switch (target.noun()) {
      // Of two with one label, the step means the element that the page calls a button or a tab.
      case BUTTON -> Ranks.preferring(recognised(), e -> labelled && isDeclaredButtonWithLabel(e));
      case TAB -> Ranks.preferring(recognised(), e -> e.role() == Role.TAB);
      case LINK, TAG -> recognised();
      case OPTION -> options();
      case IMAGE -> where(e -> e.role() == Role.IMAGE && (labelled || e.box().width() > 32));
      case HEADING -> headings();
      case PROGRESS -> progressBars();
      case CELL -> where(Element::isDataCell);
      case PAGE -> pageLinks();
      case MESSAGE, ANY, ICON -> List.of();
      default -> index.regions().named(target).stream().map(Region::root).toList();
    };
  }

  private List<Element> recognised() {
    return new KindRecogniser(index)
        .matches(target.noun(), Label.NONE, inScope).stream()
            .filter(match -> match.certainty() == Truth.TRUE)
            .map(ElementMatch::element)
            .toList();
  }

  private boolean isDeclaredButtonWithLabel(Element element) {
    return ButtonLinkTabClassifier.isDeclaredAButton(element)
        && LabelMatcher.namesElement(target.label(), element, index.screen());
  }

  private List<Element> options() {
    Optional<Scope> inTheMenu = Optional.of(Scope.in(Target.any(ElementKind.MENU)));
    return Ranks.of(() -> index.screen().innermost(inScope, e -> e.role() == Role.OPTION))
        .add(() -> index.tables().entriesIn(index.elementsIn(inTheMenu), ElementKind.LIST))
        .add(() -> where(e -> e.is(Trait.RADIO)))
        .best();
  }

  private List<Element> headings() {
    Screen screen = index.screen();
    Label label = target.label();
    Predicate<Element> hasLabel =
        e ->
            label.isEmpty()
                || LabelMatcher.namesElement(label, e, screen)
                || LabelMatcher.matchesPart(label, screen.textOf(e));
    return Ranks.of(() -> where(e -> e.role() == Role.HEADING && holdsText(e) && hasLabel.test(e)))
        .add(() -> screen.innermost(inScope, e -> e.hintsAt(TITLE) && holdsText(e)))
        .best();
  }

  private List<Element> progressBars() {
    return Ranks.of(() -> where(e -> e.role() == Role.PROGRESS))
        .add(
            () ->
                index
                    .screen()
                    .outermost(inScope, e -> e.hints().contains("progress") && holdsText(e)))
        .add(this::recognised)
        .best();
  }

  private List<Element> pageLinks() {
    return index.regions().named(Target.any(ElementKind.PAGINATION)).stream()
        .flatMap(region -> TextPassage.in(region.elements()).stream())
        .filter(text -> !target.label().isEmpty() || StringUtils.isNumeric(text.text()))
        .flatMap(
            text ->
                index.screen().lineage(text.first()).limit(4).filter(Element::isClickable).limit(1))
        .toList();
  }

  private boolean holdsText(Element element) {
    return !element.isText() && index.screen().hasText(element);
  }

  private List<Element> where(Predicate<Element> test) {
    return inScope.stream().filter(test).toList();
  }
}
