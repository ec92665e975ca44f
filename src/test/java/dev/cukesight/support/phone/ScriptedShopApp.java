package dev.cukesight.support.phone;

import com.microsoft.playwright.Page;
import dev.cukesight.support.phone.ScriptedView.Kind;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A scripted app with one of each thing that a phone's app has. Links such as shop://cart lead to
 * its screens.
 */
public final class ScriptedShopApp implements ScriptedApp {
  private static final List<String> TABS = List.of("Home", "Orders", "More");
  private static final List<String> MORE =
      List.of("Cart", "Preferences", "Help", "Game", "Nearby", "Card", "About");
  private static final int ORDERS = 24;

  private final Deque<String> screens = new ArrayDeque<>(List.of("Home"));

  /** What it has in memory, by the label of what shows it. */
  private final Map<String, String> held = new HashMap<>();

  private int mugs;

  /** What the control with that label holds. */
  public String value(String label) {
    return held.getOrDefault(label, "");
  }

  public String screen() {
    return screens.getLast();
  }

  /** What it has stored. */
  public int mugs() {
    return mugs;
  }

  @Override
  public Page page(ScriptedPhone phone) {
    String screen = screens.getLast();
    return new Page(
        screen.equals("Home") ? "Corner Shop" : screen.equals("Orders") ? "Your purchases" : screen,
        viewsOf(screen, phone),
        screens.size() > 1
            ? List.of()
            : TABS.stream()
                .map(tab -> ScriptedView.tab(tab, tab.equals(screen), () -> startAt(tab)))
                .toList(),
        screens.size() > 1 ? Optional.of(screens::removeLast) : Optional.empty());
  }

  @Override
  public void stop() {
    startAt("Home");
    held.clear();
  }

  @Override
  public void erase() {
    mugs = 0;
  }

  @Override
  public boolean open(String link) {
    URI address = URI.create(link);
    String screen = StringUtils.capitalize(address.getHost());
    if (!MORE.contains(screen)) {
      return false;
    }
    held.put("query", Objects.toString(address.getQuery(), ""));
    startAt("More");
    screens.add(screen);
    return true;
  }

  @Override
  public boolean turns() {
    return !screens.getLast().equals("Game");
  }

  @Override
  public boolean isSecure() {
    return screens.getLast().equals("Card");
  }

  private List<ScriptedView> viewsOf(String screen, ScriptedPhone phone) {
    return switch (screen) {
      case "Home" -> home();
      case "Orders" -> IntStream.rangeClosed(1, ORDERS).mapToObj(this::order).toList();
      case "More" ->
          MORE.stream().map(next -> ScriptedView.row(next, () -> screens.add(next))).toList();
      case "Cart" -> cart(phone);
      case "Preferences" ->
          List.of(
              ScriptedView.text("Size"),
              input(Kind.WHEEL, "Size", "Medium").offering("Tiny", "Small", "Medium", "Large"),
              ScriptedView.text("Colour"),
              input(Kind.DROPDOWN, "Colour", "Red").offering("Red", "Green", "Blue"),
              ScriptedView.text("Volume"),
              input(Kind.SLIDER, "Volume", "20"));
      case "Help" ->
          List.of(
              ScriptedView.holding(
                  Kind.WEB,
                  said("help", "How can we help?"),
                  input(Kind.FIELD, "Question", ""),
                  ScriptedView.button(
                      "Ask", () -> held.put("help", "You asked: " + value("Question")))));
      case "Game" ->
          List.of(
              ScriptedView.holding(
                  Kind.CANVAS,
                  said("game", "Ready to start"),
                  ScriptedView.button("Play", () -> held.put("game", "Level one"))));
      case "Nearby" ->
          List.of(
              said("place", "Where are you?"),
              ScriptedView.button(
                  "Find a shop",
                  () ->
                      phone.askPermission(
                          "Allow Shop to use your location?",
                          yes ->
                              held.put(
                                  "place", yes ? "The nearest is in Leek" : "Location is off"))));
      case "Card" -> List.of(ScriptedView.text("Ends in 4242"));
      case "About" ->
          List.of(
              ScriptedView.text("Speaks " + phone.locality().languageTag()),
              ScriptedView.text("Keeps the time of " + phone.locality().zoneId()),
              ScriptedView.text(phone.isOnItsSide() ? "Wide layout" : "Tall layout"),
              ScriptedView.button("Break it", phone::crash));
      default -> List.of(said("order", ""));
    };
  }

  /** The note and its button lie where the keyboard comes up. */
  private List<ScriptedView> home() {
    Runnable signIn =
        () ->
            held.put(
                "greeting",
                value("Password").equals("tr0ub4dor")
                    ? "Welcome, " + value("Email")
                    : "That is not right");
    boolean remembered = !value("Remember me").isEmpty();
    return List.of(
        said("greeting", "Who are you?"),
        input(Kind.FIELD, "Email", ""),
        input(Kind.PASSWORD, "Password", "").onEnter(signIn),
        ScriptedView.toggle(
            "Remember me", remembered, () -> held.put("Remember me", remembered ? "" : "on")),
        ScriptedView.button("Sign in", signIn).enabled(!value("Email").isEmpty()),
        ScriptedView.toggle("Stuck switch", false, () -> {}),
        input(Kind.FIELD, "Note", ""),
        ScriptedView.button("Keep note", () -> held.put("greeting", "Note kept")));
  }

  private ScriptedView order(int number) {
    return new ScriptedView(Kind.ROW, "Order " + number)
        .onTouch(
            touch -> {
              held.put(
                  "order",
                  (touch.count() == 2 ? "Starred" : touch.held() >= 500 ? "Pinned" : "Opened")
                      + " number "
                      + number);
              screens.add("Details");
            });
  }

  private List<ScriptedView> cart(ScriptedPhone phone) {
    return List.of(
        ScriptedView.text("Mugs: " + mugs),
        ScriptedView.button(
            "Add a mug",
            () -> {
              mugs++;
              phone.toast("Added to the cart");
            }),
        ScriptedView.button(
            "Empty it",
            () ->
                phone.alert(
                    ScriptedView.text("Take everything out?"),
                    ScriptedView.button("OK", () -> mugs = 0),
                    ScriptedView.button("Cancel", () -> {}))));
  }

  private ScriptedView input(Kind kind, String label, String atFirst) {
    return ScriptedView.input(
        kind, label, held.getOrDefault(label, atFirst), value -> held.put(label, value));
  }

  private ScriptedView said(String key, String atFirst) {
    return ScriptedView.text(held.getOrDefault(key, atFirst));
  }

  private void startAt(String screen) {
    screens.clear();
    screens.add(screen);
  }
}
