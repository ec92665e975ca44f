package dev.cukesight.secrets;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The fields that a run has seen to be no password fields. One instance serves all threads. */
final class NonPasswordFields {
  private final Set<String> values = ConcurrentHashMap.newKeySet();
  private final Set<String> labels = ConcurrentHashMap.newKeySet();
  private final Set<String> passwordLabels = ConcurrentHashMap.newKeySet();

  boolean haveShown(String value) {
    return values.contains(value);
  }

  /** False if a password field has had that label too. */
  boolean include(String label) {
    return labels.contains(Words.label(label)) && !passwordLabels.contains(Words.label(label));
  }

  void noteThoseOn(Screen screen, Predicate<Element> isForAPassword) {
    for (Element element : screen.elements()) {
      if (isForAPassword.test(element)) {
        element.names().map(Words::label).forEach(passwordLabels::add);
      } else if (element.isAny(Role.FIELD, Role.CHOOSER, Role.SLIDER)) {
        element.names().map(Words::label).forEach(labels::add);
        values.add(element.text());
      }
    }
  }
}
