package dev.cukesight.device.phone;

import dev.cukesight.evidence.StepUndecided;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.lang3.math.NumberUtils;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a page source, with an XPath made of positions alone. */
record XmlTag(org.w3c.dom.Element element, String path) implements TreeNode<XmlTag> {
  private static final int MOST_CHARACTERS = 20_000_000;
  private static final int DEEPEST = 300;
  private static final Pattern CHARACTER_REFERENCE =
      Pattern.compile("&#(?:(\\d{1,5})|x(\\p{XDigit}{1,4}));");

  /**
   * Parses a page source, whose root must have one of the names. The source is text from the app,
   * so it may name no entity and no file.
   */
  static XmlTag parse(String xml, String... rootNames) {
    if (xml.length() > MOST_CHARACTERS) {
      throw unreadable("it has more than %d characters".formatted(MOST_CHARACTERS));
    }
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      InputSource source = new InputSource(new StringReader(withLegalCharacters(xml)));
      org.w3c.dom.Element root = builder.parse(source).getDocumentElement();
      if (!List.of(rootNames).contains(root.getTagName())) {
        throw unreadable("it is not this platform's element tree");
      }
      return new XmlTag(root, "/" + root.getTagName());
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
    return CHARACTER_REFERENCE
        .matcher(xml)
        .replaceAll(XmlTag::legalReplacement)
        .replaceAll("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\p{Cs}\\ufeff\\ufffe\\uffff]", "")
        .strip();
  }

  private static String legalReplacement(MatchResult reference) {
    int code =
        reference.group(1) != null
            ? Integer.parseInt(reference.group(1))
            : Integer.parseInt(reference.group(2), 16);
    if (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE) {
      return String.valueOf((char) code);
    }
    return code < ' ' && code != '\n' ? " " : "$0";
  }

  static StepUndecided unreadable(String why) {
    return new StepUndecided(
        "Could not read the phone's page source.",
        why,
        "run the scenario again. If it goes on, look at the Appium server's log.");
  }

  String name() {
    return element.getTagName();
  }

  /** The attribute's value, or an empty text. */
  String get(String attribute) {
    return element.getAttribute(attribute);
  }

  int number(String attribute) {
    return NumberUtils.toInt(get(attribute));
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

  @Override
  public List<XmlTag> children() {
    List<XmlTag> children = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    for (var child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof org.w3c.dom.Element inner) {
        int position = counts.merge(inner.getTagName(), 1, Integer::sum);
        children.add(new XmlTag(inner, path + "/" + inner.getTagName() + "[" + position + "]"));
      }
    }
    return children;
  }
}
