import { cartScreen } from "./cart.js";
import { checkoutScreen } from "./checkout.js";
import { confirmationScreen } from "./confirmation.js";
import { ordersScreen } from "./orders.js";
import { signInScreen } from "./sign-in.js";

/** The screens that all three front ends have, by route name. */
export function sharedScreens({ orderLabel = "Place order" } = {}) {
  return {
    cart: cartScreen,
    checkout: () => checkoutScreen(orderLabel),
    confirmation: confirmationScreen,
    orders: ordersScreen,
    "sign-in": signInScreen,
  };
}
