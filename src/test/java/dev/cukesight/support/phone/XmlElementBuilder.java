package dev.cukesight.support.phone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** An element of a page source that is being written. */
final class XmlElementBuilder {
  private final String tag;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<XmlElementBuilder> children = new ArrayList<>();

  XmlElementBuilder(String tag) {
    this.tag = tag;
  }

  XmlElementBuilder with(String name, Object value) {
    attributes.put(name, value.toString());
    return this;
  }

  XmlElementBuilder holding(XmlElementBuilder... more) {
    return holding(Stream.of(more));
  }

  XmlElementBuilder holding(Stream<XmlElementBuilder> more) {
    more.forEach(children::add);
    return this;
  }

  @Override
  public String toString() {
    return attributes.entrySet().stream()
            .map(
                one ->
                    " "
                        + one.getKey()
                        + "=\""
                        + StringEscapeUtils.escapeXml10(one.getValue()).replace("\n", "&#10;")
                        + "\"")
            .collect(joining("", "<" + tag, ">"))
        + children.stream().map(XmlElementBuilder::toString).collect(joining())
        + "</"
        + tag
        + ">";
  }
}
