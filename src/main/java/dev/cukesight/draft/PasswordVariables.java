package dev.cukesight.draft;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.SecretOccurrence;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Gives each password a name. The value stays in memory, in the environment that steps see. */
@API(status = INTERNAL)
public final class PasswordVariables {
  private final Map<String, String> environment;
  private final Set<String> namesInSteps = new LinkedHashSet<>();

  private final Set<String> givenNames;

  public PasswordVariables(Map<String, String> given) {
    givenNames = Set.copyOf(given.keySet());
    environment = new ConcurrentHashMap<>(given);
  }

  public Map<String, String> environment() {
    return environment;
  }

  /**
   * A reference to the value, named after its field.
   *
   * @param inUse names that steps have already, which may be waiting for a value of their own. Any
   *     other name that was made up here is free again.
   */
  public String referenceTo(String value, String field, List<String> inUse) {
    String words =
        StringUtils.strip(
            StringUtils.left(field.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_"), 30),
            "_");
    // A variable that starts with CUKESIGHT is read as a setting.
    String stem =
        words.matches("(?!CUKESIGHT)[A-Z].*") && !Words.contains(field, value) ? words : "SECRET";
    Predicate<String> hasTheValue = name -> value.equals(environment.get(name));
    Predicate<String> isFree = name -> !givenNames.contains(name) && !inUse.contains(name);
    Stream<String> numbered =
        Stream.iterate(1, n -> n + 1).map(n -> n == 1 ? stem : stem + "_" + n);
    String name =
        inUse.stream()
            .filter(hasTheValue)
            .findFirst()
            .orElseGet(() -> numbered.filter(hasTheValue.or(isFree)).findFirst().orElseThrow());
    environment.put(name, value);
    return "${secret:" + name + "}";
  }

  /** The step with a variable in place of each password that the scenario knows. */
  public DraftStep replaceIn(DraftStep step, ScenarioSecrets secrets) {
    ScreenTextQuoter.SECRET
        .matcher(step.sentence().whole())
        .results()
        .forEach(reference -> namesInSteps.add(reference.group(1)));
    DraftStep result = step;
    for (String password :
        secrets.passwords().stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList()) {
      Supplier<String> reference = () -> define(password, fieldFor(password, step), secrets);
      result =
          result
              .withValues(
                  value ->
                      value.equals(password)
                          ? reference.get()
                          : replace(password, value, reference))
              .withText(text -> replace(password, text, () -> QuotedParts.quote(reference.get())));
    }
    return result;
  }

  private String define(String password, String field, ScenarioSecrets secrets) {
    String reference = referenceTo(password, field, List.copyOf(namesInSteps));
    namesInSteps.add(ScreenTextQuoter.SECRET.matcher(reference).replaceFirst("$1"));
    secrets.define(reference, password);
    return reference;
  }

  /** Only where the password stands letter for letter, as the variable will give just that. */
  private static String replace(String password, String text, Supplier<String> reference) {
    KnownSecrets one = new KnownSecrets();
    one.addPassword(password);
    List<MatchResult> references = ScreenTextQuoter.SECRET.matcher(text).results().toList();
    return SecretOccurrence.replaced(
        text,
        one.in(text).stream()
            .filter(found -> text.substring(found.from(), found.to()).equals(password))
            .filter(
                found ->
                    references.stream()
                        .noneMatch(name -> name.start() < found.to() && found.from() < name.end()))
            .map(found -> new SecretOccurrence(found.from(), found.to(), reference.get()))
            .toList());
  }

  private static String fieldFor(String password, DraftStep step) {
    return step.parse().asAction().stream()
        .flatMap(action -> action.parts().stream())
        .filter(part -> part.enteredText().equals(Optional.of(password)))
        .flatMap(part -> part.targets().stream())
        .map(field -> field.label().text())
        .filter(label -> label.matches("\\p{Alpha}.*"))
        .findFirst()
        .orElse("password");
  }

  /** What an action types into fields that its words or the screen show to be for passwords. */
  public static List<String> typedBy(Action action, ScreenObserver observer) {
    Predicate<Target> isAPasswordField =
        target ->
            new Locator(target, new ScreenIndex(observer.look()))
                .toTypeInto().elements().stream().anyMatch(observer.secrets()::isAPasswordField);
    List<String> typed = new ArrayList<>(StepPasswordFinder.typedBy(action));
    for (Action part : action.parts()) {
      if (part instanceof Action.Type type && isAPasswordField.test(type.target())) {
        typed.add(type.text());
      } else if (part instanceof Action.Fill fill && isAPasswordField.test(fill.target())) {
        typed.add(fill.value());
      }
    }
    return typed.stream().filter(text -> !text.isEmpty()).toList();
  }
}
