const TRIPS = [
  ["Spring in Kyoto", "Japan", "2031-04-02", "Plane"],
  ["Lisbon weekend", "Portugal", "2031-04-18", "Plane"],
  ["Lake District walk", "England", "2031-05-03", "Train"],
  ["Berlin conference", "Germany", "2031-05-20", "Train"],
  ["Family reunion", "Ireland", "2031-06-07", "Ferry"],
  ["Fjord cruise", "Norway", "2031-06-21", "Ferry"],
  ["Tuscany by bike", "Italy", "2031-07-05", "Train"],
  ["Edinburgh festival", "Scotland", "2031-08-09", "Train"],
  ["Island hopping", "Greece", "2031-08-23", "Ferry"],
  ["Wine harvest", "France", "2031-09-13", "Car"],
  ["Marrakesh markets", "Morocco", "2031-10-04", "Plane"],
  ["Porto weekend", "Portugal", "2031-10-25", "Plane"],
  ["Northern lights", "Iceland", "2031-11-15", "Plane"],
  ["Christmas in Vienna", "Austria", "2031-12-20", "Train"],
  ["Alpine skiing", "Switzerland", "2032-01-17", "Car"],
  ["Carnival in Venice", "Italy", "2032-02-07", "Train"],
];

export const newTrip = () => ({
  name: "",
  destination: "",
  date: "2031-03-15",
  transport: "Car",
  notes: "",
  travellers: 1,
  reminder: false,
  favourite: false,
  archived: false,
});

export const state = JSON.parse(localStorage.getItem("waypoint")) ?? {
  trips: TRIPS.map(([name, destination, date, transport]) => ({
    ...newTrip(),
    name,
    destination,
    date,
    transport,
  })),
  packing: ["Passport", "Charger", "Sun cream", "Rain jacket", "Walking boots"].map((name) => ({
    name,
    packed: false,
  })),
  order: "date",
  currency: "Euro",
  offlineMaps: false,
  priceAlerts: false,
  newsletter: true,
  user: null,
};

/** Stores the state, and has every page that shows it drawn again. */
export function save() {
  localStorage.setItem("waypoint", JSON.stringify(state));
  dispatchEvent(new Event("saved"));
}

save();
