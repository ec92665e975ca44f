package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.CheckSubjectFinder;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJsonExtractor;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.ClasspathResources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Has the model point at what a check is about, unless that has been saved.
 *
 * @param generalise puts the names of variables in place of their values
 * @param asksAControl whether the model must also find a known element, which guessing would not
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

  /** How many times more texts a part may hold than lie between the two that were pointed at. */
  private static final int MOST_SURPLUS = 3;

  private record FoundSubject(
      SavedCheckSubject saved, List<String> quotations, List<Attachment> notes, Runnable save)
      implements PointedSubject {
    @Override
    public Optional<Element> on(ScreenIndex screenIndex) {
      return saved.findOn(screenIndex, quotations);
    }

    @Override
    public void checkHasPassed() {
      save.run();
    }
  }

  @Override
  public boolean canFind(Target subject, String sentence) {
    return model.isPresent()
        || (store.has(ResolutionStore.SUBJECTS)
            && store.has(ResolutionStore.SUBJECTS, keyOf(subject, sentence), context()));
  }

  @Override
  public Optional<PointedSubject> find(Target subject, String sentence) {
    List<String> quotations = subject.quotations();
    String key = keyOf(subject, sentence);
    String context = context();
    Optional<SavedCheckSubject> saved = store.read(ResolutionStore.SUBJECTS, key, context);
    if (saved.isPresent()
        && observer
            .retry(
                () -> saved.get().findOn(new ScreenIndex(observer.look()), quotations),
                Optional::isPresent)
            .isPresent()) {
      return Optional.of(
          new FoundSubject(
              saved.get(),
              quotations,
              List.of(
                  new Attachment.Note("Found as it was saved, with no call", subject.describe())),
              () -> {}));
    }
    if (model.isEmpty()) {
      return Optional.empty();
    }
    ScenarioSecrets secrets = observer.secrets();
    NumberedElementList list = new NumberedElementList(observer.frame(), secrets);
    List<Attachment> notes =
        Stream.<Attachment>concat(
                saved.stream()
                    .map(
                        stale ->
                            new Attachment.Note(
                                Attachment.HEALED, "What was saved no longer fitted.")),
                Stream.of(
                    new Attachment.Note(
                        "Pointed at by the model " + Words.quote(model.get().name()),
                        subject.describe())))
            .toList();
    return ask(model.get(), subject, sentence, list)
        .flatMap(
            element ->
                SavedCheckSubject.of(
                    key,
                    observer.device().info().name(),
                    ResolutionStore.pageOf(observer),
                    element,
                    list.screenIndex(),
                    quotations))
        .map(
            found ->
                new FoundSubject(
                    found,
                    quotations,
                    notes,
                    () -> {
                      if (!secrets.areIn(found.name())
                          && secrets.redactMarkup(found.markup()).equals(found.markup())
                          && !key.contains(KnownSecrets.MASK)) {
                        store.write(ResolutionStore.SUBJECTS, key, context, found);
                      }
                    }));
  }

  private Optional<Element> ask(
      Model asked, Target subject, String sentence, NumberedElementList list) {
    ScenarioSecrets secrets = observer.secrets();
    OptionalInt control = asksAControl ? list.numberOfAUniqueElement() : OptionalInt.empty();
    String text =
        (sentence.isEmpty()
                ? ""
                : "The step, with what it expects left out: "
                    + Prompt.quote(secrets.redact(sentence))
                    + "\n")
            + "Point at: "
            + Prompt.quote(secrets.redact(subject.describe()))
            + "\n"
            + control.stream()
                .mapToObj(
                    number ->
                        "The control number is that of: "
                            + list.kindAndNameOf(list.at(number).orElseThrow())
                            + "\n")
                .collect(joining());
    JsonNode reply =
        ReplyJsonExtractor.objectWith(
                "first",
                asked.ask(
                    new Prompt(
                        INSTRUCTIONS,
                        Stream.concat(
                                Stream.of(new Prompt.Text(text)), list.asPromptParts().stream())
                            .toList(),
                        schema())))
            .orElse(JsonNodeFactory.instance.objectNode());
    if (control.isPresent() && reply.path("control").asInt() != control.getAsInt()) {
      return Optional.empty();
    }
    return list.at(reply.path("first").asInt())
        .flatMap(
            first ->
                list.at(reply.path("last").asInt())
                    .flatMap(last -> boxAround(first, last, list.screenIndex().screen())));
  }

  /** Empty if that box holds much more than was pointed at. */
  private static Optional<Element> boxAround(Element first, Element last, Screen screen) {
    if (last.index() < first.index()) {
      return Optional.empty();
    }
    Element end =
        last.role() != Role.TEXT
            ? last
            : screen.elements().stream()
                .filter(e -> e.role() == Role.TEXT && e.passage() == last.passage())
                .reduce(last, (earlier, later) -> later);
    int pointedAt =
        TextPassage.in(
                screen.elements().subList(first.index(), end.index() + screen.subtree(end).size()))
            .size();
    return screen
        .lineage(first)
        .filter(box -> box.role() != Role.TEXT && screen.holds(box, end))
        .findFirst()
        .filter(
            box ->
                TextPassage.in(screen.subtree(box)).size()
                    <= MOST_SURPLUS * Math.max(1, pointedAt));
  }

  private String keyOf(Target subject, String sentence) {
    return observer
        .secrets()
        .redact(generalise.apply(subject.hasAnUnnamedItem() ? sentence : subject.describe()));
  }

  private String context() {
    return observer.device().info().name() + "\n" + ResolutionStore.pageOf(observer);
  }

  private static JsonNode schema() {
    return JsonSchemas.object(
        List.of(
            Map.entry("reason", JsonSchemas.of("string")),
            Map.entry("first", JsonSchemas.of("integer")),
            Map.entry("last", JsonSchemas.of("integer")),
            Map.entry("control", JsonSchemas.of("integer"))));
  }
}
