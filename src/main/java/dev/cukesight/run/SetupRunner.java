package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Carries out the steps that arrange something beside the screen. */
final class SetupRunner {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final ScenarioVariables variables;
  private final AttachmentSink evidence;
  private final List<BrowserServices.Header> headers = new ArrayList<>();

  SetupRunner(ScenarioVariables variables, AttachmentSink evidence) {
    this.variables = variables;
    this.evidence = evidence;
  }

  /** An error status fails a request, unless the scenario goes on to check the status. */
  void perform(SetupStep setup, DeviceSession session, BooleanSupplier statusIsChecked) {
    BrowserServices services = session.device().web();
    ScenarioSecrets secrets = session.observer.secrets();
    if (setup instanceof SetupStep.Remember remember) {
      keep(remember.name(), shownBy(remember.target(), session.started()), secrets);
    } else if (setup instanceof SetupStep.RememberText text) {
      secrets.resolve(text.text());
      keep(text.name(), text.text(), secrets);
    } else if (setup instanceof SetupStep.RememberFromResponse field) {
      keep(field.name(), secrets.tokenise(inResponse(field.path(), services, secrets)), secrets);
    } else if (setup instanceof SetupStep.SetHeader header) {
      headers.add(new BrowserServices.Header(header.name(), secrets.resolve(header.value())));
    } else if (setup instanceof SetupStep.SendRequest request) {
      send(request, session, statusIsChecked);
    } else if (setup instanceof SetupStep.StubResponse stub) {
      services.stub(stub);
      evidence.note(
          "Stubbed", "From here on, the test and not the server will " + stub.describe() + ".");
    } else if (setup instanceof SetupStep.FreezeClock clock) {
      services.stopClockAt(clock.time().atZone(session.locality.zone()).toInstant());
    } else if (!setup.equals(new SetupStep.UseLocale(session.locality.languageTag()))
        && !setup.equals(new SetupStep.UseTimeZone(session.locality.zoneId()))) {
      throw new StepUndecided(
          "Could not " + setup.describe() + ".",
          "a scenario keeps the one that its feature names first",
          "use a scenario for each, or the settings cukesight.locale and cukesight.time-zone.");
    }
  }

  private void send(
      SetupStep.SendRequest request, DeviceSession session, BooleanSupplier statusIsChecked) {
    ScenarioSecrets secrets = session.observer.secrets();
    BrowserServices.Response response =
        session
            .device()
            .web()
            .send(
                request.method(),
                session.device().info().resolve(secrets.resolve(request.address())),
                headers,
                secrets.resolve(request.body()));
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

  private static String shownBy(Target target, DeviceSession session) {
    ScreenObserver observer = session.observer;
    observer.waiter().awaitQuiet();
    Predicate<List<DisplayedValue>> isClear =
        values ->
            values.stream().map(DisplayedValue::text).distinct().count() == 1
                && values.get(0).certain()
                && !values.get(0).parts().isEmpty();
    List<DisplayedValue> values =
        observer
            .waiter()
            .until(
                () -> new DisplayedValueReader(new ScreenIndex(observer.look())).of(target),
                isClear);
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

  private static String inResponse(String path, BrowserServices services, ScenarioSecrets secrets) {
    String body = services.lastResponse().map(BrowserServices.Response::body).orElse("");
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

  private void keep(String name, String value, ScenarioSecrets secrets) {
    // Text from the app must not be able to have a secret typed.
    if (secrets.hasUnknownReference(value)) {
      throw new StepUndecided(
          "Could not remember " + Words.quote(name) + ".",
          "its text reads as a reference to a secret",
          "check what the app shows there.");
    }
    variables.remember(name, value);
    evidence.note("Remembered", "${" + name + "} is " + Words.quote(secrets.redact(value)) + ".");
  }
}
