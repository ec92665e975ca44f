package dev.cukesight.studio;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.draft.ChangingValue;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElement.Kind;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.Reply;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Turns what a person does on the mirror into steps of the draft. */
record InteractionRecorder(DraftScenarioRunner runner, ScreenMirror mirror, SecretSteps secrets) {
  private static final int MOST_OPTIONS = 300;
  private static final int LONGEST_TEXT = 1000;
  private static final String NO_STEP =
      "No sentence leads back to exactly that, so nothing was done. Give it a label in the app, or try the text beside it.";
  private static final String NO_CHECK =
      "No check can be made of that: it is masked, too long, or cannot be told from the rest. Write one as a sentence.";

  Reply touch(StudioCommand.Touch touch) {
    PickableElement seen = seen(touch);
    return switch (touch.manner()) {
      case CHECK -> check(seen);
      case TAP -> tap(now(seen));
      case LONG_PRESS -> addWorded(steps(now(seen)).point("long-press"));
      case DOUBLE_CLICK -> addWorded(steps(now(seen)).point("double-click"));
      case HOVER -> addWorded(steps(now(seen)).point("hover"));
      case SWIPE_LEFT -> addWorded(steps(now(seen)).swipe("swipe left"));
      case SWIPE_RIGHT -> addWorded(steps(now(seen)).swipe("swipe right"));
    };
  }

  /**
   * A text is worded from the frame that was seen, since a toast may have gone by now. An input is
   * not, since the input before this one may have changed its value.
   */
  private Reply check(PickableElement seen) {
    boolean isAnInput = !seen.kind().isText() && seen.kind() != Kind.CONTROL;
    DraftStep step =
        secrets.inWordedStep(require(steps(isAnInput ? now(seen) : seen).check(), NO_CHECK));
    return ChangingValue.in(step, runner.steps().passed())
        .map(
            changing ->
                Reply.saying(changing.warning() + " Nothing has been added yet.")
                    .offering(offer("Allow any value there", changing.allowingAnyValue()))
                    .offering(offer("Check exactly this", Optional.of(step))))
        .orElseGet(() -> add(step));
  }

  private Reply tap(PickableElement picked) {
    StepGenerator steps = steps(picked);
    String verb = runner.observer().device().info().isAPhone() ? "tap" : "click";
    if (!picked.options().isEmpty()) {
      // The system draws these options, so no picture has them.
      List<Offer> options =
          picked.options().stream()
              .limit(MOST_OPTIONS)
              .flatMap(
                  option -> offer(runner.quoter().redacted(option), steps.select(option)).stream())
              .toList();
      require(options.stream().findFirst(), NO_STEP);
      return Reply.saying("Choose an option.").offering(options);
    }
    if (picked.kind() == Kind.TEXT
        && !picked.index().screen().isNativeApp()
        && !picked.element().is(Trait.RECOGNISED)) {
      return Reply.saying("That looks like plain text, so nothing has been done yet.")
          .offering(offer("Check that it shows", steps.check()))
          .offering(offer(StringUtils.capitalize(verb) + " it anyway", steps.tap(verb)));
    }
    return addWorded(steps.tap(verb));
  }

  Reply type(StudioCommand.Type type) {
    String text = oneLine(type.text(), LONGEST_TEXT);
    PickableElement picked = type.spot().isEmpty() ? focusedField() : now(seen(type));
    boolean isSecret = picked.takesText() && (type.secret() || picked.isSecret(runner.quoter()));
    if (!isSecret || text.isEmpty() || ScenarioSecrets.isOnlyAReference(text)) {
      DraftStep step = require(steps(picked).enter(secrets.inTypedText(text)), NO_STEP);
      secrets.refuseLeakIn(step);
      return add(step);
    }
    return typeSecret(picked, text);
  }

  Reply attach(StudioCommand.Attach attach) {
    return addWorded(steps(now(seen(attach))).attach(oneLine(attach.file(), LONGEST_TEXT)));
  }

