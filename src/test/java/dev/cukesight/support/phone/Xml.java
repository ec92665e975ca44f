package dev.cukesight.support.phone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** An element of a page source that is being written. */
final class Xml {
  private final String tag;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Xml> children = new ArrayList<>();

  Xml(String tag) {
    this.tag = tag;
  }

  Xml with(String name, Object value) {
    attributes.put(name, value.toString());
    return this;
  }

  Xml holding(Xml... more) {
    return holding(Stream.of(more));
  }

  Xml holding(Stream<Xml> more) {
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
        + children.stream().map(Xml::toString).collect(joining())
        + "</"
        + tag
        + ">";
  }
}
