package dev.cukesight.studio;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.Locator;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.Target;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns what a person does on the mirror, or writes under it, into steps of the take. */
final class InteractionRecorder {
  private static final Pattern KEYWORD = Pattern.compile("(?i)^(given|when|then|and|but)\\s+");
  private static final int MOST_OPTIONS = 300;
  private static final int LONGEST_TEXT = 1000;

  private final DraftScenarioRunner runner;
  private final ScreenMirror mirror;
  private final PasswordVariables passwords;
  private final FeatureFileDraft file;
  private final Path folder;
  private Optional<ScreenMirror.PickedElement> field = Optional.empty();

  InteractionRecorder(
      DraftScenarioRunner runner,
      ScreenMirror mirror,
      PasswordVariables passwords,
      FeatureFileDraft file,
      Path folder) {
    this.runner = runner;
    this.mirror = mirror;
    this.passwords = passwords;
    this.file = file;
    this.folder = folder;
  }

  void leaveField() {
    field = Optional.empty();
  }

  StudioPageState.Reply touch(StudioCommand.Touch touch) {
    leaveField();
    ScreenMirror.PickedElement seen = mirror.pick(touch.frame(), touch.spot());
    return switch (touch.manner()) {
      // A check is worded from the frame that was seen, since a toast may have gone by now.
      case CHECK ->
          add(
              seen.generator(literals())
                  .check()
                  .orElseThrow(
                      () ->
                          new CommandRefusedException(
                              "No check can be made of that: it is masked, too long, or cannot be told from the rest. Write one as a sentence.")));
      case TAP -> tap(now(seen));
      case LONG_PRESS -> add(requireStep(now(seen), generator -> generator.point("long-press")));
      case DOUBLE_CLICK ->
          add(requireStep(now(seen), generator -> generator.point("double-click")));
      case HOVER -> add(requireStep(now(seen), generator -> generator.point("hover over")));
      case SWIPE_LEFT -> add(requireStep(now(seen), generator -> generator.swipe("left")));
      case SWIPE_RIGHT -> add(requireStep(now(seen), generator -> generator.swipe("right")));
    };
  }

  private StudioPageState.Reply tap(ScreenMirror.PickedElement picked) {
    PickableElement spot = picked.spot();
    Element element = spot.element();
    StepGenerator generator = picked.generator(literals());
    String verb = runner.observer().device().info().isAPhone() ? "tap" : "click";
    if (spot.kind() == PickableElement.Kind.SLIDER
        || (element.role() == Role.FIELD
            && !element.is(Trait.READ_ONLY)
            && !element.is(Trait.TRANSPARENT))) {
      field = Optional.of(picked);
      String label = ScreenMirror.labelOf(spot, picked.screenIndex().screen(), literals());
      return new StudioPageState.Reply(
          false,
          "",
          offer("Only " + verb + " it", generator.tap(verb)).toList(),
          new StudioPageState.TextEntry(label, isSecret(picked)));
    }
    if (element.is(Trait.NATIVE_LIST) && !element.is(Trait.MASKED) && !element.text().isBlank()) {
      // The system draws these options, so no picture has them.
      requireStep(
          picked,
          any -> element.text().lines().flatMap(option -> any.select(option).stream()).findFirst());
      return StudioPageState.Reply.saying("Choose an option.")
          .offering(
              element
                  .text()
                  .lines()
                  .limit(MOST_OPTIONS)
                  .flatMap(option -> offer(literals().redacted(option), generator.select(option)))
                  .toList());
    }
    if (spot.kind() == PickableElement.Kind.TEXT
        && !picked.screenIndex().screen().isNativeApp()
        && !element.is(Trait.RECOGNISED)) {
      return StudioPageState.Reply.saying(
              "That looks like plain text, so nothing has been done yet.")
          .offering(
              Stream.concat(
                      offer("Check that it shows", generator.check()),
                      offer(StringUtils.capitalize(verb) + " it anyway", generator.tap(verb)))
                  .toList());
    }
    return add(requireStep(picked, each -> each.tap(verb)));
  }

  StudioPageState.Reply type(StudioCommand.Type type) {
    ScreenMirror.PickedElement picked =
        now(
            field.orElseThrow(
                () -> new CommandRefusedException("Tap a field on the mirror first.")));
    String text = oneLine(type.text(), LONGEST_TEXT);
    if (picked.spot().kind() == PickableElement.Kind.SLIDER) {
      return add(requireStep(picked, generator -> generator.set(text)));
    }
    if (text.isEmpty()
        || ScenarioSecrets.isOnlyAReference(text)
        || !(type.secret() || isSecret(picked))) {
      return add(requireStep(picked, generator -> generator.type(literals().redacted(text))));
    }
    String reference =
        passwords.referenceTo(text, picked.spot().text(), file.secretsIn(runner.steps()));
    boolean gotOut =
        literals().secrets().hasUnknownReference(reference)
            && (mirror.hasShown(text)
                || runner.steps().stream().anyMatch(step -> Words.contains(step.text(), text)));
    literals().secrets().registerReferencesIn(reference);
    DraftStep step = requireStep(now(picked), generator -> generator.type(reference));
    if (!gotOut) {
      return add(step);
    }
    // Earlier steps and pictures have it. Run again, they know it from the start, and leave it out.
    leaveField();
    return runner
        .replaceSteps(
            Stream.concat(
                    runner.steps().stream().map(each -> each.redacted(literals())), Stream.of(step))
                .toList())
        .map(StudioPageState.Reply::problem)
        .orElse(
            StudioPageState.Reply.saying(
                "That password had shown before, so the steps were run again to keep it out of the recording."));
  }

