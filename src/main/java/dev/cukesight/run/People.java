package dev.cukesight.run;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.StepSubject;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Tells whose step each step is. A scenario that names nobody has one person. */
final class People {
  private final ScenarioState scenario;
  private final Map<Sentence, StepSubject> subjects = new HashMap<>();
  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Person> all = new ArrayList<>(List.of(new Person(1)));

  /** Who "I" is. Once a name has taken that place, "I" is whoever acted last. */
  private Optional<Person> speaker = Optional.of(all.get(0));

  /** A session inside another is a part of the same sign-in. */
  private boolean isSigningIn;

  People(ScenarioState scenario) {
    this.scenario = scenario;
    expect(scenario.steps);
  }

  /** Learns the names of steps that are yet to run, and where the person may change among them. */
  void expect(List<ExpandedStep> steps) {
    steps.stream().flatMap(ExpandedStep::withInner).forEach(this::learnName);
    markChanges(steps);
  }

  /** Returns what makes "I" and the current person those of this moment again. */
  Runnable bookmark() {
    Optional<Person> earlier = speaker;
    Person current = scenario.sessions.person();
    return () -> {
      speaker = earlier;
      scenario.sessions.changeTo(current);
    };
  }

  Person first() {
    return all.get(0);
  }

  /** The steps inside a team's own step are those of its subject, unless they name another. */
  void takeTurn(ExpandedStep step, boolean isInner) {
    learnName(step);
    StepSubject subject = subjectOf(step);
    boolean isNamed = names.contains(subject.word());
    Person person = scenario.sessions.person();
    if (isNamed) {
      person = namedIn(step);
    } else if (subject.isTheSpeaker() && !isInner) {
      person = speaker.orElse(person);
    }
    String text = scenario.variables.fill(step.sentence()).text();
    if (step.isASession() && !isSigningIn) {
      person = forSession(person, sessionOf(step), isNamed);
      speaker = isNamed ? speaker : Optional.of(person);
    }
    scenario.sessions.changeTo(person);
    person.noteStep(text, step.isASession() || typesAPassword(step));
  }

  void whileSigningIn(Runnable session) {
    boolean before = isSigningIn;
    isSigningIn = true;
    try {
      session.run();
    } finally {
      isSigningIn = before;
    }
  }

  /** A step of Java glue changes the person only to one who has had a step before. */
  void takeTurnForJava(ExpandedStep step) {
    StepSubject subject = subjectOf(step);
    (subject.isTheSpeaker()
            ? speaker
            : find(
                person ->
                    !subject.word().isEmpty() && person.name.equalsIgnoreCase(subject.word())))
        .ifPresent(scenario.sessions::changeTo);
  }

  /** For "I switch to Bob's browser". */
  void switchTo(String name) {
    Person person = named(name);
    speaker = Optional.of(person);
    scenario.sessions.changeTo(person);
  }

  private Person namedIn(ExpandedStep step) {
    StepSubject subject = subjectOf(step);
    Person current = scenario.sessions.person();
    boolean isAnAssertion = step.inner().isEmpty() && parse(step) instanceof Instruction.Assertion;
    boolean isTheirs =
        switch (subject.verb()) {
          case OF_A_PERSON, OF_A_PERSON_OR_THING -> true;
          case POSSESSIVE -> false;
          case OTHER -> !isAnAssertion;
        };
    if (isTheirs) {
      return named(subject.word());
    }
    // In "Bob is in the list", Bob is a text on somebody's screen.
    boolean isTheOnlyOne = all.size() == 1 && current.mayBeCalled(subject.word());
    if (!isTheOnlyOne && !current.name.equalsIgnoreCase(subject.word())) {
      throw new StepUndecided(
          "Could not tell whose browser this step is about.",
          "it may be %s's, or %s may be a text in %s"
              .formatted(subject.word(), Words.quote(subject.word()), current.browser()),
          "say who sees it, as in: %s sees \"…\".".formatted(subject.word()));
    }
    return current;
  }

  private Person named(String name) {
    names.add(name);
    Optional<Person> known = find(person -> person.name.equalsIgnoreCase(name));
    if (known.isPresent()) {
      return known.get();
    }
    Person person = find(each -> each.mayBeCalled(name)).orElseGet(this::add);
    person.name = name;
    speaker = speaker.filter(other -> !other.equals(person));
    return person;
  }

  /** A second session never runs in the cookies of the first. */
  private Person forSession(Person person, String session, boolean isNamed) {
    Person other = person;
    if (person.isSignedIn() && !person.session.equals(session)) {
      other = find(each -> each.session.equals(session)).orElseGet(this::add);
      if (isNamed) {
        other.name = person.name;
        person.name = "";
      }
    }
    other.session = session;
    return other;
  }

  private String sessionOf(ExpandedStep step) {
    return step.leaves()
        .map(leaf -> scenario.variables.fill(leaf.sentence()).whole())
        .toList()
        .toString();
  }

  private Optional<Person> find(Predicate<Person> test) {
    return all.stream().filter(test).findFirst();
  }

  private Person add() {
    all.add(new Person(all.size() + 1));
    return all.get(all.size() - 1);
  }

  /** A role, such as "the admin", is a person only if it has a session. */
  private void learnName(ExpandedStep step) {
    if (!step.isOurs()) {
      return;
    }
    StepSubject subject = subjectOf(step);
    boolean isAPerson = subject.verb() == StepSubject.Verb.OF_A_PERSON;
    if (isAPerson ? subject.isAName() || step.isASession() : step.isForAName()) {
      names.add(subject.word());
    }
  }

  private void markChanges(List<ExpandedStep> steps) {
    String latest = "";
    boolean hasHadASession = false;
    for (ExpandedStep step : steps.stream().flatMap(ExpandedStep::withInner).toList()) {
      StepSubject subject = subjectOf(step);
      boolean isNamed = names.contains(subject.word());
      if (isNamed || (subject.isTheSpeaker() && steps.contains(step))) {
        String now = isNamed ? subject.word() : "I";
        mark(step, !latest.isEmpty() && !latest.equalsIgnoreCase(now));
        latest = now;
      }
      mark(step, step.isASession() && hasHadASession);
      hasHadASession |= step.isASession();
    }
  }

  private static void mark(ExpandedStep step, boolean mayChange) {
    step.leaves().findFirst().orElseThrow().mayChangePerson |= mayChange;
  }

  private boolean typesAPassword(ExpandedStep step) {
    return step.leaves()
        .filter(
            leaf ->
                parse(leaf)
                    .asAction()
                    .filter(action -> !(action instanceof Action.Open))
                    .isPresent())
        .anyMatch(
            leaf ->
                leaf.sentence().whole().contains("${secret:")
                    || !StepPasswordFinder.in(leaf.sentence(), parse(leaf), false).isEmpty());
  }

  private Instruction parse(ExpandedStep step) {
    return step.parse(scenario.variables, scenario.previousTarget);
  }

  private StepSubject subjectOf(ExpandedStep step) {
    return subjects.computeIfAbsent(step.sentence(), StepSubject::of);
  }
}
