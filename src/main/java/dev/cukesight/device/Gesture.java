package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Element;
import org.apiguardian.api.API;

/** The smallest things that a device does. */
@API(status = INTERNAL)
public sealed interface Gesture {
  record Navigate(String url) implements Gesture {}

  record Reload() implements Gesture {}

  record Back() implements Gesture {}

  record Tap(Element element) implements Gesture {}

  record Point(Instruction.Manner manner, Element element) implements Gesture {}

  /** A key, by its name in the UI Events standard. */
  record Press(String key) implements Gesture {}

  /** Picks an option of a native list, by its label. */
  record Choose(Element list, String option) implements Gesture {}

  /** Replaces a field's text, with real keystrokes. */
  record Keys(Element field, String text) implements Gesture {}

  /** Scrolls an element into view, to look at it. */
  record Reveal(Element element) implements Gesture {}

  /** Undoes every {@link Reveal} since the last of these. */
  record ScrollBack() implements Gesture {}

  /** Scrolls down by most of a screen. */
  record ScrollOn() implements Gesture {}
}
