package dev.cukesight.agent;

import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The saved gestures of one step, on the page where the step began. */
final class SavedActions {
  private final ResolutionStore store;
  private final StepContext step;
  private final ScenarioSecrets secrets;
  private final String device;
  private final String page;

  /**
   * @param willSave whether a model may work out gestures, as reading the page's address takes time
   */
  SavedActions(ResolutionStore store, StepContext step, ScreenObserver observer, boolean willSave) {
    this.store = store;
    this.step = step;
    this.secrets = observer.secrets();
    this.device = observer.device().info().name();
    this.page =
        willSave || store.has(ResolutionStore.ACTIONS) ? ResolutionStore.pageOf(observer) : "";
  }

  /**
   * The placeholders under which gestures are saved; empty if none are. The run that saved them may
   * have learnt that one more of the step's values is a password.
   *
   * @param part one action of the step, or empty for the whole step
   */
  Optional<PasswordPlaceholders> placeholdersOf(Optional<Action> part) {
    if (!store.has(ResolutionStore.ACTIONS)) {
      return Optional.empty();
    }
    return PasswordPlaceholders.possibleFor(step.filled(), secrets)
        .filter(placeholders -> has(keyOf(part, placeholders)))
        .findFirst();
  }

  private boolean has(String key) {
    return store.has(ResolutionStore.ACTIONS, key, contextOf(key));
  }

  Optional<SavedResolution> read(Optional<Action> part, PasswordPlaceholders placeholders) {
    String key = keyOf(part, placeholders);
    return store.read(ResolutionStore.ACTIONS, key, contextOf(key));
  }

  /** Saves the gestures once the check has passed, unless a secret would be written. */
  void save(
      Optional<Action> part,
      List<SavedResolution.SavedGesture> made,
      PasswordPlaceholders used,
      StepContext.LaterCheck check) {
    PasswordPlaceholders placeholders = used.andThoseTyped(step.filled(), secrets);
    String key = keyOf(part, placeholders);
    String steps = step.written() + " " + step.stepBefore();
    UnaryOperator<String> generalise =
        text -> secrets.redact(step.generalise(placeholders.placeholderOrValue(text), steps));
    List<SavedResolution.SavedGesture> gestures =
        made.stream().map(gesture -> gesture.reworded(generalise)).toList();
    if (!secrets.redact(key).equals(key)
        || gestures.stream().flatMap(SavedResolution.SavedGesture::texts).anyMatch(this::hasASecret)
        || !gestures.stream().allMatch(it -> placeholders.coverTheReferencesIn(it.text(), steps))) {
      store
          .evidence()
          .note(
              "Not saved",
              "The gestures have a password or a secret, so the next run will ask the model again.");
      return;
    }
    SavedResolution resolution =
        new SavedResolution(key, secrets.redact(step.stepBefore()), device, page, gestures);
    String context = contextOf(key);
    check.oncePassed(() -> store.write(ResolutionStore.ACTIONS, key, context, resolution));
  }

  private boolean hasASecret(String text) {
    return text.contains(KnownSecrets.MASK) || !secrets.redactMarkup(text).equals(text);
  }

  private String keyOf(Optional<Action> part, PasswordPlaceholders placeholders) {
    Optional<String> ofThePart = part.map(it -> step.generalise(it.describe(), step.written()));
    return placeholders.replacePasswordsIn(ofThePart.orElse(step.written()));
  }

  /**
   * The store ignores the case of a key, but a value counts letter for letter. So the context
   * repeats the key.
   */
  private String contextOf(String key) {
    return String.join("\n", device, page, secrets.redact(step.stepBefore()), key);
  }
}
