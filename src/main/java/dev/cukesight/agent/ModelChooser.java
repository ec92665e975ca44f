package dev.cukesight.agent;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.find.Chooser;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJson;
import dev.cukesight.model.Schemas;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Secrets;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Resources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Shows the model the screen with its candidates numbered, and asks which one a step describes. */
@API(status = INTERNAL)
public final class ModelChooser implements Chooser {
  private static final String INSTRUCTIONS = Resources.text(ModelChooser.class, "choosing.txt");
  private static final double LEAST_CONFIDENCE = .7;

  private final Model model;
  private final Notebook notebook;
  private final Secrets secrets;
  private final Evidence evidence;

  public ModelChooser(Model model, Notebook notebook, Secrets secrets, Evidence evidence) {
    this.secrets = secrets;
    this.model = model;
    this.notebook = notebook;
    this.evidence = evidence;
  }

  @Override
  public Choice choose(String step, Frame frame, List<Element> candidates) {
    String deed = secrets.redact(step);
    if (candidates.size() > Inventory.MOST_THINGS) {
      return new Unsure(
          "the screen has more than %d things to choose from".formatted(Inventory.MOST_THINGS));
    }
    Picture marked = frame.picture().numbered(candidates.stream().map(Element::box).toList());
    Optional<Notebook.SavedChoice> saved =
        notebook
            .choice(deed, marked.digest())
            .filter(choice -> choice.number() >= 0 && choice.number() <= candidates.size());
    Choice choice =
        saved
            .map(known -> choiceOf(known.number(), known.reason(), candidates))
            .orElseGet(() -> ask(deed, frame, marked, candidates));
    if (saved.isEmpty() && !(choice instanceof Unsure)) {
      notebook.keep(
          new Notebook.SavedChoice(
              deed,
              marked.digest(),
              choice instanceof One one ? candidates.indexOf(one.element()) + 1 : 0,
              secrets.redact(choice.reason())));
    }
    evidence.note(
        saved.isPresent()
            ? "Chosen as in an earlier run, on the same picture"
            : "Chosen by the model " + Words.quote(model.name()),
        choice.reason());
    evidence.show(
        new Exhibit.Shot(
            "What it chose from",
            marked,
            choice instanceof One one ? List.of(one.element().box().grown(4)) : List.of()));
    return choice;
  }

  private Choice ask(String deed, Frame frame, Picture marked, List<Element> candidates) {
    List<Prompt.Part> parts =
        List.of(
            new Prompt.Text("The screen:"),
            new Prompt.Image(frame.picture(), false),
            new Prompt.Text("The same, with its candidates numbered:"),
            new Prompt.Image(marked, false),
            new Prompt.Text(
                "Candidates:\n"
                    + Inventory.of(candidates, frame.screen(), secrets, true)
                    + "\n\nThe step: "
                    + Prompt.quote(deed)));
    String reply = model.ask(new Prompt(INSTRUCTIONS, parts, schema()));
    JsonNode answer =
        ReplyJson.objectWith("answer", reply).orElse(JsonNodeFactory.instance.objectNode());
    String reason = StringUtils.abbreviate(answer.path("reason").asText(""), "…", 400);
    int number = answer.path("number").asInt(-1);
    double confidence =
        answer.path("confidence").isNumber() ? answer.path("confidence").asDouble() : 0;
    String kind = answer.path("answer").asText().toLowerCase(Locale.ROOT);
    if (kind.equals("unsure")
        || (!reason.isEmpty() && !(confidence >= LEAST_CONFIDENCE && confidence <= 1))) {
      return new Unsure(reason);
    }
    boolean usable =
        !reason.isEmpty()
            && (kind.equals("none")
                || (kind.equals("one") && number >= 1 && number <= candidates.size()));
    return usable
        ? choiceOf(kind.equals("none") ? 0 : number, reason, candidates)
        : new Unsure("its reply is not in the form that was asked for: " + Words.quote(reply));
  }

  private static Choice choiceOf(int number, String reason, List<Element> candidates) {
    return number == 0 ? new None(reason) : new One(candidates.get(number - 1), reason);
  }

  private static JsonNode schema() {
    return Schemas.object(
        List.of(
            Map.entry("reason", Schemas.of("string").put("maxLength", 400)),
            Map.entry("answer", Schemas.oneOf("one", "none", "unsure")),
            Map.entry("number", Schemas.of("integer")),
            Map.entry("confidence", Schemas.of("number"))));
  }
}
