package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/** Finds what a check is about, where the rules could not. */
@API(status = INTERNAL)
public interface CheckSubjectFinder {
  /** An element that a model pointed at, which can be found again on a later screen. */
  interface PointedSubject {
    Optional<Element> on(ScreenIndex screenIndex);

    /** Notes for the report that say who pointed at the element. */
    List<Attachment> notes();

    void checkHasPassed();
  }

  boolean canFind(Target subject, String sentence);

  /** Whether an earlier run has found it, where the rules could not. */
  boolean hasSaved(Target subject, String sentence);

  /**
   * The element that a check is about, if it can be told.
   *
   * @param sentence the step without the value that it expects, or empty
   */
  Optional<PointedSubject> find(Target subject, String sentence);
}
