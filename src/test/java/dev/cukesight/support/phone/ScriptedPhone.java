package dev.cukesight.support.phone;

import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.support.phone.ScriptedView.Kind;
import java.awt.Color;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Runs a scripted app as a phone would: it hit-tests touches, scrolls, and has a keyboard. */
public final class ScriptedPhone implements FakePhone {
  private static final double SHORT_SIDE = 360;
  private static final double LONG_SIDE = 640;
  private static final double SLOP = 8;
  private static final double EDGE = 20;
  private static final Duration TOAST = Duration.ofMillis(3500);

  private record Overlay(Kind kind, boolean bySystem, List<ScriptedView> views) {}

  private final DevicePlatform platform;
  private final ScriptedApp app;
  private final Map<String, Double> scrolled = new HashMap<>();
  private PhoneDriver.AppState state = PhoneDriver.AppState.NOT_RUNNING;
  private LocaleSettings locality = new LocaleSettings("", "");
  private Optional<Overlay> overlay = Optional.empty();
  private Runnable onStart = () -> {};
  private Duration startsIn = Duration.ZERO;
  private Instant startedAt = Instant.EPOCH;
  private UnaryOperator<String> inputMethod = keys -> keys;
  private String banner = "";
  private Instant bannerEnds = Instant.EPOCH;
  private boolean crashed;
  private boolean landscape;
  private boolean typing;

  /**
   * The label of the field that has the focus, which it keeps when Android's keyboard is hidden.
   */
  private String focused = "";

  private String toast = "";
  private long toastEnds;

  public ScriptedPhone(DevicePlatform platform, ScriptedApp app) {
    this.platform = platform;
    this.app = app;
  }

  /** What the app was started with. */
  public LocaleSettings locality() {
    return locality;
  }

  public boolean isOnItsSide() {
    return landscape;
  }

  /** How far down the screen in front is scrolled. */
  public double scrolled() {
    return scrolled.getOrDefault(app.page(this).title(), 0.0);
  }

  /**
   * iOS has no toasts. A toast's time starts when it is first read, so a slow machine sees it too.
   */
  public void toast(String text) {
    toast = platform == DevicePlatform.ANDROID ? text : "";
    toastEnds = Long.MAX_VALUE;
  }

  public void askPermission(String question, Consumer<Boolean> answered) {
    boolean android = platform == DevicePlatform.ANDROID;
    show(
        Kind.ALERT,
        true,
        ScriptedView.text(question),
        ScriptedView.button(
            android ? "While using the app" : "Allow Once", () -> answered.accept(true)),
        ScriptedView.button(
            android ? "Only this time" : "Allow While Using App", () -> answered.accept(true)),
        ScriptedView.button(android ? "Don’t allow" : "Don’t Allow", () -> answered.accept(false)));
  }

  /** The app's own alert. Each of its buttons closes it. */
  public void alert(ScriptedView... views) {
    show(Kind.ALERT, false, views);
  }

  /** What the app does at each cold start. */
  public void onStart(Runnable work) {
    onStart = work;
  }

  /**
   * For that long the app is said to be in front, and has not drawn. Android shows the home screen
   * for the first half, and then an empty window.
   */
  public void startsIn(Duration time) {
    startsIn = time;
  }

  /** What the keyboard makes of each keystroke. A text that is set does not pass it. */
  public void inputMethod(UnaryOperator<String> rewriting) {
    inputMethod = rewriting;
  }

  /** A notification's banner on iOS. */
  public void notifyFor(Duration time, String text) {
    banner = text;
    bannerEnds = Instant.now().plus(time);
  }

  Optional<String> banner() {
    return Optional.of(banner).filter(text -> Instant.now().isBefore(bannerEnds));
  }

  public void crash() {
    stop();
    crashed = true;
  }

  @Override
  public DevicePlatform platform() {
    return platform;
  }

  @Override
  public double pixelsPerPoint() {
    return platform == DevicePlatform.ANDROID ? 2.625 : 3;
  }

  @Override
  public Box window() {
    return arranger().window();
  }

  @Override
  public String source() {
    ScriptedDisplay sight = sight();
    toastEnds = Math.min(toastEnds, System.currentTimeMillis() + TOAST.toMillis());
    return platform == DevicePlatform.ANDROID
        ? AndroidPageSourceWriter.of(sight, pixelsPerPoint())
        : IosPageSourceWriter.of(sight);
  }

  @Override
  public byte[] screenshot() {
    if (platform == DevicePlatform.ANDROID
        && state == PhoneDriver.AppState.IN_FRONT
        && app.isSecure()) {
      throw WebDriverErrorReply.of(
          "unable to capture screen",
          "Failed to capture a screenshot. Does the current view have 'secure' flag set?");
    }
    ScriptedDisplay sight = sight();
    List<ScreenshotPainter.Mark> marks = new ArrayList<>(ScriptedScreenRenderer.of(sight));
    banner()
        .ifPresent(
            text ->
                marks.add(
                    new ScreenshotPainter.Mark(
                        ScriptedDisplay.BANNER, sight.display(), Color.BLACK, text, false)));
    return new ScreenshotPainter(sight.display(), pixelsPerPoint(), marks).png();
  }

