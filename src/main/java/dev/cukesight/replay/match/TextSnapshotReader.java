package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.without;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.find.InputControl;
import dev.cukesight.find.OverlayStacking;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.Overlay;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.TextSnapshot.InputValue;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Reads all the texts that a person could scroll to, since screens differ in size, with the toasts
 * and native alerts that the last action brought up.
 */
record TextSnapshotReader(ScreenIndex index, OverlayStacking stacking, Set<String> responsiveIds) {
  private static final Pattern BAR_MARKUP =
      Pattern.compile("\\b(nav ?bar|tool ?bar|tab ?bar|app ?bar|action ?bar|drawer|sidebar)\\b");
  private static final Pattern BUTTON_MARKUP = Pattern.compile("\\b(btn|button)\\b");

  TextSnapshot read(Observation observation, String address) {
    Screen screen = index.screen();
    List<Overlay> newToasts =
        observation.transientOverlays().stream()
            .map(Observation.TransientOverlay::overlay)
            .filter(overlay -> overlay.kind() == Overlay.Kind.TOAST)
            .toList();
    List<Element> toasts =
        concat(index.overlays(), newToasts).stream()
            .filter(overlay -> overlay.kind() == Overlay.Kind.TOAST)
            .flatMap(toast -> screen.byId(toast.surface().id()).stream())
            .toList();
    List<Element> runs =
        screen.elements().stream()
            .filter(e -> e.isText() && !e.is(Trait.MASKED) && !screen.isInside(e, Role.FIELD))
            .filter(e -> toasts.stream().noneMatch(toast -> screen.holds(toast, e)))
            .filter(e -> !stacking.isOfAnEarlierScreen(e))
            .toList();
    Set<Element> chrome = runs.stream().filter(this::isChrome).collect(toSet());
    return new TextSnapshot(
        texts(runs, not(stacking::isInAnOverlay)),
        texts(runs, stacking::isInAnOverlay),
        concat(newToasts.stream().map(Overlay::text).toList(), observation.alerts()),
        // A text that is also in the page's body is not chrome.
        without(texts(runs, chrome::contains), texts(runs, not(chrome::contains))),
        without(texts(runs, any -> true), texts(runs, screen::isInView)),
        values(),
        screen.isListedWhole() && !screen.isMostlyCanvas(),
        address,
        (int) screen.viewport().width(),
        responsiveTexts(runs));
  }

  private List<TextSnapshot.ResponsiveText> responsiveTexts(List<Element> runs) {
    List<TextSnapshot.ResponsiveText> texts = new ArrayList<>();
    for (TextPassage passage : TextPassage.in(runs)) {
      List<Element> rest = passage.runs().stream().filter(not(this::isResponsive)).toList();
      if (rest.size() < passage.runs().size()) {
        texts.add(new TextSnapshot.ResponsiveText(passage.text(), new TextPassage(rest).text()));
      }
    }
    return texts;
  }

  /** A narrow screen may drop a column. It shows a row or a message in some other form. */
  private boolean isResponsive(Element run) {
    return index
        .screen()
        .lineage(run)
        .takeWhile(e -> !e.is(Trait.ROW) && e.role() != Role.STATUS)
        .anyMatch(e -> responsiveIds.contains(e.id()));
  }

  private boolean isChrome(Element run) {
    Screen screen = index.screen();
    boolean inADialog = stacking.isInAnOverlay(run);
    if (run.is(Trait.RECOGNISED)) {
      double height = screen.viewport().height();
      return inADialog
          ? readsAsAButton(run.text())
          : run.box().bottom() < .08 * height || run.box().y() > .92 * height;
    }
    boolean inARow = !inADialog && screen.isInside(run, Trait.ROW);
    Predicate<Element> isAButton =
        e -> e.role() == Role.BUTTON || e.hintsAt(BUTTON_MARKUP) || (inADialog && e.isClickable());
    Predicate<Element> isNoRow = e -> !inARow || e.box().width() < screen.viewport().width() / 2;
    return screen.isInside(run, e -> e.role() == Role.TAB || isABar(e))
        || screen.isInside(run, isAButton.and(isNoRow).and(e -> screen.passagesIn(e).size() == 1));
  }

  private static boolean readsAsAButton(String text) {
    return text.matches("[^.?!:。？！]{1,20}")
        && !DialogClassifier.tellsOfSuccess(text)
        && !MessageTone.readsAsError(text);
  }

  private boolean isABar(Element element) {
    Box viewport = index.screen().viewport();
    Box box = element.box();
    boolean isMarkedAsOne = element.role() == Role.BAR || element.hintsAt(BAR_MARKUP);
    boolean isAStrip = box.height() < viewport.height() / 5 || box.width() < .9 * viewport.width();
    return element.is(Trait.NAVIGATION) || (isMarkedAsOne && isAStrip);
  }

  /** Inputs that share a label are left out, as the label names neither. */
  private List<InputValue> values() {
    List<InputValue> all =
        index.inputs().all().stream()
            .filter(input -> !input.label().isEmpty() && mayBeRead(input.control()))
            .map(this::valueOf)
            .toList();
    Map<String, Long> counts = all.stream().collect(groupingBy(InputValue::label, counting()));
    return all.stream().filter(input -> counts.getOrDefault(input.label(), 0L) == 1).toList();
  }

  private boolean mayBeRead(Element control) {
    return !control.isAny(Trait.PASSWORD, Trait.MASKED)
        && index.actionability().isActionable(control)
        && stacking.isInFront(control);
  }

  private InputValue valueOf(InputControl input) {
    Element control = input.control();
    return input.isToggle()
        ? InputValue.ofToggle(input.label(), index.states().isSelected(control) == Truth.TRUE)
        : new InputValue(input.label(), index.values().of(control).text());
  }

  private static List<String> texts(List<Element> runs, Predicate<Element> wanted) {
    return TextPassage.in(runs.stream().filter(wanted).toList()).stream()
        .map(TextPassage::text)
        .toList();
  }
}
