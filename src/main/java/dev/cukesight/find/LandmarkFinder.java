package dev.cukesight.find;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds landmarks such as the header, sidebar or pagination, by role, class name or shape. */
record LandmarkFinder(ScreenIndex index, List<Element> inScope) {
  private static final Map<ElementKind, Pattern> CLASS_NAMES =
      Map.of(
          ElementKind.SIDEBAR,
          Pattern.compile("\\b(sidebar|sidenav|aside|drawer)\\b"),
          ElementKind.HEADER,
          Pattern.compile("\\b(topbar|top bar|app bar|navbar|toolbar)\\b"),
          ElementKind.FOOTER,
          Pattern.compile("^(\\w+ )?footer\\b"),
          ElementKind.NAVIGATION,
          Pattern.compile("\\b(nav|navbar|navigation|menu)\\b"),
          ElementKind.CALENDAR,
          Pattern.compile("\\b(calendar|datepicker|date picker|picker panel)\\b"),
          ElementKind.BREADCRUMB,
          Pattern.compile("\\bbreadcrumbs?\\b"),
          ElementKind.PAGINATION,
          Pattern.compile("\\b(pagination|pager|paginate|paging)\\b"));

  List<Region> named(ElementKind kind, Label label) {
    Predicate<Element> hasTheShape =
        e ->
            kind == ElementKind.SIDEBAR
                ? isAColumnOfLinks(e)
                : kind == ElementKind.HEADER && isABarAtTheTop(e);
    List<Element> marked = index.screen().outermost(inScope, e -> isMarkedAs(kind, e));
    return withLabel(
        label, marked.isEmpty() ? index.screen().outermost(inScope, hasTheShape) : marked);
  }

  List<Region> forms(Label label) {
    return withLabel(label, inScope.stream().filter(e -> e.is(Trait.FORM)).toList());
  }

  List<Region> page(Label label) {
    Screen screen = index.screen();
    return label.isEmpty()
            || LabelMatcher.hasAllWordsIn(label, screen.address() + " " + headingsText())
        ? List.of(index.regionOf(screen.root()))
        : List.of();
  }

  private List<Region> withLabel(Label label, List<Element> landmarks) {
    Function<Element, String> wordsOf =
        e -> String.join(" ", e.hints(), index.screen().textOf(e), headingsText());
    return landmarks.stream()
        .filter(
            e ->
                label.isEmpty()
                    || LabelMatcher.matchesWhole(label, e.name())
                    || LabelMatcher.hasAllWordsIn(label, wordsOf.apply(e)))
        .map(index::regionOf)
        .toList();
  }

  private String headingsText() {
    return index.screen().where(e -> e.role() == Role.HEADING).stream()
        .map(index.screen()::textOf)
        .collect(joining(" "));
  }

  private boolean isMarkedAs(ElementKind kind, Element element) {
    Pattern classNames = requireNonNull(CLASS_NAMES.get(kind));
    Box box = element.box();
    boolean declared =
        switch (kind) {
          case SIDEBAR ->
              element.is(Trait.SIDEBAR)
                  || (element.is(Trait.NAVIGATION) && box.height() > 2 * box.width());
          case HEADER -> element.is(Trait.HEADER);
          case FOOTER -> element.is(Trait.FOOTER) && !index.screen().isInside(element, Trait.TABLE);
          case NAVIGATION -> element.is(Trait.NAVIGATION);
          default -> classNames.matcher(Words.normalise(element.name())).find();
        };
    return !element.isText()
        && !element.isControl()
        && (declared || (element.hintsAt(classNames) && hasTheSizeOf(kind, box)));
  }

  private boolean hasTheSizeOf(ElementKind kind, Box box) {
    Box viewport = index.screen().viewport();
    if (box.height() < viewport.height() / 2) {
      return kind != ElementKind.SIDEBAR || box.width() < viewport.width() / 3;
    }
    return kind.isAny(ElementKind.SIDEBAR, ElementKind.NAVIGATION, ElementKind.CALENDAR)
        && box.width() < viewport.width() * .9;
  }

  /** Whatever the markup says, a narrow column of links along one side is a sidebar. */
  private boolean isAColumnOfLinks(Element element) {
    Screen screen = index.screen();
    Box box = element.box();
    Box viewport = screen.viewport();
    Stream<Element> links =
        screen.subtree(element).stream()
            .filter(e -> e.isClickable() && Words.hasLetters(screen.textOf(e)));
    return box.width() < viewport.width() / 4
        && box.height() > Math.min(box.width(), viewport.height() / 4)
        && (box.x() < viewport.width() / 16 || box.right() > viewport.width() * 15 / 16)
        && !screen.isInside(element, e -> e.is(Trait.ROW) || e.isAny(Role.POPUP, Role.DIALOG))
        && links.map(link -> link.box().y()).distinct().count() >= 3;
  }

  /** Whatever the markup says, a painted strip along the top of the screen is its header. */
  private boolean isABarAtTheTop(Element element) {
    Box viewport = index.screen().viewport();
    return element.is(Trait.PAINTED)
        && Math.abs(element.box().y()) < 2
        && element.box().width() > viewport.width() * .9
        && element.box().height() < viewport.height() / 5
        && index.screen().hasText(element);
  }
}
