package dev.cukesight.studio;

import static dev.cukesight.replay.format.TextLists.concat;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElement.Kind;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import dev.cukesight.studio.StudioPageState.Offer;
import dev.cukesight.studio.StudioPageState.Reply;
import dev.cukesight.studio.StudioPageState.TextEntry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns what a person does on the mirror, or writes under it, into steps of the draft. */
final class InteractionRecorder {
  private static final int MOST_OPTIONS = 300;
  private static final int LONGEST_TEXT = 1000;
  private static final String NO_STEP =
      "No sentence leads back to exactly that, so nothing was done. Give it a label in the app, or try the text beside it.";
  private static final String NO_CHECK =
      "No check can be made of that: it is masked, too long, or cannot be told from the rest. Write one as a sentence.";

  private final DraftScenarioRunner runner;
  private final ScreenMirror mirror;
  private final PasswordVariables passwords;
  private final FeatureFileDraft draft;
  private Optional<PickableElement> field = Optional.empty();

  InteractionRecorder(
      DraftScenarioRunner runner,
      ScreenMirror mirror,
      PasswordVariables passwords,
      FeatureFileDraft draft) {
    this.runner = runner;
    this.mirror = mirror;
    this.passwords = passwords;
    this.draft = draft;
  }

  void leaveField() {
    field = Optional.empty();
  }

  Reply touch(StudioCommand.Touch touch) {
    leaveField();
    PickableElement seen =
        require(
            mirror.pick(touch.frame(), touch.spot()),
            "The screen has changed since then, so nothing was done.");
    return switch (touch.manner()) {
      // A check is worded from the frame that was seen, since a toast may have gone by now.
      case CHECK -> add(require(steps(seen).check(), NO_CHECK));
      case TAP -> tap(now(seen));
      case LONG_PRESS -> add(steps(now(seen)).point("long-press"));
      case DOUBLE_CLICK -> add(steps(now(seen)).point("double-click"));
      case HOVER -> add(steps(now(seen)).point("hover"));
      case SWIPE_LEFT -> add(steps(now(seen)).swipe("swipe left"));
      case SWIPE_RIGHT -> add(steps(now(seen)).swipe("swipe right"));
    };
  }

