package dev.cukesight.act.widget;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.Words;
import java.util.regex.Pattern;

/** A field that takes keystrokes, or a dropdown that is to be emptied. */
final class TextFieldWidget extends Widget {
  private static final Pattern PICKER = Pattern.compile("\\b(\\w*picker|spinner|input number)\\b");

  TextFieldWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    boolean clears = !mustPick && Words.normalise(value.text()).isEmpty();
    return kind() == ElementKind.FIELD || (kind() == ElementKind.DROPDOWN && clears);
  }

  @Override
  void set() {
    performer.reportTyping(performer.type(query, control, value.text()));
    // A picker applies the typed text only when it loses the focus.
    if (control.lineage(4).anyMatch(box -> box.hintsAt(PICKER))) {
      performer.press("Tab");
    }
  }
}
