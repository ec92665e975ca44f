package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.widget.Widgets;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Label;

/** Gives a value to an input of any kind, or to a radio group. */
record SetValueCommand(ActionPerformer performer) {
  void perform(Action.Fill fill) {
    Label value = Label.quoted(fill.value());
    ElementQuery query =
        ElementQuery.at(fill.target(), "set " + fill.target().describe(), Locator::toFill)
            .orAmong(now -> SelectCommand.radioButtons(value, fill.target(), now));
    new Widgets(performer).set(query, performer.find(query), value);
  }
}
