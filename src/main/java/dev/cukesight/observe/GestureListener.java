package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import org.apiguardian.api.API;

/** Is told of each gesture on a device. The recorder is one. */
@FunctionalInterface
@API(status = INTERNAL)
public interface GestureListener {
  /** Returns what to run once the gesture has been performed, if it is. */
  Runnable beforeGesture(Gesture gesture);
}
