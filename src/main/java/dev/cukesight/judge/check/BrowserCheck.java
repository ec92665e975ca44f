package dev.cukesight.judge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Notice;
import dev.cukesight.device.Web;
import dev.cukesight.find.Absence;
import dev.cukesight.find.PageNames;
import dev.cukesight.find.Value;
import dev.cukesight.find.Values;
import dev.cukesight.phrase.Comparison;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Tone;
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
record BrowserCheck(Sight sight) {
  Answer answer(Exact check) {
    Device device = sight.observer().device();
    Web web = device.web();
    if (check instanceof Exact.AddressIs address) {
      device.require(Ability.PAGES);
      return address(address).wanting(address.wanted());
    } else if (check instanceof Exact.OnPage page) {
      return onPage(page.name()).wanting(page.wanted());
    } else if (check instanceof Exact.StatusIs status) {
      return response(found -> told(found.status() == status.status(), "it is " + found.status()))
          .wanting(status.wanted());
    } else if (check instanceof Exact.ResponseHas body) {
      String text = sight.observer().secrets().reveal(body.text());
      return response(
              found ->
                  told(
                      body.wanted()
                          ? Words.contains(found.body(), text)
                          : Words.normalise(found.body()).contains(Words.normalise(text)),
                      "it is " + Words.quote(hidden(found.body()))))
          .doubting(
              Truth.FALSE,
              !body.wanted() && new Absence(sight.screenIndex()).isInTheMarkup(text)
                  ? "its text lacks that, but the page's markup has it"
                  : "")
          .wanting(body.wanted());
    } else if (check instanceof Exact.NoConsoleErrors) {
      return told(web.consoleErrors().isEmpty(), listed("the errors are", web.consoleErrors()));
    } else if (check instanceof Exact.Downloaded file) {
      return told(
          web.downloads().stream()
              .anyMatch(
                  name -> file.file().isEmpty() || FilenameUtils.wildcardMatch(name, file.file())),
          listed("the last action brought", web.downloads()));
    } else if (check instanceof Exact.NewTab) {
      device.require(Ability.TABS);
      boolean opened = sight.view().notices().contains(new Notice.NewTab());
      return told(opened, "the last action opened " + (opened ? "one" : "none"));
    }
    // A phone's own alert is on its screen.
    if (!device.abilities().contains(Ability.PAGES)) {
      return new TextCheck(
              sight,
              new Exact.Text(
                  Label.quoted(((Exact.AlertSays) check).text()),
                  true,
                  Extent.PAGE,
                  Optional.of(Scope.in(Target.any(Noun.DIALOG)))))
          .answer();
    }
    List<String> alerts = sight.view().alerts();
    return told(
        alerts.stream().anyMatch(alert -> Words.contains(alert, ((Exact.AlertSays) check).text())),
        listed("it said", alerts));
  }

  private Answer address(Exact.AddressIs check) {
    String actual =
        check.title() ? hidden(sight.observer().device().title()) : sight.screen().address();
    Truth holds = Comparing.texts(actual, check.comparison(), check.text());
    if (!check.title()) {
      String path = sight.observer().device().info().relativise(actual);
      holds =
          holds
              .or(Comparing.texts(path, check.comparison(), check.text()))
              .or(Comparing.texts(decoded(actual), check.comparison(), check.text()));
    }
    // An address has no sentences, and "/12/34" is no fraction.
    holds =
        holds.or(
            Truth.of(
                !check.title()
                    && check.comparison() == Comparison.CONTAINS
                    && Words.mayContain(actual, check.text())));
    holds =
        holds.or(Comparing.mayContain(actual, check.comparison(), check.text(), check.wanted()));
    // A page's "title" is its heading too, to some.
    boolean isTheHeading =
        check.title()
            && mainHeadings()
                .anyMatch(
                    heading ->
                        Comparing.texts(heading, check.comparison(), check.text()) == Truth.TRUE);
    return new Answer(holds, "it is " + Words.quote(actual), List.of())
        .doubting(
            Truth.FALSE,
            isTheHeading
                ? "the heading says that, but the browser's tab says " + Words.quote(actual)
                : "");
  }

  private Answer onPage(Label name) {
    String address = sight.screen().address();
    boolean hasPages = sight.observer().device().abilities().contains(Ability.PAGES);
    if (Label.isAddress(name.text())) {
      sight.observer().device().require(Ability.PAGES);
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
    PageNames names = new PageNames(sight.screenIndex(), title);
    List<String> own = names.written();
    boolean named =
        names.include(name)
            || (hasPages
                && wanted.equals("home")
                && sight.observer().device().info().relativise(address).equals("/"));
    boolean hinted =
        Words.contains(String.join(" ", own) + " " + address, name.text()) || !sight.isALabel(name);
    // An app that swaps its screens may leave the tab's title as it was, or set it for one that
    // fails.
    boolean left =
        named
            && !new PageNames(sight.screenIndex(), "").include(name)
            && (mainHeadings().anyMatch(Tone::readsAsError)
                || (sight.observer().hasShown(name.text())
                    && !Absence.isWritten(name.text(), sight.screen().elements())));
    return new Answer(
        Truth.banded(named && !left, named || hinted || own.size() < 2),
        "the page calls itself "
            + own.stream().filter(text -> !text.isEmpty()).map(Words::quote).collect(joining(", ")),
        List.of());
  }

  private Stream<String> mainHeadings() {
    return new Values(sight.screenIndex()).of(Target.any(Noun.HEADING)).stream().map(Value::text);
  }

  private Answer response(Function<Web.Response, Answer> judge) {
    return sight
        .observer()
        .device()
        .web()
        .lastResponse()
        .map(judge)
        .orElse(Answer.unknown("the page came from no server"));
  }

  private static String decoded(String address) {
    return address.matches("([^%]|%\\p{XDigit}{2})*+")
        ? URLDecoder.decode(address.replace("+", "%2B"), UTF_8)
        : address;
  }

  private String hidden(String text) {
    return sight.observer().secrets().hide(text);
  }

  private String listed(String lead, List<String> texts) {
    return texts.isEmpty()
        ? "there was none"
        : lead
            + " "
            + texts.stream().limit(5).map(this::hidden).map(Words::quote).collect(joining(", "));
  }

  private static Answer told(boolean holds, String seen) {
    return new Answer(Truth.of(holds), seen, List.of());
  }
}
