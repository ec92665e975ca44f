package dev.cukesight.studio;

import dev.cukesight.device.Notice;
import dev.cukesight.find.Literals;
import dev.cukesight.find.Locator;
import dev.cukesight.observe.PasswordWording;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Target;
import dev.cukesight.run.TeamSteps;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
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
final class Scribe {
  private static final Pattern KEYWORD = Pattern.compile("(?i)^(given|when|then|and|but)\\s+");
  private static final int MOST_OPTIONS = 300;
  private static final int LONGEST_TEXT = 1000;

  private final Take take;
  private final Mirror mirror;
  private final Passwords passwords;
  private final FeatureFile file;
  private final Path folder;
  private Optional<Mirror.Pick> field = Optional.empty();

  Scribe(Take take, Mirror mirror, Passwords passwords, FeatureFile file, Path folder) {
    this.take = take;
    this.mirror = mirror;
    this.passwords = passwords;
    this.file = file;
    this.folder = folder;
  }

  void leaveField() {
    field = Optional.empty();
  }

  Page.Reply touch(Command.Touch touch) {
    leaveField();
    Mirror.Pick seen = mirror.pick(touch.frame(), touch.spot());
    return switch (touch.manner()) {
      // A check is worded from the frame that was seen, since a toast may have gone by now.
      case CHECK ->
          add(
              seen.wording(literals())
                  .check()
                  .orElseThrow(
                      () ->
                          new Refusal(
                              "No check can be made of that: it is masked, too long, or cannot be told from the rest. Write one as a sentence.")));
      case TAP -> tap(now(seen));
      case LONG_PRESS -> add(proven(now(seen), wording -> wording.point("long-press")));
      case DOUBLE_CLICK -> add(proven(now(seen), wording -> wording.point("double-click")));
      case HOVER -> add(proven(now(seen), wording -> wording.point("hover over")));
      case SWIPE_LEFT -> add(proven(now(seen), wording -> wording.swipe("left")));
      case SWIPE_RIGHT -> add(proven(now(seen), wording -> wording.swipe("right")));
    };
  }

  private Page.Reply tap(Mirror.Pick pick) {
    Spot spot = pick.spot();
    Element element = spot.element();
    Wording wording = pick.wording(literals());
    String verb = take.observer().device().info().isAPhone() ? "tap" : "click";
    if (spot.kind() == Spot.Kind.SLIDER
        || (element.role() == Role.FIELD
            && !element.is(Trait.READ_ONLY)
            && !element.is(Trait.TRANSPARENT))) {
      field = Optional.of(pick);
      String label = Mirror.labelOf(spot, pick.screenIndex().screen(), literals());
      return new Page.Reply(
          false,
          "",
          offer("Only " + verb + " it", wording.tap(verb)).toList(),
          new Page.Entry(label, isSecret(pick)));
    }
    if (element.is(Trait.NATIVE_LIST) && !element.is(Trait.MASKED) && !element.text().isBlank()) {
      // The system draws these options, so no picture has them.
      proven(
          pick,
          any -> element.text().lines().flatMap(option -> any.select(option).stream()).findFirst());
      return Page.Reply.saying("Choose an option.")
          .offering(
              element
                  .text()
                  .lines()
                  .limit(MOST_OPTIONS)
                  .flatMap(option -> offer(literals().redacted(option), wording.select(option)))
                  .toList());
    }
    if (spot.kind() == Spot.Kind.TEXT
        && !pick.screenIndex().screen().isUnstyled()
        && !element.is(Trait.RECOGNISED)) {
      return Page.Reply.saying("That looks like plain text, so nothing has been done yet.")
          .offering(
              Stream.concat(
                      offer("Check that it shows", wording.check()),
                      offer(StringUtils.capitalize(verb) + " it anyway", wording.tap(verb)))
                  .toList());
    }
    return add(proven(pick, each -> each.tap(verb)));
  }

  Page.Reply type(Command.Type type) {
    Mirror.Pick pick =
        now(field.orElseThrow(() -> new Refusal("Tap a field on the mirror first.")));
    String text = oneLine(type.text(), LONGEST_TEXT);
    if (pick.spot().kind() == Spot.Kind.SLIDER) {
      return add(proven(pick, wording -> wording.set(text)));
    }
    if (text.isEmpty() || Secrets.isOnlyAReference(text) || !(type.secret() || isSecret(pick))) {
      return add(proven(pick, wording -> wording.type(literals().redacted(text))));
    }
    String reference =
        passwords.referenceTo(text, pick.spot().text(), file.secretsIn(take.steps()));
    boolean gotOut =
        literals().secrets().namesAnUnusedOne(reference)
            && (mirror.hasShown(text)
                || take.steps().stream().anyMatch(step -> Words.contains(step.text(), text)));
    literals().secrets().expect(reference);
    Step step = proven(now(pick), wording -> wording.type(reference));
    if (!gotOut) {
      return add(step);
    }
    // Earlier steps and pictures have it. Run again, they know it from the start, and leave it out.
    leaveField();
    return take.become(
            Stream.concat(
                    take.steps().stream().map(each -> each.redacted(literals())), Stream.of(step))
                .toList())
        .map(Page.Reply::problem)
        .orElse(
            Page.Reply.saying(
                "That password had shown before, so the steps were run again to keep it out of the recording."));
  }

