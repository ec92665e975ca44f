package dev.cukesight.judge.check;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Checks what the browser reports: responses, console errors, downloads, new tabs and alerts. */
record BrowserCheck(CheckContext context) {
  CheckResult status(Check.StatusIs check) {
    return response(
        found -> CheckResult.of(found.status() == check.status(), "it is " + found.status()));
  }

  CheckResult body(Check.ResponseHas check) {
    String text = context.observer().secrets().resolve(check.text());
    Predicate<String> hasText =
        body ->
            check.wanted()
                ? Words.contains(body, text)
                : Words.normalise(body).contains(Words.normalise(text));
    boolean isInTheMarkup =
        !check.wanted() && new AbsenceProof(context.index()).isInTheMarkup(text);
    return response(
            found ->
                CheckResult.of(hasText.test(found.body()), listed("it is", List.of(found.body()))))
        .doubting(Truth.FALSE, isInTheMarkup, "its text lacks that, but the page's markup has it");
  }

  CheckResult noConsoleErrors() {
    List<String> errors = context.device().web().consoleErrors();
    return CheckResult.of(errors.isEmpty(), listed("the errors are", errors));
  }

  CheckResult downloaded(String glob) {
    List<String> files = context.device().web().downloads();
    return CheckResult.of(
        files.stream().anyMatch(name -> glob.isEmpty() || FilenameUtils.wildcardMatch(name, glob)),
        listed("the last action brought", files));
  }

  CheckResult newTab() {
    context.device().require(DeviceAbility.TABS);
    boolean opened = context.observation().events().contains(new DeviceEvent.NewTab());
    return CheckResult.of(opened, "the last action opened " + (opened ? "one" : "none"));
  }

  CheckResult alertSays(String text) {
    if (!context.device().abilities().contains(DeviceAbility.PAGES)) {
      // A phone's own alert is on its screen.
      Optional<Scope> inTheDialog = Optional.of(Scope.in(Target.any(ElementKind.DIALOG)));
      return TextCheck.seen(context, Label.quoted(text), inTheDialog);
    }
    List<String> alerts = context.observation().alerts();
    return CheckResult.of(
        alerts.stream().anyMatch(alert -> Words.contains(alert, text)), listed("it said", alerts));
  }

  private CheckResult response(Function<BrowserServices.Response, CheckResult> evaluate) {
    return context
        .device()
        .web()
        .lastResponse()
        .map(evaluate)
        .orElse(CheckResult.unknown("the page came from no server"));
  }

  private String listed(String lead, List<String> texts) {
    Stream<String> shown = texts.stream().limit(5).map(context.observer().secrets()::tokenise);
    return texts.isEmpty() ? "there was none" : lead + " " + CheckResult.quoted(shown);
  }
}
