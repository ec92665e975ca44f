package dev.cukesight.replay;

import dev.cukesight.locate.Located;
import dev.cukesight.locate.Locator;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.Recording.Touch;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds a recorded control on the target without a model: by identity in the tree, then by its
 * text.
 */
final class Cascade {
  record Match(Element element, String evidence) {}

  private static final Map<String, Noun> NOUN_BY_ROLE =
      Map.of(
          "button",
          Noun.BUTTON,
          "link",
          Noun.LINK,
          "tab",
          Noun.TAB,
          "option",
          Noun.OPTION,
          "toggle",
          Noun.CHECKBOX);

  private Cascade() {}

  static Optional<Match> match(Touch step, Screen screen) {
    Recording.Control control = step.control();
    Optional<Scope> scope =
        Optional.of(control.section())
            .filter(title -> !title.isEmpty())
            .map(title -> Scope.in(Target.of(title, Noun.SECTION)));
    Noun noun = NOUN_BY_ROLE.getOrDefault(control.role(), Noun.ANY);
    return Stream.of(control.label(), control.name())
        .filter(label -> !label.isEmpty())
        .map(label -> new Locator(Target.of(label, noun).within(scope), screen))
        .map(
            locator ->
                step.action() == Recording.Action.TYPE ? locator.toTypeInto() : locator.toClick())
        .flatMap(
            located ->
                located instanceof Located.Found found
                    ? Stream.of(found.element())
                    : Stream.empty())
        .filter(element -> isInTheSameContext(step, element, screen))
        .findFirst()
        .map(
            element ->
                new Match(
                    element,
                    isIdentical(control, element, screen)
                        ? "its identity in the element tree"
                        : "its text"));
  }

  /**
   * The "OK" of one dialog is not the "OK" of another, nor is the "Delete" of one item that of
   * another.
   */
  private static boolean isInTheSameContext(Touch step, Element element, Screen screen) {
    Recording.Snapshot now = Snapshots.of(screen);
    if (Stakes.asksToConfirm(now.dialogText())
        != Stakes.asksToConfirm(step.before().dialogText())) {
      return false;
    }
    boolean plainText = screen.lineage(element).noneMatch(Element::isClickable);
    List<String> around = Snapshots.without(step.before().page(), List.of(step.control().label()));
    boolean elsewhere =
        Stakes.changesData(step.control().label())
            && !around.isEmpty()
            && !Snapshots.mostlyIn(around, now.page());
    return !elsewhere && (!plainText || step.control().role().equals(Role.TEXT.word()));
  }

  private static boolean isIdentical(Recording.Control control, Element element, Screen screen) {
    return element.role().word().equals(control.role())
        && element.name().equals(control.name())
        && (screen.labelOf(element).equals(control.label())
            || element.name().equals(control.label()));
  }
}
