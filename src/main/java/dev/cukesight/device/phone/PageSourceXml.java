package dev.cukesight.device.phone;

import dev.cukesight.evidence.StepUndecided;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a page source, which is text from the app and so can name no entity and no file. */
final class PageSourceXml {
  private static final int MOST_CHARACTERS = 20_000_000;
  private static final int DEEPEST = 300;

  /** An element of the XML, with an XPath made of positions alone. */
  record Tag(org.w3c.dom.Element element, String path) {
    String name() {
      return element.getTagName();
    }

    /** Empty when it has none. */
    String get(String attribute) {
      return element.getAttribute(attribute);
    }

    boolean has(String attribute) {
      return element.hasAttribute(attribute);
    }

    boolean is(String attribute) {
      return get(attribute).equals("true");
    }

    boolean isNot(String attribute) {
      return get(attribute).equals("false");
    }

    List<Tag> children() {
      List<Tag> children = new ArrayList<>();
      Map<String, Integer> counts = new HashMap<>();
      for (var child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
        if (child instanceof org.w3c.dom.Element inner) {
          int position = counts.merge(inner.getTagName(), 1, Integer::sum);
          children.add(new Tag(inner, path + "/" + inner.getTagName() + "[" + position + "]"));
        }
      }
      return children;
    }

    Stream<Tag> all() {
      List<Tag> all = new ArrayList<>();
      collect(all);
      return all.stream();
    }

    private void collect(List<Tag> all) {
      all.add(this);
      children().forEach(child -> child.collect(all));
    }
  }

  private PageSourceXml() {}

  /** The root must have one of the names. */
  static Tag parse(String xml, String... roots) {
    if (xml.length() > MOST_CHARACTERS) {
      throw unreadable("it has more than %d characters".formatted(MOST_CHARACTERS));
    }
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      org.w3c.dom.Element root =
          builder
              .parse(new InputSource(new StringReader(withLegalCharacters(xml))))
              .getDocumentElement();
      if (!List.of(roots).contains(root.getTagName())) {
        throw unreadable("it is not this platform's element tree");
      }
      return new Tag(root, "/" + root.getTagName());
    } catch (SAXException e) {
      // The parser's own message may quote the source, which can hold a password.
      throw unreadable(
          "it is cut off, is not plain XML, or is nested more than %d deep".formatted(DEEPEST));
    } catch (ParserConfigurationException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Drivers pass on control characters from the app, and some write an emoji as its two halves. */
  private static String withLegalCharacters(String xml) {
    return Pattern.compile("&#(?:(\\d{1,5})|x(\\p{XDigit}{1,4}));")
        .matcher(xml)
        .replaceAll(
            found -> {
              char c =
                  (char)
                      (found.group(1) != null
                          ? Integer.parseInt(found.group(1))
                          : Integer.parseInt(found.group(2), 16));
              boolean whole = found.group(1) != null && Integer.parseInt(found.group(1)) > c;
              return whole
                  ? "$0"
                  : Character.isSurrogate(c)
                      ? String.valueOf(c)
                      : c < ' ' && c != '\n' ? " " : "$0";
            })
        .replaceAll("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\p{Cs}\\ufeff\\ufffe\\uffff]", "")
        .strip();
  }

  static StepUndecided unreadable(String why) {
    return new StepUndecided(
        "Could not read the phone's page source.",
        why,
        "run the scenario again. If it goes on, look at the Appium server's log.");
  }
}
