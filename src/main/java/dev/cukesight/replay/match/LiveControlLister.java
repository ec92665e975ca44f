package dev.cukesight.replay.match;

import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.find.ControlFinder;
import dev.cukesight.find.IconCatalogueEntry;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.OverlayStacking;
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
  private final ControlFinder controls;
  private final OverlayStacking stacking;

  LiveControlLister(Frame frame, ScreenIndex index, OverlayStacking stacking) {
    this.frame = frame;
    this.index = index;
    this.screen = index.screen();
    this.controls = new ControlFinder(index);
    this.stacking = stacking;
  }

  /** In reading order. A control with several texts is listed once for each. */
  List<LiveControl> all() {
    List<LiveControl> found = new ArrayList<>();
    Set<Element> listed = new HashSet<>();
    for (InputControl input : index.inputs().all()) {
      found.add(ofInput(input));
      listed.addAll(input.isToggle() ? List.of() : screen.subtree(input.control()));
    }
    for (Element control : controls.wordless()) {
      found.add(ofWordless(control));
      listed.addAll(screen.subtree(control));
    }
    for (TextPassage passage : TextPassage.in(screen.elements())) {
      if (!listed.contains(passage.first())) {
        // A link in a sentence is a control of its own.
        passage.runs().stream()
            .collect(groupingBy(controls::enclosingControl))
            .forEach((control, runs) -> found.add(ofText(runs)));
      }
    }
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
    Predicate<LiveControl> overlaps = isInside.or(each -> screen.holds(each.element(), element));
    return controls
        .inputOwning(element)
        .map(LiveControlLister::ofInput)
        .or(() -> all.stream().filter(each -> each.element().equals(element)).findFirst())
        .or(() -> textsInside.limit(4).max(byProminence))
        .or(() -> all.stream().filter(overlaps).findFirst())
        .or(
            () ->
                screen.runsIn(element).stream()
                    .limit(1)
                    .flatMap(
                        run ->
                            all.stream()
                                .filter(
                                    each -> index.passageOf(run).runs().contains(each.element())))
                    .findFirst())
        .orElseGet(() -> ofWordless(element));
  }

  private static LiveControl ofInput(InputControl input) {
    return new LiveControl(input.control(), input.control(), roleOf(input), input.label(), "");
  }

  private static Role roleOf(InputControl input) {
    if (input.isToggle()) {
      return Role.TOGGLE;
    } else if (input.noun() == ElementKind.DROPDOWN && !input.takesText()) {
      return Role.CHOOSER;
    }
    return input.noun() == ElementKind.SLIDER ? Role.SLIDER : Role.FIELD;
  }

  private LiveControl ofText(List<Element> runs) {
    Element holder = controls.enclosingControl(runs.get(0)).orElse(runs.get(0));
    Role role = KEPT_ROLES.contains(holder.role()) ? holder.role() : Role.BUTTON;
    String icon = isABackButton(holder) ? "back" : "";
    return new LiveControl(runs.get(0), holder, role, new TextPassage(runs).text(), icon);
  }

  /** On iOS, the back button bears the last screen's title. */
  private boolean isABackButton(Element holder) {
    return holder.isClickable()
        && holder.box().centreY() < screen.viewport().height() / 6
        && holder.box().centreX() < screen.viewport().width() / 3
        && (holder.hintsAt(BACK_MARKUP)
            || !index.icons().all("back", screen.subtree(holder)).isEmpty());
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
    Optional<String> marked =
        index.icons().namesOf(parts, IconCatalogueEntry.Section.RECORDED).findFirst();
    String icon = marked.orElseGet(() -> name.isEmpty() ? iconInPixels(control) : "");
    Role role = control.role() == Role.TAB ? Role.TAB : Role.BUTTON;
    return new LiveControl(control, control, role, name, icon);
  }

  private String iconInPixels(Element control) {
    return screen.isInView(control) && frame.isSteady(control) && !control.is(Trait.COVERED)
        ? IconClassifier.classify(frame.screenshot(), control.box()).orElse("")
        : "";
  }
}
