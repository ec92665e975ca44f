package dev.cukesight.support.phone;

import dev.cukesight.device.phone.Phone;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Platform;
import dev.cukesight.support.phone.View.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Runs a scripted app as a phone would: it hit-tests touches, scrolls, and has a keyboard. */
public final class ScriptedPhone implements Handset {
  private static final double SHORT_SIDE = 360;
  private static final double LONG_SIDE = 640;
  private static final double SLOP = 8;
  private static final double EDGE = 20;
  private static final Duration TOAST = Duration.ofMillis(3500);

  private record Overlay(Kind kind, boolean bySystem, List<View> views) {}

  private final Platform platform;
  private final App app;
  private final Map<String, Double> scrolled = new HashMap<>();
  private Phone.AppState state = Phone.AppState.NOT_RUNNING;
  private Locality locality = new Locality("", "");
  private Optional<Overlay> overlay = Optional.empty();
  private boolean crashed;
  private boolean landscape;
  private boolean typing;

  /**
   * The label of the field that has the focus, which it keeps when Android's keyboard is hidden.
   */
  private String focused = "";

  private String toast = "";
  private long toastEnds;

  public ScriptedPhone(Platform platform, App app) {
    this.platform = platform;
    this.app = app;
  }

  /** What the app was started with. */
  public Locality locality() {
    return locality;
  }

  public boolean isOnItsSide() {
    return landscape;
  }

  /** How far down the screen in front is scrolled. */
  public double scrolled() {
    return scrolled.getOrDefault(app.page(this).title(), 0.0);
  }

  /** iOS has none. Its time runs from the first look at it, so that a slow machine sees it too. */
  public void toast(String text) {
    toast = platform == Platform.ANDROID ? text : "";
    toastEnds = Long.MAX_VALUE;
  }

  public void askPermission(String question, Consumer<Boolean> answered) {
    boolean android = platform == Platform.ANDROID;
    show(
        Kind.ALERT,
        true,
        View.text(question),
        View.button(android ? "While using the app" : "Allow Once", () -> answered.accept(true)),
        View.button(
            android ? "Only this time" : "Allow While Using App", () -> answered.accept(true)),
        View.button(android ? "Don’t allow" : "Don’t Allow", () -> answered.accept(false)));
  }

  /** The app's own alert. Each of its buttons closes it. */
  public void alert(View... views) {
    show(Kind.ALERT, false, views);
  }

  public void crash() {
    stop();
    crashed = true;
  }

  @Override
  public Platform platform() {
    return platform;
  }

  @Override
  public double pixelsPerPoint() {
    return platform == Platform.ANDROID ? 2.625 : 3;
  }

  @Override
  public Box window() {
    return arranger().window();
  }

  @Override
  public String source() {
    Sight sight = sight();
    toastEnds = Math.min(toastEnds, System.currentTimeMillis() + TOAST.toMillis());
    return platform == Platform.ANDROID ? AndroidXml.of(sight, pixelsPerPoint()) : IosXml.of(sight);
  }

  @Override
  public byte[] screenshot() {
    if (platform == Platform.ANDROID && state == Phone.AppState.IN_FRONT && app.isSecure()) {
      throw Refusal.of(
          "unable to capture screen",
          "Failed to capture a screenshot. Does the current view have 'secure' flag set?");
    }
    Sight sight = sight();
    return new Painter(sight.display(), pixelsPerPoint(), Drawing.of(sight)).png();
  }

  @Override
  public void touch(Touch touch) {
    Sight sight = sight();
    View top =
        sight
            .over()
            .or(() -> sight.keyboard().filter(keys -> touch.startsIn(keys.box)))
            .orElse(sight.main());
    List<View> under = new ArrayList<>();
    hit(top, touch, under);
    if (Math.hypot(touch.across(), touch.down()) > SLOP) {
      drag(touch, under, top.equals(sight.main()));
    } else if (under.isEmpty()
        && platform == Platform.ANDROID
        && touch.from().y() >= window().bottom()) {
      press(touch.from().x() < window().width() / 3 ? "Back" : "Home");
    } else {
      under.stream()
          .filter(view -> view.enabled)
          .reduce((outer, inner) -> inner)
          .ifPresent(view -> tap(view, touch));
    }
  }

  @Override
  public void type(String text) {
    field().ifPresent(field -> field.changed.accept(field.value + text));
  }

  @Override
  public void press(String key) {
    switch (key) {
      case "Enter" -> field().ifPresent(field -> field.entered.orElse(this::hideKeyboard).run());
      case "Backspace" ->
          field().ifPresent(field -> field.changed.accept(StringUtils.chop(field.value)));
      case "Back" -> back();
      case "Home" -> leave();
      default -> {}
    }
  }

  @Override
  public void set(Box control, String value) {
    sight()
        .main()
        .all()
        .filter(
            view ->
                control.shareIn(view.box) > .9
                    && view.box.shareIn(control) > .2
                    && view.children.isEmpty())
        .filter(view -> view.options.isEmpty() || view.options.contains(value))
        .forEach(
            view ->
                view.changed.accept(
                    view.kind == Kind.SLIDER
                        ? String.valueOf(
                            Math.max(0, Math.min(100, Math.round(Double.parseDouble(value)))))
                        : value));
  }

  @Override
  public Optional<Box> focus() {
    return field().filter(field -> typing).map(field -> field.box);
  }

  @Override
  public boolean dismissKeyboard(List<String> keys) {
    if (keys.contains("done") && field().filter(field -> field.entered.isEmpty()).isPresent()) {
      hideKeyboard();
    }
    return focus().isEmpty();
  }

