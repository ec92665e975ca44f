package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Problem;
import dev.cukesight.find.ElementNamer;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TargetPhraseWriter;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Numbers the elements of a tie, and offers for each a sentence that is known to pick it. */
@API(status = INTERNAL)
public final class AmbiguityAdvice {
  private static final int MOST_LISTED = 8;

  private final Action action;
  private final Frame frame;
  private final List<Element> listed;
  private final TargetPhraseWriter phrases;

  public AmbiguityAdvice(Action action, List<Element> candidates, ScreenObserver observer) {
    this.action = action;
    this.frame = observer.frame();
    this.listed =
        candidates.stream()
            .flatMap(each -> frame.screen().byId(each.id()).stream())
            .limit(MOST_LISTED)
            .toList();
    this.phrases = new TargetPhraseWriter(new ScreenIndex(frame), observer.secrets());
  }

  public Attachment screenshot() {
    List<Box> boxes = listed.stream().map(Element::box).toList();
    return new Attachment.Image(
        Attachment.CANDIDATES, frame.screenshot().numbered(boxes), List.of());
  }

  public Problem addedTo(Problem tie) {
    ScreenIndex index = new ScreenIndex(frame);
    StringBuilder seen = new StringBuilder(tie.seen() + "\nThey are numbered on the screenshot:");
    String advice =
        action instanceof Action.SignIn
            ? "the page has several forms, so write out the steps: type into each field, and click the button."
            : tie.advice();
    for (Element element : listed) {
      Optional<String> sentence = sentenceFor(element, index);
      seen.append("\n%d. ".formatted(listed.indexOf(element) + 1));
      seen.append(sentence.orElseGet(() -> new ElementNamer(index).describe(element)));
      if (sentence.isPresent()) {
        advice =
            advice.replaceFirst(
                ".*", "write the step as it stands beside the number that you mean.");
      }
    }
    return new Problem(tie.wanted(), seen.toString(), advice);
  }

  private Optional<String> sentenceFor(Element element, ScreenIndex index) {
    String text = QuotedParts.quote(action.enteredText().orElse(""));
    if (action instanceof Action.SignIn) {
      return Optional.empty();
    } else if (action instanceof Action.Type || action instanceof Action.Search) {
      String end = action instanceof Action.Search ? " and press Enter" : "";
      return phrases
          .of(element, Locator::toTypeInto)
          .map(field -> "I type " + text + " into " + field + end);
    } else if (action instanceof Action.Fill) {
      return phrases.of(element, Locator::toFill).map(input -> "I set " + input + " to " + text);
    } else if (action instanceof Action.Select select && index.inputs().at(element).isPresent()) {
      String option = QuotedParts.quote(select.option().text());
      return phrases
          .of(element, Locator::toFill)
          .map(list -> "I select " + option + " from " + list);
    } else if (action instanceof Action.Tick tick) {
      return phrases
          .of(element, Locator::toTick)
          .map(toggle -> (tick.on() ? "I tick " : "I untick ") + toggle);
    }
    String verb = action instanceof Action.Point point ? point.manner().verb() : "click";
    return phrases.of(element, Locator::toClick).map(control -> "I " + verb + " " + control);
  }
}
