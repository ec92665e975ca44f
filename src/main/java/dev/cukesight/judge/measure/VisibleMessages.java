package dev.cukesight.judge.measure;

import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells alerts and messages by their looks: toasts, notice boxes, and lines of coloured text. */
record VisibleMessages(VisibleElements elements, Screen screen) {
  private static final Pattern FEEDBACK =
      Pattern.compile(
          "\\b(error|invalid|danger|help\\w*|feedback|message|explain|validation|hint)\\b");
  private static final List<Colour> SIGNALS =
      List.of(Colour.RED, Colour.ORANGE, Colour.YELLOW, Colour.GREEN);

  List<VisibleMatch> all() {
    Target target = elements.target();
    String label = target.label().text();
    boolean anyMessage = target.is(ElementKind.MESSAGE);
    List<VisibleMatch> found = new ArrayList<>();
    // A toast is a message, and only some people would call it an alert or a banner.
    elements.overlays(ElementKind.TOAST).stream()
        .filter(toast -> !isOverlay(toast, Overlay.Kind.INLINE))
        .forEach(toast -> found.add(toast.narrowed(Truth.fromBounds(anyMessage, true))));
    for (Element box : elements.measured().inView()) {
      Truth notice = isANotice(box, anyMessage);
      if (notice != Truth.FALSE && isOutside(box, found)) {
        boolean labelled =
            label.isEmpty() || !TextSearch.find(label, screen.subtree(box)).isEmpty();
        found.add(
            elements.measured().match(ElementKind.ALERT, box, notice.and(Truth.of(labelled))));
      }
    }
    if (anyMessage) {
      List<VisibleMatch> boxes = List.copyOf(found);
      elements.texts().stream()
          .filter(text -> isOutside(text.element(), boxes))
          .map(text -> label.isEmpty() ? text.narrowed(isAMessage(text)) : text)
          .filter(text -> text.identity() != Truth.FALSE)
          .forEach(found::add);
    } else if (target.looks().isEmpty()
        && label.isEmpty()
        && found.stream().anyMatch(each -> each.kind() == ElementKind.ALERT && each.isCertain())) {
      // Beside a certain alert, "the alert" is no toast.
      found.removeIf(
          each -> each.kind() == ElementKind.TOAST && isOverlay(each, Overlay.Kind.TOAST));
    }
    return found;
  }

  private static boolean isOverlay(VisibleMatch match, Overlay.Kind kind) {
    return match.frame().overlays().stream()
        .anyMatch(overlay -> overlay.is(kind) && overlay.surface().equals(match.element()));
  }

  private boolean isOutside(Element element, List<VisibleMatch> boxes) {
    return boxes.stream()
        .map(VisibleMatch::element)
        .noneMatch(box -> screen.holds(box, element) || screen.holds(element, box));
  }

  private Truth isANotice(Element box, boolean anyMessage) {
    boolean hasTheSize =
        box.box().width() >= 150
            && box.box().height() >= 26
            && box.box().height() <= screen.viewport().height() / 3;
    if (!hasTheSize
        || !box.isBoxed()
        || box.isControl()
        || box.isAny(Role.TEXT, Role.BAR)
        || box.isAny(Trait.ROW, Trait.CELL)
        || !screen.hasText(box)) {
      return Truth.FALSE;
    }
    Truth marked = elements.measured().index().overlayFinder().isANotice(box);
    if (marked != Truth.FALSE) {
      return marked.or(Truth.of(anyMessage));
    }
    ColourHistogram colours = elements.measured().frame().coloursIn(box.box());
    return Truth.fromBounds(
        false,
        box.is(Trait.PAINTED)
            && box.box().y() > 1
            && (MessageTone.readsAsError(screen.textOf(box))
                || Stream.concat(SIGNALS.stream(), Stream.of(Colour.BLUE))
                    .anyMatch(colour -> colours.is(colour) == Truth.TRUE)));
  }

  private Truth isAMessage(VisibleMatch text) {
    List<Element> around = screen.lineage(text.element()).limit(5).toList();
    boolean isOfAControl =
        around.stream().limit(3).anyMatch(Element::isControl)
            && !text.element().is(Trait.PLACEHOLDER);
    if (isOfAControl || text.text().codePoints().filter(Character::isLetter).count() < 3) {
      return Truth.FALSE;
    }
    boolean worded = SeverityMeasure.isWorded(text.text());
    if (elements.measured().index().inputs().all().stream()
        .anyMatch(input -> input.hasInCaption(text.element()))) {
      return Truth.fromBounds(false, worded);
    }
    boolean coloured =
        SIGNALS.stream().anyMatch(colour -> ColourMeasure.hasText(text, colour) != Truth.FALSE);
    boolean marked =
        around.stream().limit(4).anyMatch(e -> e.role() == Role.STATUS || e.hintsAt(FEEDBACK));
    return Truth.fromBounds(
        coloured && (marked || worded),
        coloured || worded || around.stream().anyMatch(e -> e.role() == Role.STATUS));
  }
}
