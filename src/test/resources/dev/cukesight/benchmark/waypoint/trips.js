import { ask, offer, toast } from "./overlays.js";
import { save, state } from "./store.js";
import { editPage, newTripPage } from "./trip-form.js";
import { fact, h, icon, iconButton, ios, list, live, nav, page, pick, row, wideButton, wordButton } from "./ui.js";

const DELETE = pick("Remove", "Delete");

const day = (date) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export function tripsPage() {
  let query = "";
  const search = h("ion-searchbar", {
    placeholder: pick("Search trips", "Search"),
    onionInput(event) {
      query = event.target.value.toLowerCase();
      save();
    },
  });
  const below = h("ion-toolbar", { class: !ios && "ion-hide" }, search);
  const rows = () =>
    state.trips
      .filter((trip) => !trip.archived)
      .filter((trip) => `${trip.name} ${trip.destination}`.toLowerCase().includes(query))
      .toSorted((one, other) => one[state.order].localeCompare(other[state.order]))
      .map(tripRow);
  const sortBy = (order) => () => {
    state.order = order;
    save();
  };
  const sort = (event) =>
    offer(event, "Sort trips", [
      [pick("Sort by date", "By Date"), sortBy("date")],
      [pick("Sort by name", "By Name"), sortBy("name")],
    ]);
  const add = () => nav.push(newTripPage());
  const buttons = ios
    ? [wordButton("Sort", sort), wordButton("Add", add)]
    : [
        iconButton("search", undefined, () => below.classList.toggle("ion-hide")),
        iconButton("ellipsis-vertical", "More options", sort),
      ];
  const plus = h(
    "ion-fab",
    { slot: "fixed", vertical: "bottom", horizontal: "end" },
    h("ion-fab-button", { onclick: add }, icon("add")),
  );
  return page({ title: pick("My trips", "Trips"), buttons, below }, live(list(), rows), !ios && plus);
}

function tripRow(trip) {
  function star(event) {
    event.stopPropagation();
    trip.favourite = !trip.favourite;
    save();
  }
  const open = () => nav.push(tripPage(trip));
  return h(
    "ion-item-sliding",
    {},
    h(
      "ion-item",
      { button: true, onclick: open },
      h("ion-label", {}, h("h2", {}, trip.name), h("p", {}, `${trip.destination}, ${day(trip.date)}`)),
      iconButton(trip.favourite ? "star" : "star-outline", "Favourite", star, {
        slot: "end",
        fill: "clear",
        size: "default",
        "aria-pressed": String(trip.favourite),
      }),
    ),
    h("ion-item-options", {}, h("ion-item-option", { color: "danger", onclick: () => remove(trip) }, DELETE)),
  );
}

async function remove(trip) {
  if (await ask(`${DELETE} this trip?`, `${trip.name} will be gone for good.`, "Cancel", DELETE, "destructive")) {
    state.trips = state.trips.filter((other) => other !== trip);
    leave(`Trip ${pick("removed", "deleted")}`);
  }
}

function leave(message) {
  save();
  nav.popToRoot();
  if (!ios) toast(message);
}

function tripPage(trip) {
  function duplicate() {
    state.trips.push({ ...trip, name: `${trip.name} (copy)` });
    leave("Trip copied");
  }
  function archive() {
    trip.archived = true;
    leave("Trip archived");
  }
  function addTravellers(by) {
    trip.travellers = Math.max(1, trip.travellers + by);
    save();
  }
  const edit = () => nav.push(editPage(trip));
  const more = (event) =>
    offer(event, trip.name, [
      [pick("Make a copy", "Duplicate"), duplicate],
      [pick("Archive", "Archive Trip"), archive],
      ...pick([[DELETE, () => remove(trip)]], []),
    ]);
  const buttons = ios
    ? [wordButton("Edit", edit), iconButton("ellipsis-horizontal-circle", undefined, more)]
    : [iconButton("pencil", undefined, edit), iconButton("ellipsis-vertical", "More options", more)];
  const count = h("span", { slot: "end", class: "count" });
  const step = (name, label, by) =>
    iconButton(name, ios && label, () => addTravellers(by), {
      slot: "end",
      fill: "outline",
    });
  return page(
    { title: pick("Trip details", "Trip"), back: "Trips", buttons },
    live(h("h1", { class: "ion-padding-horizontal" }), () => trip.name),
    live(list(), () => [
      fact("Destination", trip.destination),
      fact("Leaves", day(trip.date)),
      fact("Transport", trip.transport),
      fact("Reminder", trip.reminder ? "On" : "Off"),
      trip.notes && fact("Notes", trip.notes),
    ]),
    list(
      row(
        h("ion-label", {}, "Travellers"),
        step("remove", "Decrement", -1),
        live(count, () => String(trip.travellers)),
        step("add", "Increment", 1),
      ),
    ),
    ios && wideButton("Delete Trip", () => remove(trip), { color: "danger", fill: "clear" }),
  );
}
