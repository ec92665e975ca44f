package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Proves that a target is not on a screen, without relying on recognising elements. */
@API(status = INTERNAL)
public record AbsenceProof(ScreenIndex index) {
  /** A selector or a field's id. A correct page does not show these as text. */
  private static final Pattern MARKUP =
      Pattern.compile("[#.][a-zA-Z][\\w#.-]*|\\[.*]|[a-z]+(_[a-z]+)+|[a-z_]+\\[\\w+]");

  private static final Pattern SELECTOR =
      Pattern.compile("(?:(?:[a-z]+\\d?)?(?:[#.][a-zA-Z][\\w-]*+)++[ >]*+)++");
  private static final Pattern XPATH_OR_ATTRIBUTE =
      Pattern.compile(
          "(?:\\(?\\.?//|xpath=|css=).*|[\\w.#-]*\\[(?:[\\w-]+[~*^$]?=.*|data-.*)].*|[a-z]+\\d? ?> ?[a-z.#].*");

  /** Whether a text that the target quotes is missing from the page, or from its scope. */
  public boolean provesAbsent(Target target) {
    return isNowhereOnPage(target)
        || (requiredTexts(target).contains(target.label().text()) && isMissingFromScope(target));
  }

  /** Whether a text that the target quotes is nowhere on the page. */
  public boolean isNowhereOnPage(Target target) {
    Screen screen = index.screen();
    List<Element> searched =
        isUnderAnOverlay() ? screen.where(index.actionability()::isActionable) : screen.elements();
    return requiredTexts(target).stream().anyMatch(text -> !isWritten(text, searched))
        || (isAllRead() && target.withEnclosingTargets().anyMatch(this::isASelectorOfNothing));
  }

  private boolean isASelectorOfNothing(Target target) {
    // An app may keep its ids from the tree, as Compose does by default.
    return target.label().isASelector()
        && !index.screen().isNativeApp()
        && new SelectorFinder(target.unscoped(), index).all().isEmpty();
  }

  /** Whether the text is in a text run, a name, a title or a native list's options. */
  public static boolean isWritten(String text, List<Element> among) {
    Predicate<Element> hasText =
        e ->
            e.names().anyMatch(name -> Words.mayContain(name, text))
                || ((e.is(Trait.NATIVE_LIST) || e.isText()) && Words.mayContain(e.text(), text));
    return !TextSearch.findPossible(text, among).isEmpty() || among.stream().anyMatch(hasText);
  }

  /** Whether a text that is written nowhere may be a selector for something on the page. */
  public boolean mayNameMarkup(String text) {
    return XPATH_OR_ATTRIBUTE.matcher(text).matches()
        || (SELECTOR.matcher(text).matches() && isInTheMarkup(text.replaceFirst(".*[#.]", "")));
  }

  /** Whether an element has the words of a name in its id or its classes. */
  public boolean isInTheMarkup(String name) {
    String words = name.replaceAll("([a-z])([A-Z])", "$1 $2").replaceAll("[^a-zA-Z]+", " ").strip();
    return index.screen().elements().stream().anyMatch(e -> Words.contains(e.hints(), words));
  }

  /** Whether the page itself says where the container begins and ends. */
  public static boolean isMarkedContainer(Element container) {
    return container.isAny(Trait.ROW, Trait.TABLE, Trait.LIST, Trait.CELL)
        || container.isAny(Role.DIALOG, Role.SECTION, Role.BAR, Role.STATUS);
  }

  /** The texts that the target needs written; none if the screen cannot all be read. */
  private List<String> requiredTexts(Target target) {
    return target.quotations().stream()
        .filter(text -> isAllRead() && !MARKUP.matcher(text).matches() && !isInUseAsASelector(text))
        .toList();
  }

  private boolean isInUseAsASelector(String text) {
    return Label.quoted(text)
        .selector()
        .flatMap(index.screen()::matching)
        .filter(matches -> !matches.isEmpty())
        .isPresent();
  }

  private boolean isAllRead() {
    Screen screen = index.screen();
    return !screen.isMostlyCanvas()
        && screen.activity() != Screen.Activity.LOADING
        && !screen.isPartlyUnread();
  }

  /** Whether a dialog, or a backdrop over the whole screen, covers the page. */
  private boolean isUnderAnOverlay() {
    return index.dialogs().any() || index.runsInView().allMatch(run -> run.is(Trait.BLOCKED));
  }

  private boolean isMissingFromScope(Target target) {
    Screen screen = index.screen();
    List<Element> inScope = index.elementsIn(target.scope());
    // An unlabelled control may be the target, or may open the menu that has the target.
    Predicate<Element> isUnlabelled =
        e -> e.isAny(Role.BUTTON, Role.LINK) && screen.labelOf(e).isEmpty();
    return target.scope().filter(scope -> scope.place().isLiteral()).isPresent()
        && !inScope.isEmpty()
        && isMarkedContainer(inScope.get(0))
        && Set.copyOf(inScope).containsAll(screen.runsIn(inScope.get(0)))
        && !isWritten(target.label().text(), inScope)
        && inScope.stream().noneMatch(isUnlabelled);
  }
}
