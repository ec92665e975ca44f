package dev.cukesight.replay.match;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.IconCatalogueEntry;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.ElementKind;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Describes the actionable inputs, icons and texts of a screen as {@link LiveControl}s. */
final class LiveControlLister {
  private static final Pattern BACK_MARKUP = Pattern.compile("\\bback\\b");
  private static final Set<Role> KEPT_ROLES = Set.of(Role.TEXT, Role.TAB, Role.LINK, Role.OPTION);

  private final Frame frame;
  private final ScreenIndex index;
  private final Screen screen;
  private final IconFinder icons;
  private final OverlayStacking stacking;

  LiveControlLister(Frame frame, ScreenIndex index, OverlayStacking stacking) {
    this.frame = frame;
    this.index = index;
    this.screen = index.screen();
    this.icons = new IconFinder(screen);
    this.stacking = stacking;
  }

  /** In reading order. A control with several texts is listed once for each. */
  List<LiveControl> all() {
    List<LiveControl> found = new ArrayList<>();
    Set<Element> listed = new HashSet<>();
    for (InputControl input : index.inputs().all()) {
      found.add(ofInput(input));
      listed.addAll(input.noun().isToggle() ? List.of() : screen.subtree(input.control()));
    }
    for (Element control : wordless()) {
      found.add(ofWordless(control));
      listed.addAll(screen.subtree(control));
    }
    TextPassage.in(screen.elements()).stream()
        .filter(passage -> !listed.contains(passage.runs().get(0)))
        .forEach(passage -> found.addAll(ofPassage(passage)));
    List<Element> elements = found.stream().map(LiveControl::element).distinct().toList();
    Set<Element> actionable = new HashSet<>(index.actionability().actionableAmong(elements));
    return found.stream()
        .filter(each -> stacking.isInFront(each.element()))
        .filter(each -> actionable.contains(each.element()) && !each.element().is(Trait.MASKED))
        .sorted(Comparator.comparingInt(each -> each.element().index()))
        .toList();
  }

  /** The control that a gesture on an element works. */
  LiveControl at(Element element, List<LiveControl> all) {
    Predicate<LiveControl> isInside = each -> screen.holds(element, each.element());
    Comparator<LiveControl> byProminence =
        Comparator.comparing((LiveControl each) -> screen.holds(each.holder(), element))
            .thenComparingDouble(each -> each.element().fontSize());
    Stream<LiveControl> textsInside =
        all.stream()
            .filter(isInside)
            .filter(each -> !each.holdsAValue() && Words.hasLetters(each.label()));
    return inputOf(element)
        .map(LiveControlLister::ofInput)
        .or(() -> all.stream().filter(each -> each.element().equals(element)).findFirst())
        .or(() -> textsInside.limit(4).max(byProminence))
        .or(
            () ->
                all.stream()
                    .filter(isInside.or(each -> screen.holds(each.element(), element)))
                    .findFirst())
        .orElseGet(() -> ofWordless(element));
  }

  /**
   * A "Send" or "Cancel" beside a field may lie on the field's face, and is no part of the field.
   */
  Optional<InputControl> inputOf(Element element) {
    return index
        .inputs()
        .at(element)
        .filter(
            input ->
                !input.takesText()
                    || screen
                        .lineage(element)
                        .takeWhile(e -> !e.equals(input.face()))
                        .noneMatch(e -> e.role() == Role.BUTTON || e.role() == Role.LINK));
  }

  private static LiveControl ofInput(InputControl input) {
    return new LiveControl(input.control(), input.control(), roleOf(input), input.label(), "");
  }

  private static Role roleOf(InputControl input) {
    if (input.noun().isToggle()) {
      return Role.TOGGLE;
    } else if (input.noun() == ElementKind.DROPDOWN && !input.takesText()) {
      return Role.CHOOSER;
    }
    return input.noun() == ElementKind.SLIDER ? Role.SLIDER : Role.FIELD;
  }

  /** A link in a sentence is a control of its own. */
  private List<LiveControl> ofPassage(TextPassage passage) {
    ControlFinder controls = new ControlFinder(index);
    List<LiveControl> parts = new ArrayList<>();
    passage.runs().stream()
        .collect(groupingBy(controls::enclosingControl, LinkedHashMap::new, toList()))
        .forEach(
            (control, runs) -> {
              Element holder = control.orElse(runs.get(0));
              Role role = KEPT_ROLES.contains(holder.role()) ? holder.role() : Role.BUTTON;
              String icon = isABackButton(holder) ? "back" : "";
              parts.add(
                  new LiveControl(runs.get(0), holder, role, new TextPassage(runs).text(), icon));
            });
    return parts;
  }

  /** On iOS, the back button bears the last screen's title. */
  private boolean isABackButton(Element holder) {
    return holder.isClickable()
        && holder.box().centreY() < screen.viewport().height() / 6
        && holder.box().centreX() < screen.viewport().width() / 3
        && (holder.hintsAt(BACK_MARKUP)
            || !icons.named("back", screen.subtree(holder)).get(1).isEmpty());
  }

  /** The controls that are only an icon or a picture, each once. */
  private List<Element> wordless() {
    return screen.outermost(
        screen.elements().stream()
            .filter(e -> e.isClickable() && e.role() != Role.TEXT)
            .filter(e -> screen.viewport().shareIn(e.box()) < .4 && inputOf(e).isEmpty())
            .filter(e -> !holdsSeveralControls(e) && showsNoWords(e) && !isAControlsPicture(e))
            .toList());
  }

  private boolean holdsSeveralControls(Element element) {
    return screen.subtree(element).stream().skip(1).filter(e -> e.role().isControl()).count() > 1;
  }

  private boolean showsNoWords(Element control) {
    return screen.runsIn(control).isEmpty()
        || (!Words.hasLetters(screen.textOf(control))
            && (!control.name().isEmpty() || icons.in(screen.subtree(control)).contains(control)));
  }

  private boolean isAControlsPicture(Element part) {
    return part.name().isEmpty()
        && part.role() == Role.IMAGE
        && screen.lineage(part).skip(1).anyMatch(Element::isClickable);
  }

  private LiveControl ofWordless(Element control) {
    List<Element> parts = screen.subtree(control);
    String name =
        parts.stream()
            .filter(e -> e.role() != Role.IMAGE || e.equals(control) || e.box().width() > 40)
            .map(Element::name)
            .filter(Words::hasLetters)
            .findFirst()
            .orElse("");
    String icon =
        icons
            .namesOf(parts, IconCatalogueEntry.Section.RECORDED)
            .findFirst()
            .orElseGet(() -> name.isEmpty() ? iconInPixels(control) : "");
    Role role = control.role() == Role.TAB ? Role.TAB : Role.BUTTON;
    return new LiveControl(control, control, role, name, icon);
  }

  private String iconInPixels(Element control) {
    return screen.isInView(control) && frame.isSteady(control) && !control.is(Trait.COVERED)
        ? IconClassifier.classify(frame.screenshot(), control.box()).orElse("")
        : "";
  }
}