  private Reply typeSecret(PickableElement picked, String text) {
    List<DraftStep> passed = runner.steps().passed();
    List<DraftStep> corrected =
        passed.stream()
            .skip(Math.max(0, passed.size() - 1))
            .filter(
                last ->
                    last.parse() instanceof Action.Type earlier
                        && ScenarioSecrets.isOnlyAReference(earlier.text())
                        && steps(picked).type(earlier.text()).equals(Optional.of(last)))
            .toList();
    boolean hasShown =
        !runner.live().secrets().isSecret(text)
            && (mirror.hasShown(text)
                || passed.stream().anyMatch(step -> Words.contains(step.text(), text)));
    boolean isAPassword =
        picked.element().is(Trait.PASSWORD) || StepPasswordFinder.isALabel(picked.text());
    String reference = secrets.register(text, picked.text(), isAPassword, corrected);
    if (hasShown) {
      // Only a run that knows the secret from the start keeps it out of every picture.
      runner.spoilRecording("its pictures show a secret from before that was typed");
    }
    DraftStep step = require(steps(now(picked)).type(reference), NO_STEP);
    return corrected.contains(step) ? runner.perform(step) : add(step);
  }

  private PickableElement focusedField() {
    return require(
        new PickableElementFinder(new ScreenIndex(runner.observer().look()))
            .all().stream()
                .filter(each -> each.takesText() && each.element().is(Trait.FOCUSED))
                .findFirst(),
        "No field of the app has the focus, so nothing was typed. Click a field first.");
  }

  Reply press(StudioCommand.Press press) {
    String key = oneLine(press.key(), 20);
    DraftStep anywhere = DraftStep.of("press", key);
    if (!(anywhere.parse() instanceof Action.PressKey)) {
      throw new CommandRefusedException("That is no key that a step can press.");
    }
    return Optional.of(press)
        .filter(inAField -> !press.spot().isEmpty())
        .map(inAField -> now(seen(press)))
        .filter(field -> !field.element().is(Trait.FOCUSED))
        .map(field -> addWorded(steps(field).press(key)))
        .orElseGet(() -> add(anywhere));
  }

  Reply scroll(StudioCommand.Wheel wheel) {
    return new MirrorScroller(runner.observer(), runner.quoter())
        .scroll(wheel)
        .map(this::add)
        .orElse(Reply.saying(""));
  }

  private Reply addWorded(Optional<DraftStep> step) {
    return add(secrets.inWordedStep(require(step, NO_STEP)));
  }

  Reply add(DraftStep step) {
    runner.requireOpen();
    Reply reply = runner.add(step);
    return !reply.problem() && !step.isCheck() && dismissedAnAlert()
        ? reply.offering(List.of(Offer.of(ButtonName.ACCEPT_ALERT)))
        : reply;
  }

  boolean dismissedAnAlert() {
    return runner.observer().device().events().stream()
        .anyMatch(event -> event instanceof DeviceEvent.Alert alert && !alert.accepted());
  }

  private StepGenerator steps(PickableElement picked) {
    return new StepGenerator(picked, runner.quoter());
  }

  private PickableElement seen(StudioCommand.OnMirror input) {
    return require(
        mirror.pick(input.frame(), input.spot()),
        "The screen has changed since then, so nothing was done.");
  }

  private PickableElement now(PickableElement seen) {
    return require(
        new SeenElement(seen, runner.quoter()).on(runner.observer().look()),
        "That has changed or left the screen, so nothing was done.");
  }

  private List<Offer> offer(String label, Optional<DraftStep> step) {
    return step
        .map(found -> new Offer(label, new StudioCommand.Say(secrets.inWordedStep(found).text())))
        .stream()
        .toList();
  }

  private static <T> T require(Optional<T> value, String refusal) {
    return value.orElseThrow(() -> new CommandRefusedException(refusal));
  }

  static String oneLine(String text, int longest) {
    if (text.length() > longest || text.chars().anyMatch(Character::isISOControl)) {
      throw new CommandRefusedException(
          "That must be one line of at most %d characters.".formatted(longest));
    }
    return text;
  }
}
