package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Target;

/**
 * Expands each branch of "Users > Permissions" and clicks the last, unless one control has the
 * whole path as its label.
 */
record FollowPathCommand(ActionPerformer performer) {
  void perform(Action.FollowPath follow) {
    if (new Locator(follow.target(), performer.settle()).toClick() instanceof LocatorResult.Found) {
      performer.click(follow.target());
      return;
    }
    int last = follow.path().size() - 1;
    for (Target branch : follow.path().subList(0, last)) {
      new ExpandCommand(performer).perform(new Action.Expand(branch, true, true));
    }
    performer.click(follow.path().get(last).unscoped());
  }
}
