package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Element;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * Why the app's answer to the last action may be still to come.
 *
 * @param reason completes "the app has not answered the last action yet:"
 * @param certain it rests on more than a timer, so it still counts after the timeout
 * @param isOld whether an element was there before the action, as it is now
 * @param changedTheScreen the action has brought up more than a sign of loading
 */
@API(status = INTERNAL)
public record PendingResponse(
    String reason,
    boolean certain,
    Predicate<Element> isOld,
    boolean changedTheScreen,
    boolean changedTheAddress) {
  public String describe() {
    return "the app has not answered the last action yet: " + reason;
  }
}
