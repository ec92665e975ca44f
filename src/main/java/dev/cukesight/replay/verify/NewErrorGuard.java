package dev.cukesight.replay.verify;

import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.verify.EffectVerifier.CHECK_THE_TARGET;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Fails the replay if the target shows an error, and the recording did not. */
@API(status = INTERNAL)
public final class NewErrorGuard {
  private NewErrorGuard() {}

  public static void refuse(ReplayScreen now, TextSnapshot recorded, String target) {
    TextSnapshot shown = now.snapshot();
    // The words of a menu, or misread ones, may only look like an error.
    Optional<String> error =
        now.isDrawn() || (shown.showsAMenu() && shown.toasts().isEmpty())
            ? Optional.empty()
            : errorIn(shown);
    if (error.isPresent()
        && errorIn(recorded).isEmpty()
        && (shown.toasts().contains(error.get())
            || !FuzzyTextSet.of(recorded.all()).hasMost(shown.dialog()))) {
      throw new StepFailed(
          "The replay met an error on %s that the recording did not have.".formatted(target),
          Words.quote(error.get()),
          CHECK_THE_TARGET);
    }
  }

  private static Optional<String> errorIn(TextSnapshot snapshot) {
    return Stream.concat(
            Stream.of(snapshot.dialogText()).filter(text -> !asksToConfirm(snapshot)),
            snapshot.toasts().stream().filter(text -> !asksToConfirm(text)))
        .filter(MessageTone::readsAsError)
        .findFirst();
  }
}
