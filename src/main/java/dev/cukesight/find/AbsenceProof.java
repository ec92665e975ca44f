package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Proves that a target is not on a screen, by evidence that rests on no recognising. */
@API(status = INTERNAL)
public record AbsenceProof(ScreenIndex screenIndex) {
  /** A selector or a field's id is written nowhere on a page that is right. */
  private static final Pattern MARKUP =
      Pattern.compile("[#.][a-zA-Z][\\w#.-]*|\\[.*]|[a-z]+(_[a-z]+)+|[a-z_]+\\[\\w+]");

  private static final Pattern SELECTOR =
      Pattern.compile("(?:(?:[a-z]+\\d?)?(?:[#.][a-zA-Z][\\w-]*+)++[ >]*+)++");
  private static final Pattern XPATH_OR_ATTRIBUTE =
      Pattern.compile(
          "(?:\\(?\\.?//|xpath=|css=).*|[\\w.#-]*\\[(?:[\\w-]+[~*^$]?=.*|data-.*)].*|[a-z]+\\d? ?> ?[a-z.#].*");

  /**
   * Whether a text that the target quotes is nowhere on the page, or nowhere in the row or dialog
   * that it names.
   */
  public boolean provesAbsent(Target target) {
    return isNowhereOnPage(target)
        || (requiredTexts(target).contains(target.label().text()) && isMissingFromScope(target));
  }

  /** Whether a text that the target quotes is nowhere on the page. */
  public boolean isNowhereOnPage(Target target) {
    Screen screen = screenIndex.screen();
    List<Element> within =
        isUnderAnOverlay()
            ? screen.elements().stream().filter(screenIndex.actionability()::isActionable).toList()
            : screen.elements();
    return requiredTexts(target).stream().anyMatch(text -> !isWritten(text, within));
  }

  /** Those that would have to be written on this screen: none, if it cannot all be read. */
  private List<String> requiredTexts(Target target) {
    Screen screen = screenIndex.screen();
    return screen.isMostlyCanvas()
            || screen.activity() == Screen.Activity.LOADING
            || screen.isPartlyUnread()
        ? List.of()
        : target.quotations().stream().filter(text -> !MARKUP.matcher(text).matches()).toList();
  }

  /**
   * What lies behind a dialog, or a backdrop over all the screen, is covered by something that is
   * no part of it.
   */
  private boolean isUnderAnOverlay() {
    Screen screen = screenIndex.screen();
    return !OverlayDetector.dialogsAmong(screenIndex.overlays(), screen).isEmpty()
        || screen.elements().stream()
            .filter(e -> e.role() == Role.TEXT && screen.isInView(e))
            .allMatch(run -> run.is(Trait.BLOCKED));
  }

  /** In a text, a name, a title or a native list's options. */
  public static boolean isWritten(String text, List<Element> among) {
    return !TextSearch.findPossible(text, among).isEmpty()
        || among.stream()
            .anyMatch(
                e ->
                    e.names().anyMatch(name -> Words.mayContain(name, text))
                        || ((e.is(Trait.NATIVE_LIST) || e.role() == Role.TEXT)
                            && Words.mayContain(e.text(), text)));
  }

  /**
   * Whether words that are written nowhere may be a selector, or a name from the markup, of
   * something there.
   */
  public boolean mayNameMarkup(String text) {
    return XPATH_OR_ATTRIBUTE.matcher(text).matches()
        || (SELECTOR.matcher(text).matches() && isInTheMarkup(text.replaceFirst(".*[#.]", "")));
  }

  /** Whether an element has those words in its id or its classes. */
  public boolean isInTheMarkup(String name) {
    String words = name.replaceAll("([a-z])([A-Z])", "$1 $2").replaceAll("[^a-zA-Z]+", " ").strip();
    return screenIndex.screen().elements().stream().anyMatch(e -> Words.contains(e.hints(), words));
  }

  /** A control with no words may be the one, or may open the menu that has it. */
  private boolean isMissingFromScope(Target target) {
    Screen screen = screenIndex.screen();
    List<Element> inScope = screenIndex.scopes().elementsIn(target.scope());
    return target.scope().filter(scope -> scope.place().isLiteral()).isPresent()
        && !inScope.isEmpty()
        && isMarkedContainer(inScope.get(0))
        && Set.copyOf(inScope).containsAll(screen.runsIn(inScope.get(0)))
        && !isWritten(target.label().text(), inScope)
        && inScope.stream()
            .noneMatch(
                e ->
                    (e.role() == Role.BUTTON || e.role() == Role.LINK)
                        && screen.labelOf(e).isEmpty());
  }

  /** Whether the page itself says where the part begins and ends. */
  public static boolean isMarkedContainer(Element part) {
    return part.is(Trait.ROW)
        || part.is(Trait.TABLE)
        || part.is(Trait.LIST)
        || part.is(Trait.CELL)
        || part.role() == Role.DIALOG
        || part.role() == Role.SECTION
        || part.role() == Role.BAR
        || part.role() == Role.STATUS;
  }
}
