import { advert, tell, toast } from "./overlays.js";
import { newTrip, save, state } from "./store.js";
import { field, iconButton, ios, list, nav, page, pick, select, toggle, wordButton } from "./ui.js";

const basics = (draft) => [
  field(pick("Trip name", "Name"), draft, "name"),
  field("Destination", draft, "destination"),
];

const details = (draft) => [
  select("Transport", ["Car", "Train", "Plane", "Ferry"], draft, "transport"),
  field("Notes", draft, "notes"),
  toggle(pick("Remind me", "Reminder"), draft, "reminder"),
];

const ifNamed = (draft, go) => () =>
  draft.name.trim() ? go() : tell("Name missing", "Give the trip a name first.");

/** One form on Android, which ends in an advert, and two pages on iOS. */
export function newTripPage() {
  const draft = newTrip();
  async function finish() {
    state.trips.push(draft);
    save();
    nav.popToRoot();
    if (!ios) advert(() => toast("Your trial has started"));
  }
  const next = () =>
    nav.push(page({ title: "Details", back: "Back", buttons: [wordButton("Done", finish)] }, list(details(draft))));
  return page(
    {
      title: pick("New trip", "New Trip"),
      back: "Trips",
      buttons: [wordButton(pick("Save", "Next"), ifNamed(draft, pick(finish, next)))],
    },
    list(basics(draft), pick(details(draft), [])),
  );
}

export function editPage(trip) {
  const draft = { ...trip };
  const finish = ifNamed(draft, () => {
    Object.assign(trip, draft);
    save();
    nav.pop();
  });
  const button = ios ? wordButton("Done", finish) : iconButton("checkmark", "Save", finish);
  return page(
    { title: pick("Edit trip", "Edit Trip"), back: "Back", buttons: [button] },
    list(basics(draft), details(draft)),
  );
}
