package dev.cukesight.replay;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.ControlIndex;
import dev.cukesight.find.IconEntry;
import dev.cukesight.find.Icons;
import dev.cukesight.find.Input;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.IconKinds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what is within reach on a screen. */
final class Touchables {
  private static final Pattern BACK = Pattern.compile("\\bback\\b");

  private final Frame frame;
  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final Icons icons;
  private final ControlIndex controls;
  private final Stacking stacking;

  Touchables(Frame frame, ScreenIndex screenIndex, Stacking stacking) {
    this.stacking = stacking;
    this.frame = frame;
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.icons = new Icons(screen);
    this.controls = new ControlIndex(screenIndex);
  }

  /** In reading order. A control with several texts is listed once for each. */
  List<Touchable> all() {
    List<Touchable> found = new ArrayList<>();
    screenIndex.inputs().all().forEach(input -> found.add(of(input)));
    List<Element> wordless = wordless();
    wordless.forEach(control -> found.add(ofWordless(control)));
    Set<Element> taken =
        Stream.concat(
                wordless.stream().flatMap(control -> screen.subtree(control).stream()),
                screenIndex.inputs().all().stream()
                    .filter(input -> !input.noun().isToggle())
                    .flatMap(input -> screen.subtree(input.control()).stream()))
            .collect(toSet());
    Passage.in(screen.elements()).stream()
        .filter(passage -> !taken.contains(passage.runs().get(0)))
        .flatMap(this::of)
        .forEach(found::add);

    Set<Element> within =
        new HashSet<>(
            screenIndex.reach().among(found.stream().map(Touchable::element).distinct().toList()));
    return found.stream()
        .filter(each -> stacking.isInFront(each.element()))
        .filter(each -> within.contains(each.element()) && !each.element().is(Trait.MASKED))
        .sorted(Comparator.comparingInt(each -> each.element().index()))
        .toList();
  }

  /** What a gesture on an element is a gesture on. */
  Touchable at(Element element, List<Touchable> all) {
    Optional<Input> input =
        screenIndex.inputs().at(element).filter(owner -> isAPartOf(owner, element, screen));
    if (input.isPresent()) {
      return of(input.get());
    }
    return all.stream()
        .filter(each -> each.element().equals(element))
        .findFirst()
        .or(
            () ->
                all.stream()
                    .filter(
                        each ->
                            screen.holds(element, each.element())
                                && !each.isAnInput()
                                && Words.hasLetters(each.label()))
                    .limit(4)
                    .max(
                        Comparator.comparing(
                                (Touchable each) -> screen.holds(each.holder(), element))
                            .thenComparingDouble(each -> each.element().fontSize())))
        .or(
            () ->
                all.stream()
                    .filter(
                        each ->
                            screen.holds(each.element(), element)
                                || screen.holds(element, each.element()))
                    .findFirst())
        .orElseGet(() -> ofWordless(element));
  }

  /** A "Send" or "Cancel" beside a field may lie on its face, and is a control of its own. */
  static boolean isAPartOf(Input input, Element element, Screen screen) {
    return !input.takesText()
        || screen
            .lineage(element)
            .takeWhile(e -> !e.equals(input.face()))
            .noneMatch(e -> e.role() == Role.BUTTON || e.role() == Role.LINK);
  }

  private Touchable of(Input input) {
    Role role =
        input.noun().isToggle()
            ? Role.TOGGLE
            : input.noun() == Noun.DROPDOWN && !input.takesText()
                ? Role.CHOOSER
                : input.noun() == Noun.SLIDER ? Role.SLIDER : Role.FIELD;
    return new Touchable(input.control(), input.control(), role, input.label(), "");
  }

  /** A link in a sentence is a thing of its own. */
  private Stream<Touchable> of(Passage passage) {
    Map<Optional<Element>, List<Element>> byHolder =
        passage.runs().stream()
            .collect(
                Collectors.groupingBy(controls::around, LinkedHashMap::new, Collectors.toList()));
    return byHolder.entrySet().stream()
        .map(
            part -> {
              Element run = part.getValue().get(0);
              Element holder = part.getKey().orElse(run);
              return new Touchable(
                  run,
                  holder,
                  holder.role() == Role.TEXT
                          || holder.role() == Role.TAB
                          || holder.role() == Role.LINK
                          || holder.role() == Role.OPTION
                      ? holder.role()
                      : Role.BUTTON,
                  new Passage(part.getValue()).text(),
                  leadsBack(holder) ? "back" : "");
            });
  }

  /** iOS writes the last screen's title on its back button. */
  private boolean leadsBack(Element holder) {
    Box viewport = screen.viewport();
    return holder.isClickable()
        && holder.box().centreY() < viewport.height() / 6
        && holder.box().centreX() < viewport.width() / 3
        && (holder.hintsAt(BACK) || !icons.named("back", screen.subtree(holder)).get(1).isEmpty());
  }

  /** The controls that are only an icon or a picture, each once. */
  private List<Element> wordless() {
    return screen.outermost(
        screen.elements().stream()
            .filter(
                e ->
                    e.isClickable()
                        && e.role() != Role.TEXT
                        && screen.viewport().shareIn(e.box()) < .4
                        && screenIndex
                            .inputs()
                            .at(e)
                            .filter(input -> isAPartOf(input, e, screen))
                            .isEmpty())
            .filter(
                e ->
                    screen.subtree(e).stream()
                            .skip(1)
                            .filter(part -> part.role().isControl())
                            .count()
                        < 2)
            .filter(
                e ->
                    screen.runsIn(e).isEmpty()
                        || (!Words.hasLetters(screen.textOf(e))
                            && (!e.name().isEmpty() || icons.in(screen.subtree(e)).contains(e))))
            .filter(e -> e.role().isControl() || !isPartOfAWordedControl(e))
            .toList());
  }

  private boolean isPartOfAWordedControl(Element part) {
    return part.name().isEmpty()
        && part.role() == Role.IMAGE
        && screen.lineage(part).skip(1).anyMatch(Element::isClickable);
  }

  private Touchable ofWordless(Element control) {
    List<Element> parts = screen.subtree(control);
    String name =
        parts.stream()
            .filter(
                part ->
                    part.role() != Role.IMAGE || part.equals(control) || part.box().width() > 40)
            .map(Element::name)
            .filter(Words::hasLetters)
            .findFirst()
            .orElse("");
    String icon =
        icons
            .namesOf(parts, IconEntry.Section.RECORDED)
            .findFirst()
            .orElseGet(() -> name.isEmpty() ? drawnKind(control) : "");
    return new Touchable(
        control, control, control.role() == Role.TAB ? Role.TAB : Role.BUTTON, name, icon);
  }

  private String drawnKind(Element control) {
    return screen.isInView(control) && frame.isSteady(control) && !control.is(Trait.COVERED)
        ? IconKinds.of(frame.picture(), control.box()).orElse("")
        : "";
  }
}
