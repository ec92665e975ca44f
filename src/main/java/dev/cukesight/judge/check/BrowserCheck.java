package dev.cukesight.judge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.find.AbsenceProof;
import dev.cukesight.find.DisplayedValue;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.PageNameMatcher;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.phrase.ValueComparison;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.net.URLDecoder;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Checks what the browser knows beside the page: its address, responses, errors, files, tabs and
 * alerts.
 */
record BrowserCheck(CheckContext sight) {
  CheckResult answer(Check check) {
    Device device = sight.observer().device();
    BrowserServices services = device.web();
    if (check instanceof Check.AddressIs address) {
      device.require(DeviceAbility.PAGES);
      return address(address).expecting(address.wanted());
    } else if (check instanceof Check.OnPage page) {
      return onPage(page.name()).expecting(page.wanted());
    } else if (check instanceof Check.StatusIs status) {
      return response(found -> told(found.status() == status.status(), "it is " + found.status()))
          .expecting(status.wanted());
    } else if (check instanceof Check.ResponseHas body) {
      String text = sight.observer().secrets().resolve(body.text());
      return response(
              found ->
                  told(
                      body.wanted()
                          ? Words.contains(found.body(), text)
                          : Words.normalise(found.body()).contains(Words.normalise(text)),
                      "it is " + Words.quote(hidden(found.body()))))
          .doubting(
              Truth.FALSE,
              !body.wanted() && new AbsenceProof(sight.screenIndex()).isInTheMarkup(text)
                  ? "its text lacks that, but the page's markup has it"
                  : "")
          .expecting(body.wanted());
    } else if (check instanceof Check.NoConsoleErrors) {
      return told(
          services.consoleErrors().isEmpty(), listed("the errors are", services.consoleErrors()));
    } else if (check instanceof Check.Downloaded file) {
      return told(
          services.downloads().stream()
              .anyMatch(
                  name -> file.file().isEmpty() || FilenameUtils.wildcardMatch(name, file.file())),
          listed("the last action brought", services.downloads()));
    } else if (check instanceof Check.NewTab) {
      device.require(DeviceAbility.TABS);
      boolean opened = sight.view().notices().contains(new DeviceEvent.NewTab());
      return told(opened, "the last action opened " + (opened ? "one" : "none"));
    }
    // A phone's own alert is on its screen.
    if (!device.abilities().contains(DeviceAbility.PAGES)) {
      return new TextCheck(
              sight,
              new Check.Text(
                  Label.quoted(((Check.AlertSays) check).text()),
                  true,
                  ScreenOrPage.PAGE,
                  Optional.of(Scope.in(Target.any(ElementKind.DIALOG)))))
          .answer();
    }
    List<String> alerts = sight.view().alerts();
    return told(
        alerts.stream().anyMatch(alert -> Words.contains(alert, ((Check.AlertSays) check).text())),
        listed("it said", alerts));
  }

  private CheckResult address(Check.AddressIs check) {
    String actual =
        check.title() ? hidden(sight.observer().device().title()) : sight.screen().address();
    Truth holds = TextComparison.texts(actual, check.comparison(), check.text());
    if (!check.title()) {
      String path = sight.observer().device().info().relativise(actual);
      holds =
          holds
              .or(TextComparison.texts(path, check.comparison(), check.text()))
              .or(TextComparison.texts(decoded(actual), check.comparison(), check.text()));
    }
    // An address has no sentences, and "/12/34" is no fraction.
    holds =
        holds.or(
            Truth.of(
                !check.title()
                    && check.comparison() == ValueComparison.CONTAINS
                    && Words.mayContain(actual, check.text())));
    holds =
        holds.or(
            TextComparison.mayContain(actual, check.comparison(), check.text(), check.wanted()));
    // A page's "title" is its heading too, to some.
    boolean isTheHeading =
        check.title()
            && mainHeadings()
                .anyMatch(
                    heading ->
                        TextComparison.texts(heading, check.comparison(), check.text())
                            == Truth.TRUE);
    return new CheckResult(holds, "it is " + Words.quote(actual), List.of())
        .doubting(
            Truth.FALSE,
            isTheHeading
                ? "the heading says that, but the browser's tab says " + Words.quote(actual)
                : "");
  }

  private CheckResult onPage(Label name) {
    String address = sight.screen().address();
    boolean hasPages = sight.observer().device().abilities().contains(DeviceAbility.PAGES);
    if (Label.isAddress(name.text())) {
      sight.observer().device().require(DeviceAbility.PAGES);
      DeviceInfo device = sight.observer().device().info();
      // A query or fragment counts only when the step gives one.
      String compared =
          address.replaceFirst(
              name.text().contains("#") ? "$" : name.text().contains("?") ? "#.*" : "[?#].*", "");
      return told(
          StringUtils.stripEnd(decoded(compared), "/")
              .equals(StringUtils.stripEnd(decoded(device.resolve(name.text())), "/")),
          "the URL is " + Words.quote(address));
    }
    String title = hasPages ? hidden(sight.observer().device().title()) : "";
    String wanted = Words.label(name.text());
    PageNameMatcher names = new PageNameMatcher(sight.screenIndex(), title);
    List<String> own = names.written();
    boolean named =
        names.matches(name)
            || (hasPages
                && wanted.equals("home")
                && sight.observer().device().info().relativise(address).equals("/"));
    boolean hinted =
        Words.contains(String.join(" ", own) + " " + address, name.text()) || !sight.isALabel(name);
    // An app that swaps its screens may leave the tab's title as it was, or set it for one that
    // fails.
    boolean left =
        named
            && !new PageNameMatcher(sight.screenIndex(), "").matches(name)
            && (mainHeadings().anyMatch(MessageTone::readsAsError)
                || (sight.observer().hasShown(name.text())
                    && !AbsenceProof.isWritten(name.text(), sight.screen().elements())));
    return new CheckResult(
        Truth.fromBounds(named && !left, named || hinted || own.size() < 2),
        "the page calls itself "
            + own.stream().filter(text -> !text.isEmpty()).map(Words::quote).collect(joining(", ")),
        List.of());
  }

  private Stream<String> mainHeadings() {
    return new DisplayedValueReader(sight.screenIndex())
        .of(Target.any(ElementKind.HEADING)).stream().map(DisplayedValue::text);
  }

  private CheckResult response(Function<BrowserServices.Response, CheckResult> judge) {
    return sight
        .observer()
        .device()
        .web()
        .lastResponse()
        .map(judge)
        .orElse(CheckResult.unknown("the page came from no server"));
  }

  private static String decoded(String address) {
    return address.matches("([^%]|%\\p{XDigit}{2})*+")
        ? URLDecoder.decode(address.replace("+", "%2B"), UTF_8)
        : address;
  }

  private String hidden(String text) {
    return sight.observer().secrets().tokenise(text);
  }

  private String listed(String lead, List<String> texts) {
    return texts.isEmpty()
        ? "there was none"
        : lead
            + " "
            + texts.stream().limit(5).map(this::hidden).map(Words::quote).collect(joining(", "));
  }

  private static CheckResult told(boolean holds, String seen) {
    return new CheckResult(Truth.of(holds), seen, List.of());
  }
}
