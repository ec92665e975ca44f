package dev.cukesight.run;

import static java.util.stream.Collectors.joining;

import dev.cukesight.agent.ResolutionStore;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.model.Model;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.Redactor;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the steps of one scenario share. */
final class ScenarioState {
  final ScenarioSpec spec;
  final ScenarioServices services;
  final ScenarioSecrets secrets;
  final Redactor redactor;

  /** Redacts what it is given, as the model does. */
  final AttachmentSink evidence;

  final Optional<Model> model;
  final List<ExpandedStep> steps;
  final ScenarioVariables variables;
  final LookAhead lookAhead;
  final GestureConfirmationTracker laterChecks;
  final ResolutionStore store;
  final ScenarioRecordings recordings;
  final BrowserTracer tracer;
  final People people;
  final DeviceSessions sessions;

  /** The headers that set-up steps have asked to send with their requests. */
  final List<BrowserServices.Header> headers = new ArrayList<>();

  /** What "it" means in the next step. */
  Optional<PreviousTarget> previousTarget = Optional.empty();

  /** Where the redacted attachments go. A prompt takes those of its own steps. */
  AttachmentSink report;

  Runnable onBreakpoint = () -> {};

  /**
   * False once a person may have changed the app. A check that passes after that confirms nothing
   * that a model or a replay did, so none of it may be saved for other runs or scenarios.
   */
  boolean isUnaided = true;

  ScenarioState(ScenarioSpec spec, ScenarioServices services, AttachmentSink report) {
    this.spec = spec;
    this.services = services;
    secrets = new ScenarioSecrets(services.environment());
    redactor = new Redactor(secrets);
    this.report = report;
    evidence = redactor.attachments(attachment -> this.report.attach(attachment));
    model = services.model().map(redactor::prompts);
    steps = services.teamSteps().expand(spec);
    StepSecretScanner.scan(steps, secrets);
    variables = new ScenarioVariables(secrets);
    lookAhead = new LookAhead(steps, variables);
    laterChecks = new GestureConfirmationTracker(lookAhead);
    store = new ResolutionStore(services.settings().cache(), evidence, () -> isUnaided);
    recordings = new ScenarioRecordings(this);
    tracer = new BrowserTracer(secrets);
    services.devices().expect(lookAhead.devices());
    people = new People(this);
    sessions = new DeviceSessions(this);
  }

  /** Redacts a text about a step that has not passed, and so may have typed an unknown password. */
  String redact(String text, ExpandedStep step) {
    KnownSecrets doubtful = new KnownSecrets();
    for (ExpandedStep leaf : step.leaves().toList()) {
      Instruction instruction = leaf.parse(variables, Optional.empty());
      secrets
          .possiblePasswordsIn(variables.fill(leaf.sentence()), instruction)
          .forEach(doubtful::addPassword);
    }
    return doubtful.redact(secrets.redact(text));
  }

  /** Puts names back in place of the values of those variables that the scenario names. */
  String generalise(String text) {
    Stream<Sentence> sentences =
        steps.stream().flatMap(ExpandedStep::leaves).map(ExpandedStep::sentence);
    return variables.generalise(text, sentences.map(Sentence::whole).collect(joining("\n")));
  }
}
