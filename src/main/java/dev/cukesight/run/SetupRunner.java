package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.judge.HttpErrorGuard;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Carries out the steps that arrange something beside the screen. */
record SetupRunner(ScenarioState scenario, DeviceSession session, ComingSteps coming)
    implements SetupStep.Visitor {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Override
  public void remember(SetupStep.Remember remember) {
    keep(remember.name(), shownBy(remember.target()));
  }

  @Override
  public void rememberText(SetupStep.RememberText text) {
    // A secret with no value stops the step here.
    scenario.secrets.resolve(text.text());
    keep(text.name(), text.text());
  }

  @Override
  public void rememberFromResponse(SetupStep.RememberFromResponse field) {
    keep(field.name(), scenario.secrets.tokenise(inResponse(field.path())));
  }

  @Override
  public void setHeader(SetupStep.SetHeader header) {
    String value = scenario.secrets.resolve(header.value());
    scenario.headers.add(new BrowserServices.Header(header.name(), value));
  }

  /** An error status fails the step, unless the scenario goes on to check the status. */
  @Override
  public void sendRequest(SetupStep.SendRequest request) {
    String url = session.device().info().resolve(scenario.secrets.resolve(request.address()));
    String body = scenario.secrets.resolve(request.body());
    BrowserServices.Response response = web().send(request.method(), url, scenario.headers, body);
    String answer = "HTTP " + response.status() + " " + quote(response.body());
    if (response.status() >= 400 && !HttpErrorGuard.checksTheStatus(coming.steps().get())) {
      throw new StepFailed(
          "Could not " + request.describe() + ".",
          "the server answered " + answer,
          "correct the request or, if that is expected, check it next: the response status is %s."
              .formatted(response.status()));
    }
    scenario.evidence.note("Response", answer);
  }

  @Override
  public void stubResponse(SetupStep.StubResponse stub) {
    web().stub(stub);
    scenario.evidence.note(
        "Stubbed", "From here on, the test and not the server will " + stub.describe() + ".");
  }

  @Override
  public void freezeClock(SetupStep.FreezeClock clock) {
    web().stopClockAt(clock.time().atZone(session.locality.zone()).toInstant());
  }

  @Override
  public void useLocale(SetupStep.UseLocale locale) {
    requireInUse(locale, locale.tag().equals(session.locality.languageTag()));
  }

  @Override
  public void useTimeZone(SetupStep.UseTimeZone zone) {
    requireInUse(zone, zone.id().equals(session.locality.zoneId()));
  }

  @Override
  public void resize(SetupStep.Resize resize) {
    session().device().require(DeviceAbility.RESIZING);
    session()
        .observer
        .actByOtherMeans(() -> web().resize(resize.size().width(), resize.size().height()));
  }

  @Override
  public void usePerson(SetupStep.UsePerson person) {
    scenario.people.switchTo(person.name());
  }

  /** The device was opened with the scenario's first locale and time zone. */
  private static void requireInUse(SetupStep setup, boolean inUse) {
    if (!inUse) {
      throw new StepUndecided(
          "Could not " + setup.describe() + ".",
          "a scenario keeps the one that its feature names first",
          "use a scenario for each, or the settings cukesight.locale and cukesight.time-zone.");
    }
  }

  private String shownBy(Target target) {
    ScreenObserver observer = session.started().observer;
    observer.waiter().awaitQuiet();
    Supplier<List<DisplayedValue>> read =
        () -> new ScreenIndex(observer.look()).values().of(target);
    List<DisplayedValue> values = observer.waiter().until(read, SetupRunner::isClear);
    String seen;
    if (values.isEmpty()) {
      seen = "nothing with that label shows a value";
    } else if (values.get(0).element().is(Trait.PASSWORD)) {
      seen = "a password is never read";
    } else if (isClear(values)) {
      return values.get(0).text();
    } else {
      Stream<String> texts = values.stream().limit(5).map(DisplayedValue::text);
      seen = "it could be " + texts.map(Words::quote).collect(joining(" or "));
    }
    throw new StepUndecided(
        "Could not tell what " + target.describe() + " shows.",
        seen,
        "name it by the label beside it, and say which section or row it is in.");
  }

  private static boolean isClear(List<DisplayedValue> values) {
    return values.stream().map(DisplayedValue::text).distinct().count() == 1
        && values.get(0).certain()
        && !values.get(0).parts().isEmpty();
  }

  private String inResponse(String path) {
    String body = web().lastResponse().map(BrowserServices.Response::body).orElse("");
    JsonNode value;
    try {
      value = JSON.readTree(body).at(path.startsWith("/") ? path : "/" + path.replace('.', '/'));
    } catch (JsonProcessingException notJson) {
      value = JSON.missingNode();
    }
    if (!value.isValueNode() || value.isNull()) {
      throw new StepFailed(
          "The response has no value at " + Words.quote(path) + ".",
          "it is " + quote(body),
          "give a path into its JSON, such as \"order.lines.0.id\".");
    }
    return value.asText();
  }

  private void keep(String name, String value) {
    // Text from the app must not be able to have a secret typed.
    if (scenario.secrets.hasUnknownReference(value)) {
      throw new StepUndecided(
          "Could not remember " + Words.quote(name) + ".",
          "its text reads as a reference to a secret",
          "check what the app shows there.");
    }
    scenario.variables.remember(name, value);
    scenario.evidence.note("Remembered", "${" + name + "} is " + quote(value) + ".");
  }

  /** Redacts first, as a quotation may cut a secret short. */
  private String quote(String text) {
    return Words.quote(scenario.secrets.redact(text));
  }

  private BrowserServices web() {
    return session.device().web();
  }
}
