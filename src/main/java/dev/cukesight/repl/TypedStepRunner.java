package dev.cukesight.repl;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.ShutdownGuard;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.draft.StepList;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.report.ConsoleSummary;
import dev.cukesight.run.InteractiveSteps;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import org.apache.commons.lang3.StringUtils;

/** Runs typed steps on the live page, says how each went, and keeps those that pass. */
final class TypedStepRunner {
  private static final String TOUCHED = "the page was used by hand, or loaded anew by itself";

  final StepList kept = new StepList();

  /** Each step that ran, after its outcome, with no secret. */
  final List<String> log = new ArrayList<>();

  Runnable afterEachStep = () -> {};

  private final Supplier<InteractiveSteps> live;
  private final PasswordVariables passwords;
  private final Lines lines;
  private final List<Attachment.Note> notes = new ArrayList<>();
  private Optional<String> inputMark = Optional.empty();
  private Optional<Screenshot> numbered = Optional.empty();
  private boolean wasTouched;
  private boolean lastPassed;

  TypedStepRunner(Supplier<InteractiveSteps> live, PasswordVariables passwords, Lines lines) {
    this.live = live;
    this.passwords = passwords;
    this.lines = lines;
  }

  /** Takes the attachments of the step that is running. */
  void attach(Attachment attachment) {
    if (attachment instanceof Attachment.Note note) {
      notes.add(note);
    } else if (attachment instanceof Attachment.Image image
        && image.title().equals(Attachment.CANDIDATES)) {
      numbered = Optional.of(image.screenshot());
    }
  }

  /** With variables in place of the passwords that are known, or that its words call so. */
  DraftStep withVariables(DraftStep step) {
    live.get().learnSecretsOf(step.sentence());
    return passwords.replaceIn(step, live.get().secrets());
  }

  /**
   * Runs the steps up to the first that does not pass, and returns how many passed.
   *
   * @param openEnded whether more steps may follow them
   * @param echo whether each is shown before it runs
   */
  int run(List<DraftStep> typed, StepFilter filter, boolean openEnded, boolean echo) {
    typed.forEach(this::askForMissingSecrets);
    learnPasswordFieldsOf(typed.get(0));
    List<DraftStep> steps = typed.stream().map(this::withVariables).toList();
    List<InteractiveSteps.PlannedStep> planned =
        live.get().plan(steps.stream().map(filter::asARunReadsIt).toList(), openEnded);
    int passed = 0;
    while (passed < steps.size() && run(steps.get(passed), planned.get(passed), echo)) {
      passed++;
    }
    if (passed + 1 < steps.size()) {
      say("  The steps after it were not run.");
    }
    return passed;
  }

  private boolean run(DraftStep step, InteractiveSteps.PlannedStep planned, boolean echo) {
    learnPasswordFieldsOf(step);
    if (echo) {
      say(planned.redact(withVariables(step).written()));
    }
    say("  " + planned.meaning());
    Optional<Screen> before = look();
    live.get().observer().ifPresent(observer -> observer.targets().forget());
    notes.clear();
    numbered = Optional.empty();
    Optional<Ending> problem = problemOf(planned::perform);
    ShutdownGuard.blockIfShuttingDown();
    Optional<Screen> after = look();
    inputMark = after.map(Screen::inputMark);
    Outcome outcome = problem.map(Ending::outcome).orElse(Outcome.PASSED);
    log.add(wordFor(outcome) + ": " + planned.redact(withVariables(step).written()));
    String found = problem.map(Ending::message).orElseGet(() -> whatItFound(before, after));
    sayResult(outcome, found, planned);
    numbered.ifPresent(any -> say("  /shot saves the screenshot with the numbers."));
    lastPassed = problem.isEmpty();
    kept.rewrite(this::withoutSecrets);
    if (lastPassed) {
      kept.add(withoutSecrets(step));
    } else if (!planned.onlyLooks() && !before.map(Screen::inputMark).equals(inputMark)) {
      notePageChanged("a step that did not pass had acted on the page");
      say("  It had acted on the page before it stopped, and that is not undone.");
    }
    afterEachStep.run();
    return problem.isEmpty();
  }

  /** The screenshot on which the last step has numbered the things that fitted it equally. */
  Optional<Screenshot> numberedScreenshot() {
    return numbered;
  }

  boolean lastPassed() {
    return lastPassed;
  }

  /** A later step may show that an earlier one holds a password. */
  DraftStep withoutSecrets(DraftStep step) {
    ScenarioSecrets secrets = live.get().secrets();
    return passwords.replaceIn(step, secrets).redacted(new ScreenTextQuoter(secrets));
  }

  /** Call before a wait for a person, so that what they do counts as an action. */
  void expectInputByHand() {
    problemOf(() -> live.get().observer().ifPresent(ScreenObserver::beforeUserStep));
    inputMark = inputMark.or(() -> look().map(Screen::inputMark));
  }

