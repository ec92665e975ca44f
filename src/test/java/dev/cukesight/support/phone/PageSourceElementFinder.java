package dev.cukesight.support.phone;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Finds elements in the page source. An element is stale once its place has none of its class. */
final class PageSourceElementFinder {
  private static final String KEY = "element-6066-11e4-a52e-4f735466cecf";

  private record Known(String tag, Box box) {}

  private final FakePhone handset;
  private final List<Known> known = new ArrayList<>();

  PageSourceElementFinder(FakePhone handset) {
    this.handset = handset;
  }

  static Document parse(String xml) {
    try {
      return DocumentBuilderFactory.newInstance()
          .newDocumentBuilder()
          .parse(new InputSource(new StringReader(xml)));
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalArgumentException(e);
    }
  }

  static List<Element> select(org.w3c.dom.Node from, String path) {
    try {
      NodeList found =
          (NodeList)
              XPathFactory.newInstance().newXPath().evaluate(path, from, XPathConstants.NODESET);
      return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
    } catch (XPathExpressionException e) {
      throw WebDriverErrorReply.ofUnknown("invalid selector", path + " is no XPath");
    }
  }

  /** In the driver's units. */
  static Box placeOf(Element element) {
    if (element.hasAttribute("bounds")) {
      int[] edges =
          Stream.of(StringUtils.split(element.getAttribute("bounds"), "[],"))
              .mapToInt(Integer::parseInt)
              .toArray();
      return new Box(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
    }
    ToDoubleFunction<String> number = name -> NumberUtils.toDouble(element.getAttribute(name));
    return new Box(
        number.applyAsDouble("x"),
        number.applyAsDouble("y"),
        number.applyAsDouble("width"),
        number.applyAsDouble("height"));
  }

  /**
   * @param within an element's id, or empty for the whole screen
   */
  List<Map<String, String>> find(String within, JsonNode query) {
    String value = query.path("value").asText();
    String path =
        switch (query.path("using").asText()) {
          case "xpath" -> within.isEmpty() ? value : "." + value;
          case "class name" -> ".//" + value;
          default -> throw WebDriverErrorReply.notPlayed("finding by " + query.path("using"));
        };
    return select(within.isEmpty() ? document() : get(within), path).stream()
        .map(this::reference)
        .toList();
  }

  /** Android returns the first focused element, which in a web view is not the field. */
  Map<String, String> active() {
    return select(
            document(),
            handset.platform() == DevicePlatform.ANDROID
                ? "//*[@focused='true']"
                : "//*[contains(name(),'TextField')]")
        .stream()
        .filter(
            element ->
                handset.platform() == DevicePlatform.ANDROID
                    || handset.focus().equals(Optional.of(placeOf(element))))
        .findFirst()
        .map(this::reference)
        .orElseThrow(() -> WebDriverErrorReply.of("no such element", "No element has the focus"));
  }

  Element get(String id) {
    Known wanted = known.get(Integer.parseInt(id));
    return select(document(), "//" + wanted.tag()).stream()
        .filter(element -> placeOf(element).equals(wanted.box()))
        .findFirst()
        .orElseThrow(
            () -> WebDriverErrorReply.of("stale element reference", "The element is gone"));
  }

  private Map<String, String> reference(Element element) {
    known.add(new Known(element.getTagName(), placeOf(element)));
    return Map.of(KEY, String.valueOf(known.size() - 1));
  }

  /** WebDriverAgent wraps the source that it sends, and not the one that it searches. */
  private Document document() {
    return parse(handset.source().replaceAll("</?AppiumAUT>", ""));
  }
}
