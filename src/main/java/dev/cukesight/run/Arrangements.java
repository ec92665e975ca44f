package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cukesight.device.Web;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.Value;
import dev.cukesight.find.Values;
import dev.cukesight.observe.Observer;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Setup;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Carries out the steps that arrange something beside the screen. */
final class Arrangements {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Variables variables;
  private final Evidence evidence;
  private final List<Web.Header> headers = new ArrayList<>();

  Arrangements(Variables variables, Evidence evidence) {
    this.variables = variables;
    this.evidence = evidence;
  }

  /** An error status fails a request, unless the scenario goes on to check the status. */
  void perform(Setup setup, Stage stage, BooleanSupplier statusIsChecked) {
    Web web = stage.device().web();
    Secrets secrets = stage.observer.secrets();
    if (setup instanceof Setup.Remember remember) {
      keep(remember.name(), shownBy(remember.target(), stage.started()), secrets);
    } else if (setup instanceof Setup.RememberText text) {
      secrets.reveal(text.text());
      keep(text.name(), text.text(), secrets);
    } else if (setup instanceof Setup.RememberFromResponse field) {
      keep(field.name(), secrets.hide(inResponse(field.path(), web, secrets)), secrets);
    } else if (setup instanceof Setup.Header header) {
      headers.add(new Web.Header(header.name(), secrets.reveal(header.value())));
    } else if (setup instanceof Setup.Request request) {
      send(request, stage, statusIsChecked);
    } else if (setup instanceof Setup.Stub stub) {
      web.stub(stub);
      evidence.note(
          "Stubbed", "From here on, the test and not the server will " + stub.describe() + ".");
    } else if (setup instanceof Setup.Clock clock) {
      web.stopClockAt(clock.time().atZone(stage.locality.zone()).toInstant());
    } else if (!setup.equals(new Setup.Language(stage.locality.languageTag()))
        && !setup.equals(new Setup.Zone(stage.locality.zoneId()))) {
      throw new StepUndecided(
          "Could not " + setup.describe() + ".",
          "a scenario keeps the one that its feature names first",
          "use a scenario for each, or the settings cukesight.locale and cukesight.time-zone.");
    }
  }

  private void send(Setup.Request request, Stage stage, BooleanSupplier statusIsChecked) {
    Secrets secrets = stage.observer.secrets();
    Web.Response response =
        stage
            .device()
            .web()
            .send(
                request.method(),
                stage.device().info().resolve(secrets.reveal(request.address())),
                headers,
                secrets.reveal(request.body()));
    String answer =
        "HTTP " + response.status() + " " + Words.quote(secrets.redact(response.body()));
    if (response.status() >= 400 && !statusIsChecked.getAsBoolean()) {
      throw new StepFailed(
          "Could not " + request.describe() + ".",
          "the server answered " + answer,
          "correct the request or, if that is expected, check it next: the response status is "
              + response.status()
              + ".");
    }
    evidence.note("Response", answer);
  }

  private static String shownBy(Target target, Stage stage) {
    Observer observer = stage.observer;
    observer.awaitQuiet();
    Predicate<List<Value>> isClear =
        values ->
            values.stream().map(Value::text).distinct().count() == 1
                && values.get(0).certain()
                && !values.get(0).parts().isEmpty();
    List<Value> values =
        observer.retry(() -> new Values(new ScreenIndex(observer.look())).of(target), isClear);
    if (!isClear.test(values) || values.get(0).element().is(Trait.PASSWORD)) {
      throw new StepUndecided(
          "Could not tell what " + target.describe() + " shows.",
          values.isEmpty()
              ? "nothing with that label shows a value"
              : values.get(0).element().is(Trait.PASSWORD)
                  ? "a password is never read"
                  : "it could be "
                      + values.stream()
                          .limit(5)
                          .map(value -> Words.quote(value.text()))
                          .collect(joining(" or ")),
          "name it by the label beside it, and say which section or row it is in.");
    }
    return values.get(0).text();
  }

  private static String inResponse(String path, Web web, Secrets secrets) {
    String body = web.lastResponse().map(Web.Response::body).orElse("");
    JsonNode value;
    try {
      value = JSON.readTree(body).at(path.startsWith("/") ? path : "/" + path.replace('.', '/'));
    } catch (JsonProcessingException notJson) {
      value = JsonNodeFactory.instance.missingNode();
    }
    if (!value.isValueNode() || value.isNull()) {
      throw new StepFailed(
          "The response has no value at " + Words.quote(path) + ".",
          "it is " + Words.quote(secrets.redact(body)),
          "give a path into its JSON, such as \"order.lines.0.id\".");
    }
    return value.asText();
  }

  private void keep(String name, String value, Secrets secrets) {
    // Text from the app must not be able to have a secret typed.
    if (secrets.namesAnUnusedOne(value)) {
      throw new StepUndecided(
          "Could not remember " + Words.quote(name) + ".",
          "its text reads as a reference to a secret",
          "check what the app shows there.");
    }
    variables.remember(name, value);
    evidence.note("Remembered", "${" + name + "} is " + Words.quote(secrets.redact(value)) + ".");
  }
}
