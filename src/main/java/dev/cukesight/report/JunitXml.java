package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.gherkin.MessageIndex;
import io.cucumber.junitxmlformatter.MessagesToJunitXmlWriter;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepStarted;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.commons.text.StringEscapeUtils;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/**
 * Writes junit.xml. Cucumber's writer gives the last attempt of each scenario, and the earlier ones
 * are added in Surefire's elements, which build servers read.
 */
final class JunitXml {
  private final RunMessages run;
  private final MessageIndex index;
  private final List<GherkinDocument> documents;
  private final String suiteName;

  JunitXml(RunMessages run, String suiteName) {
    this.run = run;
    this.index = MessageIndex.of(run.messages());
    this.documents = run.all(Envelope::getGherkinDocument).toList();
    this.suiteName = suiteName;
  }

  void writeTo(OutputStream out) throws IOException {
    List<RetriedScenario> retried = RetriedScenario.allIn(run, index);
    if (retried.isEmpty()) {
      out.write(xmlOf(run.messages()).getBytes(UTF_8));
      return;
    }
    Document report = documentOf(without(retried));
    List<Element> testCases = named("testcase", report.getDocumentElement());
    for (RetriedScenario scenario : retried) {
      // The elements have no ids, and their order differs between versions of the writer.
      Element last = testCaseOf(scenario.last());
      Element testCase = testCases.stream().filter(last::isEqualNode).findFirst().orElseThrow();
      Element steps = first("system-out", testCase).orElse(null);
      for (TestCaseStarted earlier : scenario.earlier()) {
        testCase.insertBefore(elementFor(earlier, scenario.isFlaky(), report), steps);
        testCase.insertBefore(report.createTextNode("\n"), steps);
      }
    }
    long flakes = retried.stream().filter(RetriedScenario::isFlaky).count();
    report.getDocumentElement().setAttribute("flakes", String.valueOf(flakes));
    report.setXmlStandalone(true);
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(report), new StreamResult(out));
    } catch (TransformerException e) {
      throw new IOException(e);
    }
  }

  /** The writer of an early Cucumber 7 would count each earlier attempt as a test. */
  private List<Envelope> without(List<RetriedScenario> retried) {
    Set<String> earlier =
        retried.stream()
            .flatMap(scenario -> scenario.earlier().stream())
            .map(TestCaseStarted::getId)
            .collect(toSet());
    return run.messages().stream()
        .filter(message -> startIdIn(message).filter(earlier::contains).isEmpty())
        .toList();
  }

  private static Optional<String> startIdIn(Envelope message) {
    return message
        .getTestCaseStarted()
        .map(TestCaseStarted::getId)
        .or(() -> message.getTestStepStarted().map(TestStepStarted::getTestCaseStartedId))
        .or(() -> message.getTestStepFinished().map(TestStepFinished::getTestCaseStartedId))
        .or(() -> message.getTestCaseFinished().map(TestCaseFinished::getTestCaseStartedId));
  }

  /** An undecided attempt is an error, as it is for Surefire. */
  private Element elementFor(TestCaseStarted attempt, boolean isFlaky, Document report)
      throws IOException {
    boolean failed =
        index.worstResultOf(attempt).map(ReportedStep::statusOf).orElseThrow()
            == ReportStatus.FAILED;
    Element element =
        report.createElement((isFlaky ? "flaky" : "rerun") + (failed ? "Failure" : "Error"));
    Element alone = testCaseOf(attempt);
    Optional<Element> failure = first("failure", alone);
    element.setAttribute("type", failure.map(it -> it.getAttribute("type")).orElse(""));
    element.setAttribute("message", failure.map(it -> it.getAttribute("message")).orElse(""));
    element
        .appendChild(report.createElement("stackTrace"))
        .setTextContent(failure.map(Element::getTextContent).orElse("").strip());
    first("system-out", alone)
        .ifPresent(steps -> element.appendChild(report.importNode(steps, true)));
    return element;
  }

  /** What Cucumber's writer makes of one attempt, if that is the only one. */
  private Element testCaseOf(TestCaseStarted start) throws IOException {
    Pickle pickle = index.pickleOf(start).orElseThrow();
    List<Envelope> messages = new ArrayList<>();
    documents.stream()
        .filter(document -> document.getUri().equals(Optional.of(pickle.getUri())))
        .map(Envelope::of)
        .forEach(messages::add);
    messages.add(Envelope.of(pickle));
    index.testCaseOf(start).map(Envelope::of).ifPresent(messages::add);
    messages.add(Envelope.of(start));
    index.stepEndsOf(start).stream().map(Envelope::of).forEach(messages::add);
    index
        .endOf(start)
        .map(end -> Envelope.of(new TestCaseFinished(start.getId(), end.getTimestamp(), false)))
        .ifPresent(messages::add);
    return first("testcase", documentOf(messages).getDocumentElement()).orElseThrow();
  }

  private Document documentOf(List<Envelope> messages) throws IOException {
    try {
      return DocumentBuilderFactory.newDefaultInstance()
          .newDocumentBuilder()
          .parse(new InputSource(new StringReader(xmlOf(messages))));
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException(e);
    }
  }

  private String xmlOf(List<Envelope> messages) throws IOException {
    ByteArrayOutputStream draft = new ByteArrayOutputStream();
    try (var writer = new MessagesToJunitXmlWriter(draft)) {
      for (Envelope message : messages) {
        if (message.getAttachment().isEmpty()) {
          writer.write(message);
        }
      }
    }
    // The writer of Cucumber 7 cannot be given a name.
    String start = "<testsuite name=\"" + StringEscapeUtils.escapeXml10(suiteName);
    return draft
        .toString(UTF_8)
        .replaceFirst("<testsuite name=\"[^\"]*", Matcher.quoteReplacement(start));
  }

  private static Optional<Element> first(String name, Element within) {
    return named(name, within).stream().findFirst();
  }

  private static List<Element> named(String name, Element within) {
    NodeList found = within.getElementsByTagName(name);
    return IntStream.range(0, found.getLength())
        .mapToObj(at -> (Element) requireNonNull(found.item(at)))
        .toList();
  }
}