  StudioPageState.Reply press(StudioCommand.Press press) {
    String key = oneLine(press.key(), 20);
    DraftStep anywhere = DraftStep.action("I press " + key);
    if (!(SentenceParser.parse(anywhere.sentence()) instanceof Action.PressKey)) {
      throw new CommandRefusedException("That is no key that a step can press.");
    }
    return add(
        field
            .map(this::now)
            .filter(picked -> !picked.spot().element().is(Trait.FOCUSED))
            .map(picked -> requireStep(picked, generator -> generator.press(key)))
            .orElse(anywhere));
  }

  StudioPageState.Reply say(StudioCommand.Say say) {
    leaveField();
    String written = oneLine(say.sentence(), SentenceParser.LONGEST_SENTENCE).strip();
    Matcher keyword = KEYWORD.matcher(written);
    String word = keyword.find() ? keyword.group(1).toLowerCase(Locale.ROOT) : "";
    String text = keyword.replaceFirst("");
    if (text.isBlank()) {
      throw new CommandRefusedException("Write a sentence, such as: I should see \"Saved\".");
    }
    boolean teams = new TeamSteps().defines(text, folder);
    DraftStep step =
        new DraftStep(
            text,
            word.equals("then")
                || (!word.matches("given|when")
                    && SentenceParser.parse(Sentence.of(text)) instanceof Instruction.Assertion));
    Instruction instruction = SentenceParser.parse(step.sentence());
    if (!teams) {
      refuseUnfit(instruction);
    }
    if (instruction instanceof Action.Accept && dismissedAnAlert()) {
      // The browser's alert blocks the page, so only a run that knows the next step can accept it.
      return runner
          .replaceSteps(Stream.concat(runner.steps().stream(), Stream.of(step)).toList())
          .map(StudioPageState.Reply::problem)
          .orElse(
              StudioPageState.Reply.saying(
                  "The steps were run again, and this time the alert was accepted."));
    }
    return add(step);
  }

  private void refuseUnfit(Instruction instruction) {
    if (instruction instanceof Instruction.Unreadable unreadable) {
      throw new CommandRefusedException(unreadable.problem().toString());
    }
    if (instruction instanceof Instruction.Goal) {
      throw new CommandRefusedException(
          "That is no step that Cukesight knows. Do it on the mirror, or see: cukesight steps.");
    }
    if (instruction instanceof Instruction.StartRecording
        || instruction instanceof Instruction.StopRecording
        || instruction instanceof Instruction.Replay
        || instruction instanceof Instruction.UseDevice) {
      throw new CommandRefusedException("A recording is one journey on one device. Save ends it.");
    }
    Instruction deed =
        instruction instanceof Instruction.ActThenCheck both ? both.action() : instruction;
    if (deed instanceof Action action
        && Stream.concat(
                StepPasswordFinder.typedBy(action).stream(),
                action.parts().stream().flatMap(this::typedIntoAPasswordField))
            .anyMatch(typed -> !typed.isEmpty() && !ScenarioSecrets.isOnlyAReference(typed))) {
      throw new CommandRefusedException(
          "That would write a password into the feature. Tap its field on the mirror, or write ${secret:NAME}.");
    }
  }

  private Stream<String> typedIntoAPasswordField(Action action) {
    String text =
        action instanceof Action.Type type
            ? type.text()
            : action instanceof Action.Fill fill ? fill.value() : "";
    return !text.isEmpty()
            && new Locator(((Action.Targeted) action).target(), runner.observer().look())
                .toTypeInto().elements().stream().anyMatch(literals().secrets()::isAPasswordField)
        ? Stream.of(text)
        : Stream.empty();
  }

  private StudioPageState.Reply add(DraftStep step) {
    leaveField();
    return runner
        .add(step)
        .map(StudioPageState.Reply::problem)
        .orElseGet(
            () ->
                StudioPageState.Reply.saying(String.join("\n", runner.notes()))
                    .offering(
                        !step.isCheck() && dismissedAnAlert()
                            ? offer(
                                    "Accept it instead",
                                    Optional.of(DraftStep.action("I accept the alert")))
                                .toList()
                            : List.of()));
  }

  private boolean dismissedAnAlert() {
    return runner.observer().device().events().stream()
        .anyMatch(event -> event instanceof DeviceEvent.Alert alert && !alert.accepted());
  }

  private boolean isSecret(ScreenMirror.PickedElement picked) {
    Element element = picked.spot().element();
    return element.is(Trait.MASKED)
        || literals().secrets().isAPasswordField(element)
        || !StepPasswordFinder.typedBy(
                new Action.Type("x", Target.of(picked.spot().text(), ElementKind.FIELD)))
            .isEmpty();
  }

  private DraftStep requireStep(
      ScreenMirror.PickedElement picked, Function<StepGenerator, Optional<DraftStep>> sentence) {
    return sentence
        .apply(picked.generator(literals()))
        .orElseThrow(
            () ->
                new CommandRefusedException(
                    "No sentence leads back to exactly that, so nothing was done. Give it a label in the app, or try the text beside it."));
  }

  private ScreenMirror.PickedElement now(ScreenMirror.PickedElement seen) {
    return seen.on(runner.observer().look(), literals());
  }

  private ScreenTextQuoter literals() {
    return new ScreenTextQuoter(runner.observer().secrets());
  }

  private static Stream<StudioPageState.Offer> offer(String label, Optional<DraftStep> step) {
    return step.stream()
        .map(found -> new StudioPageState.Offer(label, new StudioCommand.Say(found.text())));
  }

  private static String oneLine(String text, int longest) {
    if (text.length() > longest || text.chars().anyMatch(Character::isISOControl)) {
      throw new CommandRefusedException(
          "That must be one line of at most %d characters.".formatted(longest));
    }
    return text;
  }
}
