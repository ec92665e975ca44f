import { hasBug } from "./bugs.js";
import { findProduct } from "./products.js";

const STORAGE_KEY = "fern-and-clay";
const FIRST_ORDER_NUMBER = 204817;
const EARLIER_ORDER = {
  number: "FC-100482",
  status: "Delivered",
  quantities: { "stoneware-bowl": 1, "bud-vase": 2 },
  total: 5400,
};

export const DEMO_ACCOUNT = { email: "shopper@example.com", password: "terracotta" };

const listeners = [];
const state = {
  quantities: {},
  orders: [],
  user: null,
  ...JSON.parse(sessionStorage.getItem(STORAGE_KEY)),
};

function update(changes) {
  Object.assign(state, changes);
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
  listeners.forEach((listener) => listener());
}

/** Calls the listener after each change to the cart, the orders or the signed-in user. */
export function onChange(listener) {
  listeners.push(listener);
}

/** Turns a map of product ids to quantities into priced lines. */
export function toLines(quantities) {
  return Object.entries(quantities).map(([id, quantity]) => {
    const product = findProduct(id);
    return { product, quantity, price: product.price * quantity };
  });
}

export const cartLines = () => toLines(state.quantities);

export const cartCount = () => cartLines().reduce((count, line) => count + line.quantity, 0);

export function cartTotal() {
  const total = cartLines().reduce((sum, line) => sum + line.price, 0);
  return hasBug("wrong-total") || hasBug("ios-wrong-total") ? total + 1000 : total;
}

export function addToCart({ id }) {
  update({ quantities: { ...state.quantities, [id]: (state.quantities[id] ?? 0) + 1 } });
}

export function removeFromCart({ id }) {
  const quantities = { ...state.quantities };
  delete quantities[id];
  update({ quantities });
}

/** Turns the cart into an order and empties it. */
export function placeOrder(email) {
  const order = {
    number: `FC-${FIRST_ORDER_NUMBER + state.orders.length}`,
    status: "Processing",
    quantities: state.quantities,
    total: cartTotal(),
    email,
  };
  update({ orders: [order, ...state.orders], quantities: {} });
}

export const lastPlacedOrder = () => state.orders[0];

/** Every order, newest first. */
export const allOrders = () => [...state.orders, EARLIER_ORDER];

export const currentUser = () => state.user;

/** Signs in if the details are those of the demo account, and says whether they were. */
export function signIn(email, password) {
  const accepted =
    email.trim().toLowerCase() === DEMO_ACCOUNT.email && password === DEMO_ACCOUNT.password;
  if (accepted) update({ user: DEMO_ACCOUNT.email });
  return accepted;
}

export function signOut() {
  update({ user: null });
}
