package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Truth;

/** Clicks a control, and waits for a file. */
record DownloadCommand(ActionPerformer performer) {
  void perform(Action.Simple download) {
    Device device = performer.device();
    device.require(DeviceAbility.DOWNLOADS);
    ElementQuery query = ElementQuery.at(download, Locator::toClick);
    performer.click(query);
    performer.confirm(
        query, "no file arrived", now -> Truth.of(!device.web().downloads().isEmpty()));
  }
}
