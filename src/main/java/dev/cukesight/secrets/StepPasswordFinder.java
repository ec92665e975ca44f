package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the values that a step's words call passwords, before any page is open. */
@API(status = INTERNAL)
public final class StepPasswordFinder {
  private static final Lexicon WORDS = Lexicon.of("passwords");
  private static final String WORD = "(?iu:" + WORDS.regex("password") + ")";

  private static final Pattern ANYWHERE = Pattern.compile(WORD + "|://[^/\\s]*@");
  private static final Pattern LABEL =
      pattern("<word>(?:[\\s_-]*(?:<label suffix>|\\d))*(?:\\s*\\(.*\\))?$");
  private static final Pattern OF_A_SWITCH = pattern("^<switch verb>");
  private static final String LINKED = "<word>(?: <link>)*\\s*(?:[:=：]|<equals>)?\\s*";

  /** QUOTED and UNQUOTED are matched against a sentence whose quotations have been lifted out. */
  private static final Pattern QUOTED =
      pattern(LINKED + "\"(\\d+)\"(?: <changed to> \"(\\d+)\")?|\"(\\d+)\" ?<value link><word>");

  private static final Pattern UNQUOTED =
      pattern(
          LINKED
              + "(?<![a-zA-Z])(?=\\S*[\\d!@#$%])(?!\\d{1,3}\\b)([!#-~]*[!#-~&&[^.,]])"
              + "|<with> <word> (?!<no value>$)(\\p{Alpha}+)$");
  private static final Pattern IN_DATA =
      pattern(
          "<word>\\w*\"\\s*:\\s*\"((?:[^\"\\\\]|\\\\.)++)\"|<word>=([^&\\s\"]+)"
              + "|://[^/\\s:@]*:([^/\\s\"]+)@");

  private StepPasswordFinder() {}

  /** Compiles an expression in which a name in angle brackets stands for the lexicon's words. */
  static Pattern pattern(String template) {
    return Pattern.compile(
        Pattern.compile("<([a-z ]+)>")
            .matcher(template)
            .replaceAll(
                name ->
                    Matcher.quoteReplacement(
                        name.group(1).equals("word") ? WORD : WORDS.regex(name.group(1)))));
  }

  /** A quick test, which spares most steps the rest. */
  public static boolean mayBeIn(Sentence sentence) {
    return ANYWHERE.matcher(sentence.whole()).find();
  }

  /** What an action types into fields that are called password. */
  public static List<String> typedBy(Action action) {
    return action.parts().stream().flatMap(StepPasswordFinder::typedByPart).toList();
  }

  private static Stream<String> typedByPart(Action part) {
    if (part instanceof Action.Type type && isAPasswordField(type.target())) {
      return Stream.of(type.text());
    }
    if (part instanceof Action.Fill fill && isAPasswordField(fill.target())) {
      return Stream.of(fill.value());
    }
    if (part instanceof Action.SignIn signIn) {
      return Stream.of(signIn.password());
    }
    return part instanceof Action.Open open ? inAddress(open.address()).stream() : Stream.empty();
  }

  public static List<String> inAddress(String address) {
    return groups(IN_DATA, address).toList();
  }

  /** The passwords in any step. A check that speaks of one, such as of its error, gives none. */
  public static List<String> in(Sentence sentence, Instruction instruction, boolean isJavaGlue) {
    if (instruction.asAction().isPresent()) {
      List<String> typed = typedBy(instruction.asAction().get());
      return typed.isEmpty() && isJavaGlue ? namedIn(sentence) : typed;
    }
    // After "Given", a statement may be the team's own glue, which makes an account.
    boolean checks =
        instruction instanceof Instruction.Assertion
            && sentence.keyword() != Sentence.Keyword.GIVEN_OR_WHEN;
    return checks ? List.of() : namedIn(sentence);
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
    List<String> headings = rows.isEmpty() ? List.of() : rows.get(0);
    return IntStream.range(0, headings.size())
        .filter(column -> isALabel(headings.get(column)))
        .boxed()
        .flatMap(column -> rows.stream().skip(1).flatMap(row -> row.stream().skip(column).limit(1)))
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
