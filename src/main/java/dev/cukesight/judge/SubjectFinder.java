package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Finds what a check is about, where the rules could not. */
@API(status = INTERNAL)
public interface SubjectFinder {
  SubjectFinder NONE =
      new SubjectFinder() {
        @Override
        public boolean canFind(Target subject, String sentence) {
          return false;
        }

        @Override
        public Optional<Subject> find(Target subject, String sentence) {
          return Optional.empty();
        }
      };

  /** An element that was pointed at, on whichever screen it is. */
  interface Subject {
    Optional<Element> on(ScreenIndex screenIndex);

    /** Says who pointed at it. */
    List<Exhibit> notes();

    void checkHasPassed();
  }

  boolean canFind(Target subject, String sentence);

  /**
   * The element that a check is about, if it can be told.
   *
   * @param sentence the step without the value that it expects, or empty
   */
  Optional<Subject> find(Target subject, String sentence);
}
