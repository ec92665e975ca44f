package dev.cukesight.run;

import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;

/** Someone with a browser of their own in one scenario. */
final class Person {
  private final int number;
  private final List<String> stepsUpToTheSignIn = new ArrayList<>();
  private boolean signedIn;

  /** Empty until a step names this person. */
  String name = "";

  /** The words of the @session step that this browser is signed in by, or empty. */
  String session = "";

  Person(int number) {
    this.number = number;
  }

  void noteStep(String text, boolean signsIn) {
    if (!signedIn || signsIn) {
      stepsUpToTheSignIn.add(text);
    }
    signedIn |= signsIn;
  }

  boolean isSignedIn() {
    return signedIn;
  }

  /** Whether a name may stand for this person, who has been "I" so far. */
  boolean mayBeCalled(String other) {
    return name.isEmpty()
        && (!signedIn || stepsUpToTheSignIn.stream().anyMatch(step -> Words.contains(step, other)));
  }

  String browser() {
    return name.isEmpty() ? "browser " + number : name + "'s browser";
  }
}
