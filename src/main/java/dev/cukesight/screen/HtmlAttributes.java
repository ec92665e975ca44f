package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * What a web page says of an element beyond its name.
 *
 * @param otherNames its visible label, title and placeholder, where they differ from its name
 * @param address where a link leads; empty for one that only runs a script
 * @param inputType the type of an HTML input
 * @param bubble what the browser itself says of a field that kept its form from being sent
 */
@API(status = INTERNAL)
public record HtmlAttributes(
    List<String> otherNames, String address, String inputType, String bubble) {
  public static final HtmlAttributes NONE = new HtmlAttributes(List.of(), "", "", "");

  HtmlAttributes reworded(UnaryOperator<String> rewrite) {
    return equals(NONE)
        ? this
        : new HtmlAttributes(
            otherNames.stream().map(rewrite).toList(),
            rewrite.apply(address),
            inputType,
            rewrite.apply(bubble));
  }
}
