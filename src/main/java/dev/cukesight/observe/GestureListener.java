package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import org.apiguardian.api.API;

/** Is told of each thing that is done to a device, as a recorder is. */
@FunctionalInterface
@API(status = INTERNAL)
public interface GestureListener {
  /** Called just before. What it returns is run once the gesture has been done, if it was. */
  Runnable beforeGesture(Gesture gesture);
}