  @Override
  public void touch(ReceivedTouch touch) {
    ScriptedDisplay sight = sight();
    ScriptedView top =
        sight
            .over()
            .or(() -> sight.keyboard().filter(keys -> touch.startsIn(keys.box)))
            .orElse(sight.main());
    List<ScriptedView> under = new ArrayList<>();
    hit(top, touch, under);
    if (Math.hypot(touch.across(), touch.down()) > SLOP) {
      drag(touch, under, top.equals(sight.main()));
    } else if (under.isEmpty()
        && platform == DevicePlatform.ANDROID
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
    field().ifPresent(field -> field.changed.accept(field.value + inputMethod.apply(text)));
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
  public PhoneDriver.AppState appState() {
    return platform == DevicePlatform.ANDROID && overlay.filter(Overlay::bySystem).isPresent()
        ? PhoneDriver.AppState.BEHIND
        : state;
  }

  @Override
  public boolean hasCrashed() {
    return crashed;
  }

  @Override
  public void launch(LocaleSettings given) {
    boolean cold = state == PhoneDriver.AppState.NOT_RUNNING;
    state = PhoneDriver.AppState.IN_FRONT;
    crashed = false;
    if (cold) {
      locality = given;
      startedAt = Instant.now();
      onStart.run();
    }
  }

  @Override
  public void stop() {
    app.stop();
    state = PhoneDriver.AppState.NOT_RUNNING;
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
    state = state == PhoneDriver.AppState.NOT_RUNNING ? state : PhoneDriver.AppState.BEHIND;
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

  ScriptedDisplay sight() {
    ScriptedViewLayout scriptedViewLayout = arranger();
    Duration running = Duration.between(startedAt, Instant.now());
    boolean hasAWindow =
        platform == DevicePlatform.IOS || running.compareTo(startsIn.dividedBy(2)) >= 0;
    boolean inFront = state == PhoneDriver.AppState.IN_FRONT && hasAWindow;
    if (inFront && running.compareTo(startsIn) < 0) {
      ScriptedView splash =
          ScriptedView.holding(Kind.GROUP).at(0, 0, window().width(), window().height());
      return new ScriptedDisplay(
          platform,
          scriptedViewLayout.display(),
          true,
          splash,
          Optional.empty(),
          Optional.empty(),
          false,
          "");
    }
    ScriptedApp.Page page = app.page(this);
    Optional<ScriptedView> field =
        page.views().stream()
            .flatMap(ScriptedView::all)
            .filter(view -> inFront && view.isAField() && view.label.equals(focused))
            .findFirst();
    field.ifPresent(view -> view.focused = true);
    Optional<ScriptedView> keyboard =
        field
            .filter(view -> typing && overlay.isEmpty())
            .map(
                view ->
                    scriptedViewLayout.keyboard(
                        view.entered.isEmpty() ? "done" : "go", this::type, () -> press("Enter")));
    return new ScriptedDisplay(
        platform,
        scriptedViewLayout.display(),
        inFront,
        inFront
            ? scriptedViewLayout.page(
                page, scrolled.getOrDefault(page.title(), 0.0), keyboard.isPresent())
            : scriptedViewLayout.homeScreen(),
        keyboard,
        overlay.map(over -> scriptedViewLayout.over(over.kind(), over.views())),
        overlay.filter(Overlay::bySystem).isPresent(),
        System.currentTimeMillis() < toastEnds ? toast : "");
  }

  private ScriptedViewLayout arranger() {
    return new ScriptedViewLayout(
        platform,
        landscape ? new Box(0, 0, LONG_SIDE, SHORT_SIDE) : new Box(0, 0, SHORT_SIDE, LONG_SIDE));
  }

  private Optional<ScriptedView> field() {
    return sight().main().all().filter(view -> view.focused).findFirst();
  }

  private static void hit(ScriptedView view, ReceivedTouch touch, List<ScriptedView> under) {
    if (touch.startsIn(view.box)) {
      under.add(view);
      view.children.forEach(child -> hit(child, touch, under));
    }
  }

  private void tap(ScriptedView view, ReceivedTouch touch) {
    if (view.isAField()) {
      focus(view);
    } else if (view.kind == Kind.DROPDOWN && platform == DevicePlatform.ANDROID) {
      show(
          Kind.MENU,
          false,
          view.options.stream()
              .map(option -> ScriptedView.row(option, () -> view.changed.accept(option)))
              .toArray(ScriptedView[]::new));
    } else if (!view.options.isEmpty()) {
      String next =
          view.neighbour(
              touch.startsIn(view.third(-1)) ? -1 : touch.startsIn(view.third(1)) ? 1 : 0);
      view.changed.accept(next.isEmpty() ? view.value : next);
    } else if (view.kind != Kind.SWITCH
        || platform == DevicePlatform.ANDROID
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
  private void focus(ScriptedView field) {
    focused = field.label;
    typing = true;
    sight().keyboard().ifPresent(keys -> scroll(Math.max(0, field.box.bottom() - keys.box.y())));
  }

  private void drag(ReceivedTouch touch, List<ScriptedView> under, boolean inTheApp) {
    boolean upright = Math.abs(touch.down()) > Math.abs(touch.across());
    if (upright && inTheApp && under.stream().anyMatch(ScriptedView::scrolls)) {
      // A finger that is lifted as it moves flings the list on.
      scroll((Math.signum(touch.down()) * SLOP - touch.down()) * (touch.rested() < 100 ? 2 : 1));
    } else if (platform == DevicePlatform.IOS
        && inTheApp
        && touch.from().x() < EDGE
        && touch.across() > window().width() / 2) {
      app.page(this).back().ifPresent(Runnable::run);
    }
  }

  private void scroll(double by) {
    ScriptedApp.Page page = app.page(this);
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
    focused = platform == DevicePlatform.ANDROID ? focused : "";
  }

  private void show(Kind kind, boolean bySystem, ScriptedView... views) {
    overlay = Optional.of(new Overlay(kind, bySystem, List.of(views)));
  }
}
