package dev.cukesight.act.widget;

import dev.cukesight.act.Interaction;

/** A field that suggests options, and takes any other text too. */
final class AutocompleteWidget extends DrawnDropdownWidget {
  AutocompleteWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    return super.recognises() && !mustPick && takesText();
  }

  @Override
  void set() {
    Interaction typed = performer.type(query, control, value.text());
    performer.waiter().awaitQuiet();
    if (offers(value, performer.look())) {
      clickOption(value);
    } else {
      performer.reportTyping(typed);
    }
  }
}
