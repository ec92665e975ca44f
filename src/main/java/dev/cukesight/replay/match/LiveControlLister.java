package dev.cukesight.replay.match;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.IconCatalogueEntry;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.IconClassifier;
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
final class LiveControlLister {
  private static final Pattern BACK = Pattern.compile("\\bback\\b");

  private final Frame frame;
  private final ScreenIndex screenIndex;
  private final Screen screen;
  private final IconFinder iconFinder;
  private final ControlFinder controls;
  private final OverlayStacking stacking;

  LiveControlLister(Frame frame, ScreenIndex screenIndex, OverlayStacking stacking) {
    this.stacking = stacking;
    this.frame = frame;
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
    this.iconFinder = new IconFinder(screen);
    this.controls = new ControlFinder(screenIndex);
  }

  /** In reading order. A control with several texts is listed once for each. */
  List<LiveControl> all() {
    List<LiveControl> found = new ArrayList<>();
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
    TextPassage.in(screen.elements()).stream()
        .filter(passage -> !taken.contains(passage.runs().get(0)))
        .flatMap(this::of)
        .forEach(found::add);

    Set<Element> within =
        new HashSet<>(
            screenIndex
                .actionability()
                .actionableAmong(found.stream().map(LiveControl::element).distinct().toList()));
    return found.stream()
        .filter(each -> stacking.isInFront(each.element()))
        .filter(each -> within.contains(each.element()) && !each.element().is(Trait.MASKED))
        .sorted(Comparator.comparingInt(each -> each.element().index()))
        .toList();
  }

  /** What a gesture on an element is a gesture on. */
  LiveControl at(Element element, List<LiveControl> all) {
    Optional<InputControl> input =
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
                                (LiveControl each) -> screen.holds(each.holder(), element))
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
  static boolean isAPartOf(InputControl input, Element element, Screen screen) {
    return !input.takesText()
        || screen
            .lineage(element)
            .takeWhile(e -> !e.equals(input.face()))
            .noneMatch(e -> e.role() == Role.BUTTON || e.role() == Role.LINK);
  }

  private LiveControl of(InputControl input) {
    Role role =
        input.noun().isToggle()
            ? Role.TOGGLE
            : input.noun() == ElementKind.DROPDOWN && !input.takesText()
                ? Role.CHOOSER
                : input.noun() == ElementKind.SLIDER ? Role.SLIDER : Role.FIELD;
    return new LiveControl(input.control(), input.control(), role, input.label(), "");
  }

  /** A link in a sentence is a thing of its own. */
  private Stream<LiveControl> of(TextPassage passage) {
    Map<Optional<Element>, List<Element>> byHolder =
        passage.runs().stream()
            .collect(
                Collectors.groupingBy(
                    controls::enclosingControl, LinkedHashMap::new, Collectors.toList()));
    return byHolder.entrySet().stream()
        .map(
            part -> {
              Element run = part.getValue().get(0);
              Element holder = part.getKey().orElse(run);
              return new LiveControl(
                  run,
                  holder,
                  holder.role() == Role.TEXT
                          || holder.role() == Role.TAB
                          || holder.role() == Role.LINK
                          || holder.role() == Role.OPTION
                      ? holder.role()
                      : Role.BUTTON,
                  new TextPassage(part.getValue()).text(),
                  leadsBack(holder) ? "back" : "");
            });
  }

  /** iOS writes the last screen's title on its back button. */
  private boolean leadsBack(Element holder) {
    Box viewport = screen.viewport();
    return holder.isClickable()
        && holder.box().centreY() < viewport.height() / 6
        && holder.box().centreX() < viewport.width() / 3
        && (holder.hintsAt(BACK)
            || !iconFinder.named("back", screen.subtree(holder)).get(1).isEmpty());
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
                            && (!e.name().isEmpty()
                                || iconFinder.in(screen.subtree(e)).contains(e))))
            .filter(e -> e.role().isControl() || !isPartOfAWordedControl(e))
            .toList());
  }

  private boolean isPartOfAWordedControl(Element part) {
    return part.name().isEmpty()
        && part.role() == Role.IMAGE
        && screen.lineage(part).skip(1).anyMatch(Element::isClickable);
  }

  private LiveControl ofWordless(Element control) {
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
        iconFinder
            .namesOf(parts, IconCatalogueEntry.Section.RECORDED)
            .findFirst()
            .orElseGet(() -> name.isEmpty() ? drawnKind(control) : "");
    return new LiveControl(
        control, control, control.role() == Role.TAB ? Role.TAB : Role.BUTTON, name, icon);
  }

  private String drawnKind(Element control) {
    return screen.isInView(control) && frame.isSteady(control) && !control.is(Trait.COVERED)
        ? IconClassifier.classify(frame.screenshot(), control.box()).orElse("")
        : "";
  }
}
