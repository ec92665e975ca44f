package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The labels of the buttons that actions look for, in all languages. */
@API(status = INTERNAL)
public enum ButtonLabel {
  ACCEPT,
  ALLOW,
  ALLOW_ONCE,
  APPLY,
  CANCEL,
  CHOOSE_FILE,
  CLOSE,
  DENY,
  OK,
  SIGN_IN;

  private final Pattern words =
      Lexicon.of("buttons").pattern(name().toLowerCase(Locale.ROOT).replace('_', ' '));

  public boolean matches(String label) {
    return words.matcher(Words.label(label)).matches();
  }

  public boolean isOn(Element control, Screen screen) {
    return matches(screen.labelOf(control));
  }
}
