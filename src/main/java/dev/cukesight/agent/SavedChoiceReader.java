package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.SavedTargetLookup;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Frame;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * Reads the choices of format version 1: the number that a description meant on one exact
 * screenshot.
 */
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
  public Optional<Element> choose(String actionDescription, Frame frame) {
    List<Element> candidates = candidatesOn(frame.screen());
    String digest =
        frame.screenshot().numbered(candidates.stream().map(Element::box).toList()).digest();
    Optional<Choice> saved =
        store
            .read(ResolutionStore.CHOICES, secrets.redact(actionDescription), digest)
            .filter(choice -> choice.number() >= 1 && choice.number() <= candidates.size());
    saved.ifPresent(it -> evidence.note(Attachment.CHOSEN_AS_SAVED, it.reason()));
    return saved.map(choice -> candidates.get(choice.number() - 1));
  }

  /** The format numbers exactly these elements, so the list must not change. */
  private static List<Element> candidatesOn(Screen screen) {
    Set<Element> listed = new HashSet<>(screen.where(Element::isControl));
    listed.addAll(screen.innermost(screen.elements(), Element::isClickable));
    new IconFinder(screen)
        .in(screen.elements()).stream()
            .filter(icon -> icon.isClickable() || !screen.isInside(icon, Element::isControl))
            .forEach(listed::add);
    Predicate<Element> isAPicture = e -> e.role() == Role.IMAGE && e.box().width() > 64;
    listed.addAll(screen.where(isAPicture.and(e -> !screen.isInside(e, Element::isClickable))));
    Predicate<Element> isMostlyAControl =
        row -> screen.hasPart(row, e -> e.isClickable() && row.box().shareIn(e.box()) > .5);
    listed.addAll(screen.innermost(screen.with(Trait.ROW), isMostlyAControl.negate()));
    return screen.where(listed::contains).stream()
        .filter(e -> screen.isInView(e) && !e.is(Trait.BLOCKED))
        .filter(new ScreenIndex(screen).actionability()::isActionable)
        .filter(e -> e.box().shareIn(screen.viewport()) > .4)
        .toList();
  }
}
