package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.TextLists.withLetters;
import static dev.cukesight.replay.match.CanonicalLabel.isGeneric;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Tells from its words what a dialog, or a page that stands in for a dialog, is about. */
@API(status = INTERNAL)
public final class DialogClassifier {
  private static final Lexicon WORDS = Lexicon.of("dialog-topics");
  private static final Map<String, Pattern> TOPICS =
      WORDS.names().stream().collect(toMap(name -> name, WORDS::pattern));
  private static final int LONGEST_INTRODUCTION = 20;

  private DialogClassifier() {}

  /** Whether the text asks before a payment, deletion or sending, and not for a permission. */
  public static boolean asksToConfirm(String text) {
    boolean asks = Words.normalise(text).contains("?") || has("way out", text);
    return !(has("permission request", text) && has("permission", text))
        && (has("confirmation", text) || (asks && isIrreversible(text)));
  }

  /** Whether the dialog asks so. A menu or a form with "Delete" among its buttons does not. */
  public static boolean asksToConfirm(TextSnapshot screen) {
    String text = screen.dialogText();
    long choices =
        withLetters(screen.dialogButtons()).stream()
            .filter(label -> !OppositeLabels.negates(label) && !means(label, "close"))
            .count();
    boolean menuOrForm = (choices > 1 && screen.whole()) || !screen.values().isEmpty();
    return asksToConfirm(text) && (text.contains("?") || !menuOrForm);
  }

  /** Whether the dialog is about cookies, a permission, an offer or a tip. */
  public static boolean hasAnIncidentalDialog(TextSnapshot screen) {
    String text = screen.dialogText();
    return has("incidental", text)
        && !screen.showsAMenu()
        && !asksToConfirm(text)
        && !MessageTone.readsAsError(text);
  }

  /** Whether the screen is an incidental dialog, or a short page of terms or of introduction. */
  public static boolean isIncidental(TextSnapshot screen) {
    if (screen.hasDialog()) {
      return hasAnIncidentalDialog(screen);
    }
    List<String> top = screen.page().stream().limit(3).toList();
    return screen.page().size() <= LONGEST_INTRODUCTION
        && screen.inputTexts().stream().allMatch(value -> value.matches("on|off"))
        && top.stream().anyMatch(text -> has("introduction", text))
        && screen.page().stream().anyMatch(text -> is("leads on", text))
        && top.stream().noneMatch(MessageTone::readsAsError);
  }

  public static boolean isHarmless(TextSnapshot screen) {
    return isIncidental(screen) || tellsOfSuccess(screen.dialogText());
  }

  public static boolean isAboutTerms(TextSnapshot screen) {
    return has("terms", screen.dialogText());
  }

  /** Whether the dialog says something, and offers nothing but to put it away or to try again. */
  public static boolean isANotice(TextSnapshot screen) {
    return screen.hasDialog()
        && !screen.content().isEmpty()
        && screen.dialogButtons().stream()
            .allMatch(label -> isGeneric(label) || is("acknowledges", label));
  }

  static boolean tellsOfSuccess(String text) {
    return has("success", text)
        && !has("reservation", text)
        && !MessageTone.readsAsError(text)
        && !asksToConfirm(text);
  }

  /** Whether a button's whole label is one of the words that the lexicon has under the name. */
  public static boolean is(String name, String label) {
    return requireNonNull(TOPICS.get(name)).matcher(Words.label(label)).matches();
  }

  private static boolean has(String name, String text) {
    return requireNonNull(TOPICS.get(name)).matcher(Words.normalise(text)).find();
  }
}
