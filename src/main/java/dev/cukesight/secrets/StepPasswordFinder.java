package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The values that a step's words call passwords, which is known before any page is open. */
@API(status = INTERNAL)
public final class StepPasswordFinder {
  static final String WORD =
      "(?iu:pass["
          + " -]?(?:word|code|phrase)|(?<![a-z])(?:passwd|pwd|pin|senha)(?![a-z])|密码|密碼|口令|passwort|kennwort|mot"
          + " de passe|contraseña|wachtwoord|lösenord|hasło|пароль|パスワード|비밀번호)";

  private static final Pattern ANYWHERE = Pattern.compile(WORD + "|://[^/\\s]*@");
  private static final Pattern LABEL =
      Pattern.compile(
          WORD
              + "(?:[\\s_-]*(?:confirm(?:ation)?|again|repeat|code|number|field|box|input|\\d|码|确认|输入框|框))*"
              + "(?:\\s*\\(.*\\))?$");
  private static final Pattern OF_A_SWITCH =
      Pattern.compile("^(?:show|hide|remember|save|require|显示|记住)");
  private static final String LINK =
      "(?: (?:field|is|of|to|as|with|from|set|confirmation|code))*\\s*(?:[:=：]|改?为|是)?\\s*";

  /** These two are matched against a sentence whose quotations have been lifted out. */
  private static final Pattern QUOTED =
      Pattern.compile(
          WORD
              + LINK
              + "\"(\\d+)\"(?: to \"(\\d+)\")?|\"(\\d+)\" ?(?:(?:as|in|into|for)(?: \\p{L}+){0,2}"
              + " |作为)"
              + WORD);

  private static final Pattern UNQUOTED =
      Pattern.compile(
          WORD
              + LINK
              + "(?<![a-zA-Z])(?=\\S*[\\d!@#$%])(?!\\d{1,3}\\b)([!#-~]*[!#-~&&[^.,]])"
              + "|(?:with|and|using)(?: the)? "
              + WORD
              + " (?!(?:only|again|instead|auth\\w*|login|manager|reset|fields?|empty|blank)$)(\\p{Alpha}+)$");
  private static final Pattern IN_DATA =
      Pattern.compile(
          WORD
              + "\\w*\"\\s*:\\s*\"((?:[^\"\\\\]|\\\\.)++)\"|"
              + WORD
              + "=([^&\\s\"]+)|://[^/\\s:@]*:([^/\\s\"]+)@");

  private StepPasswordFinder() {}

  /** A quick test, which spares most steps the rest. */
  public static boolean mayBeIn(Sentence sentence) {
    return ANYWHERE.matcher(sentence.whole()).find();
  }

  /** What an action types into fields that are called password. */
  public static List<String> typedBy(Action action) {
    return action.parts().stream()
        .flatMap(
            part ->
                part instanceof Action.Type type && isAPasswordField(type.target())
                    ? Stream.of(type.text())
                    : part instanceof Action.Fill fill && isAPasswordField(fill.target())
                        ? Stream.of(fill.value())
                        : part instanceof Action.SignIn signIn
                            ? Stream.of(signIn.password())
                            : part instanceof Action.Open open
                                ? groups(IN_DATA, open.address())
                                : Stream.empty())
        .toList();
  }

  /** For a sentence outside the vocabulary: {@code with password "x"}, a table's column, JSON. */
  public static List<String> namedIn(Sentence sentence) {
    QuotedParts quotes = QuotedParts.in(sentence.text());
    String skeleton = quotes.skeleton().replaceAll("\\s+", " ").strip();
    return Stream.of(
            groups(QUOTED, skeleton).map(place -> quotes.literals().get(Integer.parseInt(place))),
            groups(UNQUOTED, skeleton),
            groups(IN_DATA, sentence.text() + "\n" + sentence.docString()),
            inTable(sentence.table()).stream())
        .flatMap(values -> values)
        .filter(value -> !value.isBlank())
        .distinct()
        .toList();
  }

  /** The cells under a heading that says password. */
  public static List<String> inColumns(List<List<String>> rows) {
    return rows.isEmpty()
        ? List.of()
        : IntStream.range(0, rows.get(0).size())
            .filter(column -> isALabel(rows.get(0).get(column)))
            .boxed()
            .flatMap(
                column ->
                    rows.stream()
                        .skip(1)
                        .filter(row -> column < row.size())
                        .map(row -> row.get(column)))
            .toList();
  }

  private static List<String> inTable(List<List<String>> rows) {
    List<String> besideLabels =
        rows.stream()
            .filter(row -> row.size() == 2 && isALabel(row.get(0)))
            .map(row -> row.get(1))
            .toList();
    // A first row of "password | role" may be read either way.
    return Stream.concat(
            besideLabels.stream(),
            inColumns(rows).stream().filter(cell -> !isALabel(cell) || besideLabels.isEmpty()))
        .toList();
  }

  private static boolean isAPasswordField(Target target) {
    return isALabel(target.label().text())
        || isALabel(target.description())
        || target.asOneLabel().stream().anyMatch(StepPasswordFinder::isAPasswordField);
  }

  public static boolean isALabel(String text) {
    String label = Words.label(text);
    return LABEL.matcher(label).find() && !OF_A_SWITCH.matcher(label).find();
  }

  private static Stream<String> groups(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .results()
        .flatMap(
            found ->
                IntStream.rangeClosed(1, found.groupCount())
                    .filter(group -> found.start(group) >= 0)
                    .mapToObj(found::group));
  }
}
