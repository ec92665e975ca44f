package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ResolvedElement;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.CheckSubjectFinder;
import dev.cukesight.model.AnswerField;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * Has the model point at the element that a check is about, unless the element has been saved.
 *
 * @param generalise puts the names of variables in place of their values
 * @param asksAControl whether the model must also find a known element, which a guessing model
 *     would miss
 */
@API(status = INTERNAL)
public record ModelSubjectFinder(
    ScreenObserver observer,
    Optional<Model> model,
    ResolutionStore store,
    UnaryOperator<String> generalise,
    boolean asksAControl)
    implements CheckSubjectFinder {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelSubjectFinder.class, "pointing.txt");

  /** How many times more texts a box may hold than lie between the two that were pointed at. */
  private static final int MOST_SURPLUS = 3;

  private record PointingJson(
      String reason, @AnswerField(key = true) int first, int last, int control) {}

  private record FoundSubject(
      SavedCheckSubject saved, Target target, List<Attachment> notes, Runnable save)
      implements PointedSubject {
    @Override
    public Optional<Element> on(ScreenIndex screenIndex) {
      return saved.findOn(screenIndex, target);
    }

    @Override
    public void checkHasPassed() {
      save.run();
    }
  }

  @Override
  public boolean canFind(Target subject, String sentence) {
    return model.isPresent() || hasSaved(subject, sentence);
  }

  @Override
  public boolean hasSaved(Target subject, String sentence) {
    return store.has(ResolutionStore.SUBJECTS)
        && store.has(ResolutionStore.SUBJECTS, keyOf(subject, sentence), context());
  }

  @Override
  public Optional<PointedSubject> find(Target subject, String sentence) {
    String key = keyOf(subject, sentence);
    String context = context();
    List<Attachment> notes = new ArrayList<>();
    Optional<SavedCheckSubject> saved = store.read(ResolutionStore.SUBJECTS, key, context);
    if (saved.isPresent()) {
      Supplier<Optional<Element>> lookup =
          () -> saved.get().findOn(new ScreenIndex(observer.look()), subject);
      if (observer.waiter().until(lookup, Optional::isPresent).isPresent()) {
        notes.add(new Attachment.Note(Attachment.FOUND_AS_SAVED, subject.describe()));
        return Optional.of(new FoundSubject(saved.get(), subject, notes, () -> {}));
      }
      notes.add(new Attachment.Note(Attachment.HEALED, "What was saved no longer fitted."));
    }
    if (model.isEmpty()) {
      return Optional.empty();
    }
    notes.add(
        new Attachment.Note(
            Attachment.POINTED_AT + Words.quote(model.get().name()), subject.describe()));
    NumberedElementList list = new NumberedElementList(observer.frame(), observer.secrets());
    return ask(model.get(), subject, sentence, list)
        .map(element -> new ResolvedElement(list.screenIndex(), element))
        .flatMap(element -> SavedCheckSubject.of(key, observer, element, subject))
        .map(found -> new FoundSubject(found, subject, notes, () -> save(found, context)));
  }

  private void save(SavedCheckSubject found, String context) {
    ScenarioSecrets secrets = observer.secrets();
    if (!secrets.areIn(found.name())
        && secrets.redactMarkup(found.markup()).equals(found.markup())
        && !found.subject().contains(KnownSecrets.MASK)) {
      store.write(ResolutionStore.SUBJECTS, found.subject(), context, found);
    }
  }

  private Optional<Element> ask(
      Model asked, Target subject, String sentence, NumberedElementList list) {
    String question =
        line("The step, with what it expects left out", sentence)
            + line("Point at", subject.describe());
    OptionalInt control = asksAControl ? list.numberOfAUniqueElement() : OptionalInt.empty();
    if (control.isPresent()) {
      Element known = list.at(control.getAsInt()).orElseThrow();
      question += "The control number is that of: " + list.kindAndNameOf(known) + "\n";
    }
    Optional<PointingJson> reply =
        asked
            .ask(INSTRUCTIONS, list.asPromptAfter(question), PointingJson.class)
            .answer()
            .filter(json -> control.isEmpty() || json.control() == control.getAsInt());
    Optional<Element> last = reply.map(PointingJson::last).flatMap(list::at);
    return reply
        .map(PointingJson::first)
        .flatMap(list::at)
        .filter(first -> last.isPresent() && first.index() <= last.get().index())
        .flatMap(first -> boxAround(first, last.orElseThrow(), list.screenIndex().screen()));
  }

  private String line(String lead, String text) {
    return text.isEmpty() ? "" : lead + ": " + Prompt.quote(observer.secrets().redact(text)) + "\n";
  }

  /** Empty if the box holds much more than was pointed at. */
  private static Optional<Element> boxAround(Element first, Element last, Screen screen) {
    Element end =
        screen.where(e -> last.isText() && e.isText() && e.passage() == last.passage()).stream()
            .reduce(last, (earlier, later) -> later);
    List<Element> between =
        screen.elements().subList(first.index(), end.index() + screen.subtree(end).size());
    int mostTexts = MOST_SURPLUS * Math.max(1, TextPassage.in(between).size());
    return screen
        .closest(first, box -> !box.isText() && screen.holds(box, end))
        .filter(box -> TextPassage.in(screen.subtree(box)).size() <= mostTexts);
  }

  private String keyOf(Target subject, String sentence) {
    String words = subject.hasAnUnnamedItem() ? sentence : subject.describe();
    return observer.secrets().redact(generalise.apply(words));
  }

  private String context() {
    return observer.device().info().name() + "\n" + ResolutionStore.pageOf(observer);
  }
}
