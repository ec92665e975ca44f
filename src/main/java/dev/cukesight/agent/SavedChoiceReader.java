package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.SavedTargetLookup;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Reads choices of format version 1: the number that a description meant on one very picture. */
@API(status = INTERNAL)
public record SavedChoiceReader(
    ResolutionStore store, ScenarioSecrets secrets, AttachmentSink evidence)
    implements SavedTargetLookup {

  record Choice(String step, String picture, int number, String reason) {}

  @Override
  public boolean hasChoices() {
    return store.has(ResolutionStore.CHOICES);
  }

  @Override
  public Optional<Element> choose(String deed, Frame frame) {
    List<Element> candidates = candidatesOn(frame.screen());
    String picture =
        frame.screenshot().numbered(candidates.stream().map(Element::box).toList()).digest();
    Optional<Choice> saved =
        store
            .read(ResolutionStore.CHOICES, secrets.redact(deed), picture)
            .filter(choice -> choice.number() >= 1 && choice.number() <= candidates.size());
    saved.ifPresent(
        choice ->
            evidence.note("Chosen as in an earlier run, on the same picture", choice.reason()));
    return saved.map(choice -> candidates.get(choice.number() - 1));
  }

  /** The format numbers just these. */
  private static List<Element> candidatesOn(Screen screen) {
    ScreenIndex screenIndex = new ScreenIndex(screen);
    List<Element> icons = new IconFinder(screen).in(screen.elements());
    List<Element> controls = screen.elements().stream().filter(Element::isClickable).toList();
    Set<Element> innermost = Set.copyOf(screen.innermost(controls));
    Stream<Element> touchable =
        Stream.of(
                controls.stream().filter(e -> e.role().isControl() || innermost.contains(e)),
                icons.stream()
                    .filter(
                        icon ->
                            icon.isClickable()
                                || screen.lineage(icon).noneMatch(e -> e.role().isControl())),
                screen.elements().stream()
                    .filter(
                        e ->
                            e.role() == Role.IMAGE
                                && e.box().width() > 64
                                && screen.lineage(e).noneMatch(Element::isClickable)),
                screen
                    .innermost(
                        screen.elements().stream()
                            .filter(
                                e ->
                                    e.is(Trait.ROW)
                                        && screen.subtree(e).stream()
                                            .noneMatch(
                                                inner ->
                                                    inner.isClickable()
                                                        && e.box().shareIn(inner.box()) > .5))
                            .toList())
                    .stream())
            .flatMap(each -> each);
    return touchable
        .distinct()
        .filter(
            e ->
                screen.isInView(e)
                    && !e.is(Trait.BLOCKED)
                    && screenIndex.actionability().isActionable(e)
                    && e.box().shareIn(screen.viewport()) > .4)
        .sorted(Comparator.comparingInt(Element::index))
        .toList();
  }
}
