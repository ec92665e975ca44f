package dev.cukesight.secrets;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Remembers password fields, since "show password" turns one into a plain field. */
final class PasswordFieldTracker {
  private final Map<String, Element> lastMasked = new HashMap<>();

  /** The passwords that fields now show in clear, whoever filled them. */
  List<String> unmaskedOn(Screen screen) {
    List<String> shown = new ArrayList<>();
    for (Element element : screen.elements()) {
      if (element.is(Trait.PASSWORD)) {
        lastMasked.put(element.id(), element);
      } else if (element.role() == Role.FIELD && include(element)) {
        shown.add(element.text());
      }
    }
    return shown;
  }

  /** An app may reuse the node for another field, which then has another name. */
  boolean include(Element field) {
    Element masked = lastMasked.get(field.id());
    return field.is(Trait.PASSWORD) || (masked != null && masked.name().equals(field.name()));
  }
}
