package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.screen.Words;
import java.util.Locale;
import org.apiguardian.api.API;

/** What an app may ask the system for. */
@API(status = INTERNAL)
public enum AppPermission {
  CAMERA,
  MICROPHONE,
  LOCATION,
  NOTIFICATIONS,
  CONTACTS,
  PHOTOS;

  private static final Lexicon WORDS = Lexicon.of("permissions");

  public boolean isAskedForIn(String request) {
    return WORDS.pattern(name().toLowerCase(Locale.ROOT)).matcher(Words.normalise(request)).find();
  }
}