  /** Android's permission dialog is another app's. */
  @Override
  public Phone.AppState appState() {
    return platform == Platform.ANDROID && overlay.filter(Overlay::bySystem).isPresent()
        ? Phone.AppState.BEHIND
        : state;
  }

  @Override
  public boolean hasCrashed() {
    return crashed;
  }

  @Override
  public void launch(Locality given) {
    locality = state == Phone.AppState.NOT_RUNNING ? given : locality;
    state = Phone.AppState.IN_FRONT;
    crashed = false;
  }

  @Override
  public void stop() {
    app.stop();
    state = Phone.AppState.NOT_RUNNING;
    crashed = false;
    overlay = Optional.empty();
    focused = "";
    toast = "";
    scrolled.clear();
  }

  @Override
  public void erase() {
    stop();
    app.erase();
  }

  @Override
  public void leave() {
    state = state == Phone.AppState.NOT_RUNNING ? state : Phone.AppState.BEHIND;
    hideKeyboard();
  }

  @Override
  public boolean open(String link) {
    return app.open(link);
  }

  @Override
  public boolean rotate(boolean toLandscape) {
    landscape = toLandscape && app.turns();
    return landscape == toLandscape;
  }

  Sight sight() {
    Arranger arranger = arranger();
    boolean inFront = state == Phone.AppState.IN_FRONT;
    App.Page page = app.page(this);
    Optional<View> field =
        page.views().stream()
            .flatMap(View::all)
            .filter(view -> inFront && view.isAField() && view.label.equals(focused))
            .findFirst();
    field.ifPresent(view -> view.focused = true);
    Optional<View> keyboard =
        field
            .filter(view -> typing && overlay.isEmpty())
            .map(
                view ->
                    arranger.keyboard(
                        view.entered.isEmpty() ? "done" : "go", this::type, () -> press("Enter")));
    return new Sight(
        platform,
        arranger.display(),
        inFront,
        inFront
            ? arranger.page(page, scrolled.getOrDefault(page.title(), 0.0), keyboard.isPresent())
            : arranger.homeScreen(),
        keyboard,
        overlay.map(over -> arranger.over(over.kind(), over.views())),
        overlay.filter(Overlay::bySystem).isPresent(),
        System.currentTimeMillis() < toastEnds ? toast : "");
  }

  private Arranger arranger() {
    return new Arranger(
        platform,
        landscape ? new Box(0, 0, LONG_SIDE, SHORT_SIDE) : new Box(0, 0, SHORT_SIDE, LONG_SIDE));
  }

  private Optional<View> field() {
    return sight().main().all().filter(view -> view.focused).findFirst();
  }

  private static void hit(View view, Touch touch, List<View> under) {
    if (touch.startsIn(view.box)) {
      under.add(view);
      view.children.forEach(child -> hit(child, touch, under));
    }
  }

  private void tap(View view, Touch touch) {
    if (view.isAField()) {
      focus(view);
    } else if (view.kind == Kind.DROPDOWN && platform == Platform.ANDROID) {
      show(
          Kind.MENU,
          false,
          view.options.stream()
              .map(option -> View.row(option, () -> view.changed.accept(option)))
              .toArray(View[]::new));
    } else if (!view.options.isEmpty()) {
      String next =
          view.neighbour(
              touch.startsIn(view.third(-1)) ? -1 : touch.startsIn(view.third(1)) ? 1 : 0);
      view.changed.accept(next.isEmpty() ? view.value : next);
    } else if (view.kind != Kind.SWITCH
        || platform == Platform.ANDROID
        || touch.startsIn(view.knob())) {
      view.touched.ifPresent(
          handler -> {
            overlay = Optional.empty();
            String before = app.page(this).title();
            handler.accept(touch);
            focused = app.page(this).title().equals(before) ? focused : "";
          });
    }
  }

  /** Both systems scroll a field out from under the keyboard that it has called up. */
  private void focus(View field) {
    focused = field.label;
    typing = true;
    sight().keyboard().ifPresent(keys -> scroll(Math.max(0, field.box.bottom() - keys.box.y())));
  }

  private void drag(Touch touch, List<View> under, boolean inTheApp) {
    boolean upright = Math.abs(touch.down()) > Math.abs(touch.across());
    if (upright && inTheApp && under.stream().anyMatch(View::scrolls)) {
      // A finger that is lifted as it moves flings the list on.
      scroll((Math.signum(touch.down()) * SLOP - touch.down()) * (touch.rested() < 100 ? 2 : 1));
    } else if (platform == Platform.IOS
        && inTheApp
        && touch.from().x() < EDGE
        && touch.across() > window().width() / 2) {
      app.page(this).back().ifPresent(Runnable::run);
    }
  }

  private void scroll(double by) {
    App.Page page = app.page(this);
    double range = arranger().range(page, focus().isPresent());
    double from = Math.min(range, scrolled.getOrDefault(page.title(), 0.0));
    scrolled.put(page.title(), Math.max(0, Math.min(range, Math.rint(from + by))));
  }

  private void back() {
    if (overlay.isPresent()) {
      overlay = Optional.empty();
    } else if (focus().isPresent()) {
      hideKeyboard();
    } else {
      app.page(this).back().orElse(this::leave).run();
    }
  }

  private void hideKeyboard() {
    typing = false;
    focused = platform == Platform.ANDROID ? focused : "";
  }

  private void show(Kind kind, boolean bySystem, View... views) {
    overlay = Optional.of(new Overlay(kind, bySystem, List.of(views)));
  }
}