  private Reply tap(PickableElement picked) {
    Element element = picked.element();
    StepGenerator steps = steps(picked);
    String verb = runner.observer().device().info().isAPhone() ? "tap" : "click";
    if (picked.kind() == Kind.SLIDER || picked.takesText()) {
      field = Optional.of(picked);
      TextEntry entry = new TextEntry(picked.label(runner.quoter()), isSecret(picked));
      return new Reply(false, "", offer("Only " + verb + " it", steps.tap(verb)), entry);
    }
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
        && !element.is(Trait.RECOGNISED)) {
      return Reply.saying("That looks like plain text, so nothing has been done yet.")
          .offering(offer("Check that it shows", steps.check()))
          .offering(offer(StringUtils.capitalize(verb) + " it anyway", steps.tap(verb)));
    }
    return add(steps.tap(verb));
  }

  Reply type(StudioCommand.Type type) {
    PickableElement picked = now(require(field, "Tap a field on the mirror first."));
    String text = oneLine(type.text(), LONGEST_TEXT);
    ScreenTextQuoter quoter = runner.quoter();
    if (picked.kind() == Kind.SLIDER) {
      return add(steps(picked).set(text));
    } else if (text.isEmpty()
        || ScenarioSecrets.isOnlyAReference(text)
        || !(type.secret() || isSecret(picked))) {
      return add(steps(picked).type(quoter.redacted(text)));
    }
    String reference = passwords.referenceTo(text, picked.text(), draft.scenario().secrets());
    boolean hasShown =
        quoter.secrets().hasUnknownReference(reference)
            && (mirror.hasShown(text)
                || draft.steps().stream().anyMatch(step -> Words.contains(step.text(), text)));
    quoter.secrets().registerReferencesIn(reference);
    DraftStep step = require(steps(now(picked)).type(reference), NO_STEP);
    if (!hasShown) {
      return add(step);
    }
    // Earlier steps and pictures have the password. A run that knows it from the start redacts it.
    leaveField();
    return runner.rerun(
        concat(draft.steps().stream().map(each -> each.redacted(quoter)).toList(), List.of(step)),
        "That password had shown before, so the steps were run again to keep it out of the recording.");
  }

  Reply press(StudioCommand.Press press) {
    String key = oneLine(press.key(), 20);
    DraftStep anywhere = DraftStep.of("press", key);
    if (!(anywhere.parse() instanceof Action.PressKey)) {
      throw new CommandRefusedException("That is no key that a step can press.");
    }
    Optional<PickableElement> unfocused =
        field.map(this::now).filter(picked -> !picked.element().is(Trait.FOCUSED));
    return unfocused.isPresent() ? add(steps(unfocused.get()).press(key)) : add(anywhere);
  }

  Reply say(StudioCommand.Say say) {
    leaveField();
    DraftStep step =
        DraftStep.typed(
            TypedStep.read(oneLine(say.sentence(), SentenceParser.LONGEST_SENTENCE)), true);
    if (step.text().isBlank()) {
      throw new CommandRefusedException("Write a sentence, such as: I should see \"Saved\".");
    }
    if (!runner.isDefinedByTheTeam(step.text())) {
      refuseUnfit(step.parse());
    }
    if (step.parse() instanceof Action.Accept && dismissedAnAlert()) {
      // The browser's alert blocks the page, so only a run that knows the next step can accept it.
      return runner.rerun(
          concat(draft.steps(), List.of(step)),
          "The steps were run again, and this time the alert was accepted.");
    }
    return add(step);
  }

  private void refuseUnfit(Instruction instruction) {
    if (instruction instanceof Instruction.Unreadable unreadable) {
      throw new CommandRefusedException(unreadable.problem().toString());
    } else if (instruction instanceof Instruction.Goal) {
      throw new CommandRefusedException(
          "That is no step that Cukesight knows. Do it on the mirror, or see: cukesight steps.");
    } else if (instruction instanceof Instruction.StartRecording
        || instruction instanceof Instruction.StopRecording
        || instruction instanceof Instruction.Replay
        || instruction instanceof Instruction.UseDevice) {
      throw new CommandRefusedException("A recording is one journey on one device. Save ends it.");
    }
    Instruction acting =
        instruction instanceof Instruction.ActThenCheck both ? both.action() : instruction;
    if (acting instanceof Action action
        && !PasswordVariables.typedBy(action, runner.observer()).stream()
            .allMatch(ScenarioSecrets::isOnlyAReference)) {
      throw new CommandRefusedException(
          "That would write a password into the feature. Tap its field on the mirror, or write ${secret:NAME}.");
    }
  }

  private Reply add(Optional<DraftStep> step) {
    return add(require(step, NO_STEP));
  }

  private Reply add(DraftStep step) {
    leaveField();
    Reply reply = runner.add(step);
    return !reply.problem() && !step.isCheck() && dismissedAnAlert()
        ? reply.offering(offer("Accept it instead", Optional.of(DraftStep.of("accept alert"))))
        : reply;
  }

  private boolean dismissedAnAlert() {
    return runner.observer().device().events().stream()
        .anyMatch(event -> event instanceof DeviceEvent.Alert alert && !alert.accepted());
  }

  private boolean isSecret(PickableElement picked) {
    return picked.element().is(Trait.MASKED)
        || runner.observer().secrets().isAPasswordField(picked.element())
        || StepPasswordFinder.isALabel(picked.text());
  }

  private StepGenerator steps(PickableElement picked) {
    return new StepGenerator(picked, runner.quoter());
  }

  /** The element that was seen, on the screen as it is now. */
  private PickableElement now(PickableElement seen) {
    List<PickableElement> alike =
        new PickableElementFinder(new ScreenIndex(runner.observer().look()))
            .all().stream().filter(other -> other.text().equals(seen.text())).toList();
    Stream<PickableElement> same = alike.stream().filter(other -> other.id().equals(seen.id()));
    Stream<PickableElement> redrawn = alike.stream().filter(other -> isRedrawnAs(seen, other));
    return require(
        Stream.concat(same, redrawn).findFirst(),
        "That has changed or left the screen, so nothing was done.");
  }

  /** A new element stands for an old element only in the same place and with the same step. */
  private boolean isRedrawnAs(PickableElement seen, PickableElement other) {
    if (other.kind() != seen.kind() || !other.box().equals(seen.box())) {
      return false;
    }
    Optional<DraftStep> tap = steps(seen).tap("tap");
    return tap.isPresent() && tap.equals(steps(other).tap("tap"));
  }

  private static List<Offer> offer(String label, Optional<DraftStep> step) {
    return step.map(found -> new Offer(label, new StudioCommand.Say(found.text()))).stream()
        .toList();
  }

  private static <T> T require(Optional<T> value, String refusal) {
    return value.orElseThrow(() -> new CommandRefusedException(refusal));
  }

  private static String oneLine(String text, int longest) {
    if (text.length() > longest || text.chars().anyMatch(Character::isISOControl)) {
      throw new CommandRefusedException(
          "That must be one line of at most %d characters.".formatted(longest));
    }
    return text;
  }
}
