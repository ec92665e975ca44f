package dev.cukesight.act;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Problem;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TargetPhraseWriter;
import dev.cukesight.observe.Frame;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Element;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** Numbers the elements of a tie, and offers for each a sentence that is known to pick it. */
@API(status = INTERNAL)
public record AmbiguityAdvice(
    Action action, List<Element> candidates, Frame frame, ScenarioSecrets secrets) {
  private static final int MOST_LISTED = 8;

  public Attachment picture() {
    return new Attachment.Image(
        "The things that fit",
        frame.screenshot().numbered(listed().stream().map(Element::box).toList()),
        List.of());
  }

  public Problem addedTo(Problem tie) {
    ScreenIndex screenIndex = new ScreenIndex(frame);
    List<Element> listed = listed();
    List<Optional<String>> sentences =
        listed.stream().map(element -> sentenceFor(element, screenIndex)).toList();
    String lines =
        IntStream.range(0, listed.size())
            .mapToObj(
                at ->
                    (at + 1)
                        + ". "
                        + sentences
                            .get(at)
                            .orElseGet(
                                () -> new ElementNamer(screenIndex).describe(listed.get(at))))
            .collect(joining("\n"));
    return new Problem(
        tie.wanted(),
        tie.seen() + "\nThey are numbered on the screenshot:\n" + lines,
        sentences.stream().anyMatch(Optional::isPresent)
            ? "write the step as it stands beside the number that you mean."
                + tie.advice().replaceFirst(".*", "")
            : tie.advice());
  }

  private List<Element> listed() {
    return candidates.stream()
        .flatMap(candidate -> frame.screen().byId(candidate.id()).stream())
        .limit(MOST_LISTED)
        .toList();
  }

  private Optional<String> sentenceFor(Element element, ScreenIndex screenIndex) {
    TargetPhraseWriter phrases = new TargetPhraseWriter(screenIndex, secrets);
    if (action instanceof Action.Search search) {
      return phrases
          .of(element, Locator::toTypeInto)
          .map(
              field ->
                  "I type %s into %s and press Enter"
                      .formatted(QuotedParts.quote(search.text()), field));
    } else if (action instanceof Action.Type type) {
      return phrases
          .of(element, Locator::toTypeInto)
          .map(field -> "I type %s into %s".formatted(QuotedParts.quote(type.text()), field));
    } else if (action instanceof Action.Fill fill) {
      return phrases
          .of(element, Locator::toFill)
          .map(input -> "I set %s to %s".formatted(input, QuotedParts.quote(fill.value())));
    } else if (action instanceof Action.Select select
        && screenIndex.inputs().at(element).isPresent()) {
      return phrases
          .of(element, Locator::toFill)
          .map(
              input ->
                  "I select %s from %s"
                      .formatted(QuotedParts.quote(select.option().text()), input));
    } else if (action instanceof Action.Tick tick) {
      return phrases
          .of(element, Locator::toTick)
          .map(toggle -> (tick.on() ? "I tick " : "I untick ") + toggle);
    }
    Function<String, String> sentence =
        action instanceof Action.Point point
            ? control -> "I " + point.manner().verb() + " " + control
            : control -> "I click " + control;
    return phrases.of(element, Locator::toClick).map(sentence);
  }
}
