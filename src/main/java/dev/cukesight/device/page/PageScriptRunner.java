package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Calls the page scripts of one tab, each in the frame that holds the element concerned.
 *
 * @param <F> a frame, as its driver knows it
 */
@API(status = INTERNAL)
public final class PageScriptRunner<F> {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The iframe that shows a frame, and the frame that holds that iframe. */
  private record IframeHost<F>(F frame, String iframeId) {}

  private final FrameDriver<F> frames;
  private final Map<String, F> frameByDocument = new HashMap<>();
  private final Map<F, IframeHost<F>> hosts = new HashMap<>();
  private final Map<String, Set<F>> framesByUndoFunction = new HashMap<>();

  PageScriptRunner(FrameDriver<F> frames) {
    this.frames = frames;
  }

  /** The element's frame, or the top frame for no element. Empty if the frame has gone. */
  public Optional<F> frameOf(Optional<Element> element) {
    if (element.isEmpty()) {
      return Optional.of(frames.top());
    }
    String document = StringUtils.substringBefore(element.get().id(), ":");
    return Optional.ofNullable(frameByDocument.get(document)).filter(frames::isAttached);
  }

  /**
   * Calls a function with the element's id first, or with an empty id in the top frame.
   *
   * @return empty if the function returns null, or the frame has gone
   */
  public <T> Optional<T> call(
      Optional<Element> element, Class<T> type, String function, Object... arguments) {
    Object[] all = ArrayUtils.insert(0, arguments, element.map(Element::id).orElse(""));
    return frameOf(element).flatMap(frame -> callIn(frame, type, function, all));
  }

  public <T> Optional<T> call(
      Element element, Class<T> type, String function, Object... arguments) {
    return call(Optional.of(element), type, function, arguments);
  }

  /** Whether the function returns true for the element. */
  public boolean test(Element element, String function) {
    return call(element, Boolean.class, function).orElse(false);
  }

  /** Calls a function that has no result. False if the frame has gone. */
  public boolean run(Optional<Element> element, String function, Object... arguments) {
    boolean attached = frameOf(element).isPresent();
    call(element, Object.class, function, arguments);
    return attached;
  }

  /** Converts an area in the element's frame to the top frame's coordinates. */
  Optional<ClickArea> inTopFrame(Element element, ClickArea inner) {
    return frameOf(Optional.of(element)).flatMap(frame -> outOf(frame, inner, "aimThrough"));
  }

  /** As {@link #inTopFrame}, once the outer frames have scrolled the area into view. */
  public Optional<ClickArea> revealedInTopFrame(Element element, ClickArea inner) {
    return frameOf(Optional.of(element)).flatMap(frame -> outOf(frame, inner, "scrollThroughTo"));
  }

  private Optional<ClickArea> outOf(F frame, ClickArea inner, String function) {
    IframeHost<F> host = hosts.get(frame);
    if (host == null) {
      return frame.equals(frames.top()) ? Optional.of(inner) : Optional.empty();
    }
    Box box = inner.box();
    Object[] arguments = {host.iframeId(), box.x(), box.y(), box.width(), box.height()};
    return callIn(host.frame(), ClickArea.class, function, arguments)
        .map(outer -> new ClickArea(outer.box(), inner.clear() && outer.clear()))
        .flatMap(outer -> outOf(host.frame(), outer, function));
  }

  /** Notes that {@link #undo} must call the function in the element's frame. */
  void needsUndo(Element element, String undoFunction) {
    Set<F> waiting = framesByUndoFunction.computeIfAbsent(undoFunction, name -> new HashSet<>());
    frameOf(Optional.of(element)).ifPresent(waiting::add);
  }

  void undo(String undoFunction) {
    runInEach(
        Objects.requireNonNullElse(framesByUndoFunction.remove(undoFunction), Set.of()),
        undoFunction);
  }

  /** Calls a function in each of the frames that is still there. */
  void runInEach(Set<F> some, String function) {
    for (F frame : some) {
      unlessStale(
          () -> frames.isAttached(frame) && callIn(frame, Object.class, function).isEmpty());
    }
  }

  /** The call's result, or true if the page was replaced during the call. */
  public boolean unlessStale(BooleanSupplier call) {
    try {
      return call.getAsBoolean();
    } catch (RuntimeException e) {
      if (frames.isStale(e)) {
        return true;
      }
      throw e;
    }
  }

  void noteDocument(String documentId, F frame) {
    frameByDocument.put(documentId, frame);
  }

  void noteIframe(F outer, String iframeId, F content) {
    hosts.put(content, new IframeHost<>(outer, iframeId));
  }

  void forgetIframes() {
    hosts.clear();
  }

  <T> Optional<T> callInTop(Class<T> type, String function, Object... arguments) {
    return callIn(frames.top(), type, function, arguments);
  }

  private <T> Optional<T> callIn(F frame, Class<T> type, String function, Object... arguments) {
    return parse(evaluate(frame, "call", List.of(ArrayUtils.insert(0, arguments, function))), type);
  }

  /** Calls an entry point of the scripts, and first injects them if the frame lacks them. */
  String evaluate(F frame, String entry, List<?> arguments) {
    String function = "all => %s?.%s(...all) ?? 'unscripted'".formatted(PageScripts.HANDLE, entry);
    String answer = frames.evaluate(frame, function, arguments);
    if (!answer.equals("unscripted")) {
      return answer;
    }
    // A first, blank document gets no init script, and some drivers have none at all.
    String injecting =
        "all => { %s return (%s)(all); }".formatted(frames.scripts().source(), function);
    return frames.evaluate(frame, injecting, arguments);
  }

  static <T> Optional<T> parse(String json, Class<T> type) {
    try {
      return Optional.ofNullable(JSON.readValue(json, type));
    } catch (JsonProcessingException e) {
      throw new StepUndecided(
          "Could not read the page.",
          e.getOriginalMessage(),
          "check whether the page replaces JSON.stringify.");
    }
  }

  /** Where a click would go, and whether the element itself would take it in the box's middle. */
  public record ClickArea(Box box, boolean clear) {}
}