  Page.Reply press(Command.Press press) {
    String key = oneLine(press.key(), 20);
    Step anywhere = Step.action("I press " + key);
    if (!(Parser.parse(anywhere.sentence()) instanceof Action.PressKey)) {
      throw new Refusal("That is no key that a step can press.");
    }
    return add(
        field
            .map(this::now)
            .filter(pick -> !pick.spot().element().is(Trait.FOCUSED))
            .map(pick -> proven(pick, wording -> wording.press(key)))
            .orElse(anywhere));
  }

  Page.Reply say(Command.Say say) {
    leaveField();
    String written = oneLine(say.sentence(), Parser.LONGEST_SENTENCE).strip();
    Matcher keyword = KEYWORD.matcher(written);
    String word = keyword.find() ? keyword.group(1).toLowerCase(Locale.ROOT) : "";
    String text = keyword.replaceFirst("");
    if (text.isBlank()) {
      throw new Refusal("Write a sentence, such as: I should see \"Saved\".");
    }
    boolean teams = new TeamSteps().defines(text, folder);
    Step step =
        new Step(
            text,
            word.equals("then")
                || (!word.matches("given|when")
                    && Parser.parse(Sentence.of(text)) instanceof Instruction.Question));
    Instruction instruction = Parser.parse(step.sentence());
    if (!teams) {
      refuseUnfit(instruction);
    }
    if (instruction instanceof Action.Accept && dismissedAnAlert()) {
      // The browser's alert blocks the page, so only a run that knows the next step can accept it.
      return take.become(Stream.concat(take.steps().stream(), Stream.of(step)).toList())
          .map(Page.Reply::problem)
          .orElse(
              Page.Reply.saying("The steps were run again, and this time the alert was accepted."));
    }
    return add(step);
  }

  private void refuseUnfit(Instruction instruction) {
    if (instruction instanceof Instruction.Unreadable unreadable) {
      throw new Refusal(unreadable.problem().toString());
    }
    if (instruction instanceof Instruction.Goal) {
      throw new Refusal(
          "That is no step that Cukesight knows. Do it on the mirror, or see: cukesight steps.");
    }
    if (instruction instanceof Instruction.StartRecording
        || instruction instanceof Instruction.StopRecording
        || instruction instanceof Instruction.Replay
        || instruction instanceof Instruction.UseDevice) {
      throw new Refusal("A recording is one journey on one device. Save ends it.");
    }
    Instruction deed =
        instruction instanceof Instruction.ActThenCheck both ? both.action() : instruction;
    if (deed instanceof Action action
        && Stream.concat(
                PasswordWording.typedBy(action).stream(),
                action.parts().stream().flatMap(this::typedIntoAPasswordField))
            .anyMatch(typed -> !typed.isEmpty() && !Secrets.isOnlyAReference(typed))) {
      throw new Refusal(
          "That would write a password into the feature. Tap its field on the mirror, or write ${secret:NAME}.");
    }
  }

  private Stream<String> typedIntoAPasswordField(Action action) {
    String text =
        action instanceof Action.Type type
            ? type.text()
            : action instanceof Action.Fill fill ? fill.value() : "";
    return !text.isEmpty()
            && new Locator(((Action.Aimed) action).target(), take.observer().look())
                .toTypeInto().elements().stream().anyMatch(literals().secrets()::isAPasswordField)
        ? Stream.of(text)
        : Stream.empty();
  }

  private Page.Reply add(Step step) {
    leaveField();
    return take.add(step)
        .map(Page.Reply::problem)
        .orElseGet(
            () ->
                Page.Reply.saying(String.join("\n", take.notes()))
                    .offering(
                        !step.isCheck() && dismissedAnAlert()
                            ? offer(
                                    "Accept it instead",
                                    Optional.of(Step.action("I accept the alert")))
                                .toList()
                            : List.of()));
  }

  private boolean dismissedAnAlert() {
    return take.observer().device().notices().stream()
        .anyMatch(notice -> notice instanceof Notice.Alert alert && !alert.accepted());
  }

  private boolean isSecret(Mirror.Pick pick) {
    Element element = pick.spot().element();
    return element.is(Trait.MASKED)
        || literals().secrets().isAPasswordField(element)
        || !PasswordWording.typedBy(new Action.Type("x", Target.of(pick.spot().text(), Noun.FIELD)))
            .isEmpty();
  }

  private Step proven(Mirror.Pick pick, Function<Wording, Optional<Step>> sentence) {
    return sentence
        .apply(pick.wording(literals()))
        .orElseThrow(
            () ->
                new Refusal(
                    "No sentence leads back to exactly that, so nothing was done. Give it a label in the app, or try the text beside it."));
  }

  private Mirror.Pick now(Mirror.Pick seen) {
    return seen.on(take.observer().look(), literals());
  }

  private Literals literals() {
    return new Literals(take.observer().secrets());
  }

  private static Stream<Page.Offer> offer(String label, Optional<Step> step) {
    return step.stream().map(found -> new Page.Offer(label, new Command.Say(found.text())));
  }

  private static String oneLine(String text, int longest) {
    if (text.length() > longest || text.chars().anyMatch(Character::isISOControl)) {
      throw new Refusal("That must be one line of at most %d characters.".formatted(longest));
    }
    return text;
  }
}