  /** Whether the page has taken input that no step gave, at any time so far. */
  boolean noteInputByHand() {
    Optional<String> now = look().map(Screen::inputMark);
    if (inputMark.isPresent() && now.isPresent() && !now.equals(inputMark)) {
      wasTouched = true;
      inputMark = now;
      notePageChanged(TOUCHED);
    }
    return wasTouched;
  }

  /** For a scenario that starts afresh. */
  void reset() {
    kept.rewind();
    inputMark = Optional.empty();
  }

  private void notePageChanged(String why) {
    kept.notePageChanged(why);
    live.get().stopSaving();
  }

  private void askForMissingSecrets(DraftStep step) {
    ScenarioSecrets secrets = live.get().secrets();
    live.get().learnSecretsOf(step.sentence());
    for (MatchResult reference :
        ScreenTextQuoter.SECRET.matcher(step.sentence().whole()).results().toList()) {
      if (secrets.hasUnknownReference(reference.group())) {
        lines
            .readHidden(ConsoleSummary.printable(reference.group(1)) + " is not set. Its value: ")
            .filter(value -> !value.isEmpty())
            .ifPresent(
                value -> {
                  passwords.environment().put(reference.group(1), value);
                  secrets.define(reference.group(), value);
                });
      }
    }
  }

  private void learnPasswordFieldsOf(DraftStep step) {
    Optional<ScreenObserver> observer = live.get().observer();
    for (Instruction instruction : live.get().instructionsOf(step.sentence())) {
      if (observer.isPresent() && instruction.asAction().isPresent()) {
        problemOf(
            () ->
                PasswordVariables.typedBy(instruction.asAction().get(), observer.get())
                    .forEach(live.get().secrets()::addPassword));
      }
    }
  }

  private String whatItFound(Optional<Screen> before, Optional<Screen> after) {
    List<String> found = new ArrayList<>();
    Optional<ScreenObserver> observer = live.get().observer();
    String targets =
        observer.stream()
            .flatMap(each -> each.targets().elements().stream())
            .map(element -> describe(element, before))
            .distinct()
            .collect(joining(", "));
    if (!targets.isEmpty()) {
      found.add("Found " + targets + ".");
    }
    if (observer.isPresent()
        && after.filter(screen -> !screen.address().equals("about:blank")).isPresent()
        && !after.map(Screen::address).equals(before.map(Screen::address))) {
      found.add("Now at " + observer.get().device().info().relativise(after.get().address()));
    }
    return String.join(" ", found);
  }

  /** A field's text is its value, and no name for it. */
  private static String describe(Element element, Optional<Screen> screen) {
    String label =
        element.role() == Role.FIELD || !element.name().isEmpty()
            ? element.name()
            : screen
                .flatMap(all -> all.byId(element.id()).map(all::labelOf))
                .orElse(element.text());
    String role = element.role() == Role.CHOOSER ? "dropdown" : element.role().word();
    return label.isBlank()
        ? (role.matches("[aeio].*") ? "an " : "a ") + role
        : "the " + role + " " + Words.quote(ScreenTextQuoter.plain(label));
  }

  /** A step's one verdict is its result, and is not said twice. */
  private void sayResult(Outcome outcome, String found, InteractiveSteps.PlannedStep step) {
    String word = wordFor(outcome);
    String rest = ". " + found;
    List<Attachment.Note> verdicts =
        notes.stream().filter(note -> VerdictNoteTitle.read(note.title()).isPresent()).toList();
    if (verdicts.size() == 1 && verdicts.get(0).title().startsWith(word)) {
      notes.remove(verdicts.get(0));
      if (found.isEmpty()) {
        rest = verdicts.get(0).title().substring(word.length()) + ". " + verdicts.get(0).text();
      }
    }
    lines.write(
        "  "
            + lines.coloured(word, outcome)
            + ConsoleSummary.printable(step.redact(rest)).replace("\n", "\n  ").stripTrailing());
    for (Attachment.Note note : notes) {
      say(step.redact(note.title() + ": " + note.text()).indent(4).stripTrailing());
    }
  }

  private static String wordFor(Outcome outcome) {
    return StringUtils.capitalize(outcome.name().toLowerCase(Locale.ROOT));
  }

  private void say(String text) {
    lines.write(ConsoleSummary.printable(text));
  }

  /** Empty if no device is open, or it cannot be read. */
  private Optional<Screen> look() {
    try {
      return live.get().observer().map(ScreenObserver::look);
    } catch (StepFailed | StepUndecided reportedByTheStep) {
      return Optional.empty();
    }
  }

  private record Ending(Outcome outcome, String message) {}

  private static Optional<Ending> problemOf(Runnable work) {
    try {
      work.run();
      return Optional.empty();
    } catch (StepFailed failed) {
      return Optional.of(new Ending(Outcome.FAILED, failed.problem().toString()));
    } catch (StepUndecided undecided) {
      return Optional.of(new Ending(Outcome.UNDECIDED, undecided.problem().toString()));
    } catch (RuntimeException unforeseen) {
      return Optional.of(new Ending(Outcome.UNDECIDED, unforeseen.toString()));
    }
  }
}
