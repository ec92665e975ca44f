package dev.cukesight.phrase;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Viewport;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** Gives a phrase of the "setup" rule its meaning, in any language. */
record SetupReader(TargetReader targets, Sentence sentence) {
  private static final ObjectMapper JSON = new ObjectMapper();

  static boolean takesABody(MatchedPhrase step) {
    return step.is("request") || step.is("stub");
  }

  Instruction read(MatchedPhrase step) {
    String quoted = step.text("quoted");
    String method = step.optional("method").map(MatchedPhrase::name).orElse("");
    return switch (step.name()) {
      case "be-on" -> beOn(step);
      case "be-home" ->
          isExpected() ? new Check.OnPage(Label.quoted("/"), true) : new Action.Open("/");
      case "use-device" -> {
        NotUnderstood.unless(!targets.chart().has("obligation"));
        yield new Instruction.UseDevice(device(step));
      }
      case "start-recording" -> new Instruction.StartRecording(quoted);
      case "stop-recording" -> new Instruction.StopRecording();
      case "breakpoint" -> new Instruction.Breakpoint();
      case "replay" -> new Instruction.Replay(quoted, device(step));
      case "remember" -> new SetupStep.Remember(targets.in(step, "target"), step.text("as"));
      case "remember-text" -> new SetupStep.RememberText(quoted, step.text("as"));
      case "remember-response" -> new SetupStep.RememberFromResponse(quoted, step.text("as"));
      case "header" -> new SetupStep.SetHeader(quoted, step.text("value"));
      case "request" -> new SetupStep.SendRequest(method, quoted, body(step));
      case "stub" -> {
        int status = step.optional("number").map(MatchedPhrase::number).orElse(200);
        yield new SetupStep.StubResponse(method, quoted, status, body(step));
      }
      case "outage" -> new SetupStep.StubResponse(method, quoted, 0, "");
      case "clock" -> clock(quoted);
      case "locale" -> locale(quoted);
      case "time-zone" -> zone(quoted);
      case "viewport" -> viewport(step.part("size"));
      case "use-person" ->
          new SetupStep.UsePerson(step.has("quoted") ? quoted : written(step.part("anyone")));
      default ->
          throw new IllegalStateException("The phrasebook names an unknown step: " + step.name());
    };
  }

  /**
   * After "Then", being on a page is checked: opening it would make the step true whatever
   * happened.
   */
  private Instruction beOn(MatchedPhrase step) {
    Target place = Target.of(step.text("value"), ElementKind.ANY);
    if (!ActionReader.isAddress(place)) {
      NotUnderstood.unless(step.part("value").has("quoted") && !step.has("page"));
      return new Instruction.UseDevice(place.label().text());
    }
    NotUnderstood.unless(!isExpected());
    return new Action.Open(place.label().text().strip());
  }

  private boolean isExpected() {
    return sentence.keyword() == Sentence.Keyword.THEN || targets.chart().has("expectation");
  }

  private static String device(MatchedPhrase step) {
    MatchedPhrase device = step.part("device");
    return device.has("name")
        ? device.text("name").toLowerCase(Locale.ROOT)
        : device.text("quoted");
  }

  /** A table of names and values stands for a JSON object. */
  private String body(MatchedPhrase step) {
    if (sentence.rows().isEmpty()) {
      return step.has("body") ? step.text("body") : sentence.docString();
    }
    NotUnderstood.unless(sentence.rows().stream().allMatch(row -> row.size() == 2));
    ObjectNode object = JSON.createObjectNode();
    sentence.rows().forEach(row -> object.put(row.get(0), row.get(1)));
    return object.toString();
  }

  private static String written(MatchedPhrase words) {
    return words.tokens().written(words.from(), words.to());
  }

  private static Instruction viewport(MatchedPhrase words) {
    String size = words.has("quoted") ? words.text("quoted") : written(words);
    NotUnderstood.unless(size.matches("-?\\d.*"));
    return Viewport.parse(size)
        .<Instruction>map(SetupStep.Resize::new)
        .orElseGet(
            () ->
                Instruction.Unreadable.malformed(
                    "This is no size for a viewport: " + Words.quote(size),
                    "",
                    "give " + Viewport.EXPECTED + "."));
  }

  private static Instruction clock(String time) {
    try {
      String iso = time.strip().replace(' ', 'T');
      return new SetupStep.FreezeClock(
          LocalDateTime.parse(iso.contains("T") ? iso : iso + "T12:00"));
    } catch (DateTimeParseException e) {
      return refused(time, "time", "\"2030-03-31\" or \"2030-03-31 09:30\"");
    }
  }

  private static Instruction locale(String tag) {
    return LocaleSettings.languageTag(tag)
        .<Instruction>map(SetupStep.UseLocale::new)
        .orElse(refused(tag, "locale", "\"de-DE\" or \"zh-CN\""));
  }

  private static Instruction zone(String id) {
    return LocaleSettings.zoneId(id)
        .<Instruction>map(SetupStep.UseTimeZone::new)
        .orElse(refused(id, "time zone", "\"Europe/Berlin\" or \"UTC\""));
  }

  private static Instruction refused(String typed, String kind, String examples) {
    return Instruction.Unreadable.because(
        "This is not a " + kind + ": " + Words.quote(typed), "", "write it as " + examples + ".");
  }
}
