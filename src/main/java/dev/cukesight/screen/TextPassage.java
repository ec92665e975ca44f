package dev.cukesight.screen;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ArrayList;
import java.util.List;
import org.apiguardian.api.API;

/** Text runs that a person reads as one piece, such as a sentence with a bold word in it. */
@API(status = INTERNAL)
public record TextPassage(List<Element> runs) {

  /** Groups text runs, in reading order, and passes over all other elements. */
  public static List<TextPassage> in(List<Element> elements) {
    List<TextPassage> passages = new ArrayList<>();
    List<Element> current = new ArrayList<>();
    for (Element element : elements) {
      if (element.role() != Role.TEXT) {
        continue;
      }
      if (current.isEmpty() || current.get(0).passage() != element.passage()) {
        current = new ArrayList<>();
        passages.add(new TextPassage(current));
      }
      current.add(element);
    }
    return passages;
  }

  public String text() {
    return join(runs);
  }

  static String join(List<Element> runs) {
    StringBuilder text = new StringBuilder();
    for (Element run : runs) {
      text.append(text.isEmpty() || run.is(Trait.JOINED) ? "" : " ").append(run.text());
    }
    return text.toString();
  }

  /** The run that stands for the passage. */
  public Element first() {
    return runs.get(0);
  }
}
