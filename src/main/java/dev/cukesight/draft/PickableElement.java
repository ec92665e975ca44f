package dev.cukesight.draft;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A control or text on the screen that a person can point at.
 *
 * @param index the screen that it is on
 * @param element a control, an input's control, or the first run of a text
 * @param text what it says, or is called
 */
@API(status = INTERNAL)
public record PickableElement(ScreenIndex index, Box box, Kind kind, Element element, String text) {
  private static final int LONGEST_LABEL = 80;

  public enum Kind {
    CONTROL,
    /** A checkbox, switch, radio button or dropdown. */
    CHOICE,
    FIELD,
    SLIDER,
    TEXT,
    /** The text of a control. It can be checked, but a tap on it goes to the control. */
    CAPTION;

    public boolean isText() {
      return this == TEXT || this == CAPTION;
    }
  }

  public String id() {
    return (kind.isText() ? "text " : "") + element.id();
  }

  /** Whether a person would type into it, and not click it. */
  public boolean takesText() {
    return element.role() == Role.FIELD && !element.isAny(Trait.READ_ONLY, Trait.TRANSPARENT);
  }

  /** Whether a person would give it a text, a number or a file. */
  public boolean takesAValue() {
    return kind == Kind.SLIDER || takesText() || takesAFile();
  }

  public boolean takesAFile() {
    return isAFileInput(element);
  }

  static boolean isAFileInput(Element element) {
    return element.markup().inputType().equals("file");
  }

  /** What an input holds; empty if that is not one line that may be shown. */
  public String value(ScreenTextQuoter quoter) {
    String value = index.values().of(element).text();
    boolean isPlain =
        !isMasked()
            && !value.contains("${")
            && quoter.redacted(value).equals(value)
            && value.chars().noneMatch(Character::isISOControl);
    return isPlain && !isSecret(quoter) ? value : "";
  }

  /** Whether what is typed into it must be kept out of files. */
  public boolean isSecret(ScreenTextQuoter quoter) {
    return element.is(Trait.MASKED)
        || quoter.secrets().isAPasswordField(element)
        || StepPasswordFinder.isALabel(text);
  }

  /** Of a dropdown whose options the system draws; otherwise none. */
  public List<String> options() {
    return element.is(Trait.NATIVE_LIST) && !element.is(Trait.MASKED) && !element.text().isBlank()
        ? element.text().lines().toList()
        : List.of();
  }

  boolean isMasked() {
    return index.screen().hasPart(element, part -> part.is(Trait.MASKED));
  }

  /** What a person calls it, with no secret. */
  public String label(ScreenTextQuoter quoter) {
    if ((kind.isText() || kind == Kind.CONTROL) && isMasked()) {
      return KnownSecrets.MASK;
    }
    return StringUtils.abbreviate(
        quoter.redacted(ScreenTextQuoter.plain(text)), "…", LONGEST_LABEL);
  }
}
