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

/** Finds alerts and messages: boxes that float or stand in the page, and lines of coloured text. */
record VisibleMessages(MeasuredFrame sheet) {
  private static final Pattern FEEDBACK =
      Pattern.compile(
          "\\b(error|invalid|danger|help\\w*|feedback|message|explain|validation|hint)\\b");
  private static final List<Colour> SIGNALS =
      List.of(Colour.RED, Colour.ORANGE, Colour.YELLOW, Colour.GREEN);

  List<VisibleMatch> find(Target thing) {
    Screen screen = sheet.screen();
    List<VisibleMatch> found = new ArrayList<>();
    // A toast is a message, and only some people would call it an alert or a banner.
    VisibleOverlays.all(thing, Overlay.Kind.TOAST, sheet).stream()
        .filter(
            toast ->
                sheet.frame().overlays().stream()
                    .noneMatch(
                        overlay ->
                            overlay.kind() == Overlay.Kind.INLINE
                                && overlay.surface().equals(toast.element())))
        .forEach(
            toast ->
                found.add(
                    toast.narrowed(Truth.fromBounds(thing.noun() == ElementKind.MESSAGE, true))));
    for (Element box : sheet.inView()) {
      Truth notice = isANotice(box, thing.noun());
      if (notice != Truth.FALSE && isOutside(box, found)) {
        boolean labelled =
            thing.label().isEmpty()
                || !TextSearch.find(thing.label().text(), screen.subtree(box)).isEmpty();
        found.add(VisibleMatch.of(ElementKind.ALERT, sheet, box, notice.and(Truth.of(labelled))));
      }
    }
    if (thing.noun() == ElementKind.ALERT
        && thing.looks().isEmpty()
        && thing.label().isEmpty()
        && found.stream()
            .anyMatch(each -> each.kind() == ElementKind.ALERT && each.certainty() == Truth.TRUE)) {
      found.removeIf(
          each ->
              each.kind() == ElementKind.TOAST
                  && each.measuredFrame().frame().overlays().stream()
                      .anyMatch(
                          overlay ->
                              overlay.kind() == Overlay.Kind.TOAST
                                  && overlay.surface().equals(each.element())));
    }
    List<VisibleMatch> boxes = List.copyOf(found);
    if (thing.noun() == ElementKind.MESSAGE) {
      for (VisibleMatch text : VisibleElements.texts(thing.label(), sheet)) {
        Truth message = thing.label().isEmpty() ? isAMessage(text) : Truth.TRUE;
        if (message != Truth.FALSE && isOutside(text.element(), boxes)) {
          found.add(text.narrowed(message));
        }
      }
    }
    return found;
  }

  private boolean isOutside(Element element, List<VisibleMatch> boxes) {
    return boxes.stream()
        .noneMatch(
            box ->
                sheet.screen().holds(box.element(), element)
                    || sheet.screen().holds(element, box.element()));
  }

  private Truth isANotice(Element box, ElementKind kind) {
    Screen screen = sheet.screen();
    if (box.role() == Role.TEXT
        || box.role().isControl()
        || !(box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED))
        || box.box().height() > screen.viewport().height() / 3
        || box.box().width() < 150
        || box.box().height() < 26
        || box.role() == Role.BAR
        || box.is(Trait.ROW)
        || box.is(Trait.CELL)
        || screen.runsIn(box).isEmpty()) {
      return Truth.FALSE;
    }
    Truth marked = sheet.screenIndex().overlayFinder().isANotice(box);
    if (marked != Truth.FALSE) {
      return marked.or(Truth.of(kind == ElementKind.MESSAGE));
    }
    ColourHistogram histogram = sheet.frame().paletteOf(box.box());
    return Truth.fromBounds(
        false,
        box.is(Trait.PAINTED)
            && box.box().y() > 1
            && (MessageTone.readsAsError(screen.textOf(box))
                || Stream.concat(SIGNALS.stream(), Stream.of(Colour.BLUE))
                    .anyMatch(colour -> histogram.is(colour) == Truth.TRUE)));
  }

  private Truth isAMessage(VisibleMatch text) {
    Screen screen = sheet.screen();
    List<Element> around = screen.lineage(text.element()).limit(5).toList();
    if (text.text().codePoints().filter(Character::isLetter).count() < 3
        || around.stream()
            .limit(3)
            .anyMatch(e -> e.role().isControl() && !text.element().is(Trait.PLACEHOLDER))) {
      return Truth.FALSE;
    }
    boolean coloured =
        SIGNALS.stream().anyMatch(colour -> ColourMeasure.hasInk(text, colour) != Truth.FALSE);
    boolean marked =
        around.stream().limit(4).anyMatch(e -> e.role() == Role.STATUS || e.hintsAt(FEEDBACK));
    boolean worded = SeverityMeasure.isWorded(text.text());
    boolean label =
        sheet.screenIndex().inputs().all().stream()
            .flatMap(input -> input.captions().stream())
            .anyMatch(caption -> caption.runs().contains(text.element()));
    if (label && !worded) {
      return Truth.FALSE;
    }
    return Truth.fromBounds(
        coloured && (marked || worded) && !label,
        coloured || worded || around.stream().anyMatch(e -> e.role() == Role.STATUS));
  }
}
