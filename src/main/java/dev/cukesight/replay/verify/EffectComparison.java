package dev.cukesight.replay.verify;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.VolatileText;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says what it means that a step did other things to the target's screen than to the recorded one.
 */
final class EffectComparison {
  private static final int LONGEST_ERROR = 120;

  private final RecordedControl control;
  private final ScreenChange recorded;
  private final ScreenChange target;
  private final ReplayHistory history;
  private final boolean rough;
  private final boolean sameScreen;
  private final ScreenTextDiff texts;

  EffectComparison(
      RecordedControl control,
      ScreenChange recorded,
      ScreenChange target,
      ReplayHistory history,
      ReplayScreen now) {
    this.control = control;
    this.recorded = recorded;
    this.target = target;
    this.history = history;
    this.rough = now.isDrawn();
    this.sameScreen =
        now.resembles(recorded.after())
            || (recorded.after().dialog().isEmpty() && now.hasPageOf(recorded.after()))
            || (recorded.isInPlace()
                && target.isInPlace()
                && recorded.after().dialog().isEmpty() == target.after().dialog().isEmpty());
    this.texts = new ScreenTextDiff(recorded, target, history, rough);
  }

  /** Whether the two screens are comparable, so that no later screen can undo a finding. */
  boolean isFinal() {
    return sameScreen || !newErrors().isEmpty();
  }

  /**
   * @param last its screen is a result, and not only on the way
   */
  EffectVerdict finding(boolean last) {
    if (asks(recorded.after()) && !asks(target.after()) && sameScreenOrAlert()) {
      return EffectVerdict.contradicted(
          "the recording asked for confirmation here, and this platform does not");
    }
    Optional<String> contradiction =
        sameScreen
            ? new ContradictionFinder(recorded, target, history, rough).first()
            : Optional.empty();
    return contradiction
        .map(EffectVerdict::contradicted)
        .or(this::doubt)
        .or(() -> lackOfProof(last))
        .or(this::anotherDate)
        .or(() -> rewording(last))
        .orElse(EffectVerdict.CONFIRMED);
  }

  private boolean sameScreenOrAlert() {
    return recorded.after().dialog().isEmpty() || target.after().dialog().isEmpty();
  }

  private static boolean asks(TextSnapshot snapshot) {
    return StepRiskClassifier.asksToConfirm(snapshot)
        || snapshot.toasts().stream()
            .anyMatch(text -> text.contains("?") && StepRiskClassifier.asksToConfirm(text));
  }

  private List<String> newErrors() {
    if (asks(target.after()) || recorded.appeared().stream().anyMatch(MessageTone::readsAsError)) {
      return List.of();
    }
    return texts.unexplainedHere().stream()
        .filter(
            text ->
                text.length() <= LONGEST_ERROR
                    && MessageTone.readsAsError(text)
                    && target.after().values().stream()
                        .noneMatch(input -> input.label().equals(text)))
        .toList();
  }

  /** Of the texts that both platforms have shown, those that this step left on only one. */
  private Optional<EffectVerdict> doubt() {
    if (!newErrors().isEmpty()) {
      return texts.found(
          EffectVerdict.Kind.DOUBTFUL,
          "it brought up "
              + FuzzyTextSet.quote(newErrors())
              + ", which the recording did not have");
    }
    TextSnapshot theirs = recorded.after();
    FuzzyTextSet hereBefore = FuzzyTextSet.of(target.before().all());
    FuzzyTextSet thereBefore = FuzzyTextSet.of(recorded.before().all());
    boolean anItem = recorded.before().content().contains(control.label()) && !recorded.isInPlace();
    List<String> subject =
        FuzzyTextSet.of(theirs.front())
            .shares(
                anItem
                    ? List.of(control.label())
                    : control.twins() > 1
                        ? control.context().stream().limit(1).toList()
                        : List.of());
    List<String> known =
        !sameScreen || !target.after().whole()
            ? List.of()
            : theirs.content().stream()
                .filter(
                    text ->
                        Words.hasLetters(text)
                            && !texts.isAFieldsLabel(text)
                            && (hereBefore.has(text) || !thereBefore.has(text)))
                .toList();
    List<String> lost =
        texts
            .here()
            .lacks(
                Stream.concat(
                        target.after().dialog().isEmpty() || sameScreen
                            ? subject.stream()
                            : Stream.empty(),
                        known.stream())
                    .filter(history::wasOnTarget)
                    .toList());
    if (!lost.isEmpty()) {
      return texts.found(
          EffectVerdict.Kind.DOUBTFUL,
          recorded.isInPlace()
              ? "here it took away " + FuzzyTextSet.quote(lost) + ", which stayed in the recording"
              : "the recording showed "
                  + FuzzyTextSet.quote(lost)
                  + " next, and this screen does not",
          lost,
          List.of());
    }
    boolean inPlace = recorded.isInPlace();
    List<String> kept =
        !sameScreen
            ? List.of()
            : texts.there().lacks(texts.body()).stream()
                .filter(
                    text ->
                        Words.hasLetters(text)
                            && history.wasRecorded(text)
                            && !texts.isAFieldsLabel(text))
                .filter(
                    text ->
                        thereBefore.has(text)
                            ? theirs.whole() || inPlace
                            : theirs.whole() && !hereBefore.has(text))
                .toList();
    if (!kept.isEmpty()) {
      return texts.found(
          EffectVerdict.Kind.DOUBTFUL,
          thereBefore.has(kept.get(0))
              ? "in the recording it took away "
                  + FuzzyTextSet.quote(kept)
                  + ", which is still here"
              : "this screen shows " + FuzzyTextSet.quote(kept) + ", and the recording's did not",
          List.of(),
          kept);
    }
    return toastAboutAnother();
  }

  private Optional<EffectVerdict> toastAboutAnother() {
    List<String> content = recorded.before().content();
    List<String> title = content.stream().limit(1).toList();
    List<String> others =
        Stream.concat(content.stream(), target.before().content().stream())
            .filter(
                text -> text.length() > 3 && history.wasRecorded(text) && history.wasOnTarget(text))
            .filter(
                text ->
                    FuzzyTextSet.mention(target.after().toasts(), text)
                        && !FuzzyTextSet.mention(recorded.after().toasts(), text)
                        && !recorded.after().toasts().isEmpty()
                        && !text.equals(control.label())
                        && !control.context().contains(text)
                        && !title.contains(text))
            .toList();
    return others.isEmpty()
        ? Optional.empty()
        : texts.found(
            EffectVerdict.Kind.DOUBTFUL,
            "the recording said %s, and this platform says %s"
                .formatted(
                    FuzzyTextSet.quote(recorded.after().toasts()),
                    FuzzyTextSet.quote(target.after().toasts())));
  }

  private Optional<EffectVerdict> lackOfProof(boolean last) {
    TextSnapshot theirs = recorded.after();
    if ((asks(theirs) && asks(target.after()))
        || (StepRiskClassifier.hasAnIncidentalDialog(theirs)
            && StepRiskClassifier.hasAnIncidentalDialog(target.after()))) {
      return Optional.empty();
    }
    List<String> content = recorded.appearedContent(target.after().whole());
    boolean otherSign =
        !FuzzyTextSet.of(target.vanished()).shares(recorded.vanished()).isEmpty()
            || (recorded.changedAValue() && target.changedAValue());
    List<String> brought =
        content.stream().anyMatch(Words::hasLetters)
            ? content.stream().filter(Words::hasLetters).toList()
            : !content.isEmpty() || (otherSign && sameScreen)
                ? content
                : FuzzyTextSet.of(theirs.outOfView()).lacks(recorded.appeared()).stream()
                    .filter(text -> !rough || Words.hasLetters(text))
                    .toList();
    // What the target showed already is no sign that the step worked there.
    List<String> fresh = FuzzyTextSet.of(target.before().all()).lacks(brought);
    List<String> awaited = !fresh.isEmpty() || otherSign ? fresh : theirs.toasts();
    List<String> missing =
        texts.notHere(awaited).stream()
            .filter(text -> !(sameScreen && texts.isAFieldsLabel(text)))
            .toList();
    boolean toastsAgree =
        !theirs.toasts().isEmpty()
            && texts.notHere(theirs.toasts()).isEmpty()
            && (content.isEmpty() || !(last || sameScreen));
    if (2 * missing.size() > awaited.size() && !toastsAgree) {
      return texts.found(
          EffectVerdict.Kind.UNPROVEN,
          "the recording showed "
              + FuzzyTextSet.quote(missing)
              + " next, and this screen does not");
    }
    boolean bothBare =
        theirs.content().isEmpty()
            && target.after().content().isEmpty()
            && texts.here().shares(theirs.front()).stream()
                .anyMatch(title -> !CanonicalLabel.of(title).isGeneric());
    if (awaited.isEmpty()
        && !theirs.front().isEmpty()
        && !sameScreen
        && !bothBare
        && !recorded.changedNoWords()) {
      return texts.found(
          EffectVerdict.Kind.UNPROVEN,
          "the recording came to the screen with "
              + FuzzyTextSet.quote(texts.notHere(theirs.front()))
              + ", and this is another",
          texts.notHere(theirs.content()),
          texts.unexplainedHere());
    }
    if (recorded.changedNoWords() && !target.isInPlace() && !target.before().page().isEmpty()) {
      return texts.found(
          EffectVerdict.Kind.UNPROVEN,
          "here it left the screen, which stayed in the recording",
          texts.notHere(theirs.content()),
          texts.unexplainedHere());
    }
    return Optional.empty();
  }

  /** A date may be counted from the day of the run, which only a model can tell. */
  private Optional<EffectVerdict> anotherDate() {
    List<String> theirs = recorded.after().all();
    List<LocalDateTime> clocks = history.clocks();
    Map<String, List<String>> alike =
        theirs.stream().collect(Collectors.groupingBy(FuzzyTextSet::key));
    Set<String> old = new HashSet<>(target.before().all());
    return target.after().all().stream()
        .filter(text -> !old.contains(text))
        .flatMap(
            text ->
                Stream.ofNullable(alike.get(FuzzyTextSet.key(text)))
                    .filter(
                        same ->
                            clocks.stream()
                                .noneMatch(
                                    now ->
                                        VolatileText.explains(String.join(" ", same), text, now)))
                    .map(
                        same ->
                            new EffectVerdict(
                                EffectVerdict.Kind.REWORDED,
                                "the recording showed %s, and this screen shows %s"
                                    .formatted(FuzzyTextSet.quote(same), Words.quote(text)),
                                same,
                                List.of(text))))
        .findFirst();
  }

  /** On the way, a page may have a paragraph of its own. A result may not. */
  private Optional<EffectVerdict> rewording(boolean last) {
    List<String> missing =
        Stream.concat(texts.missingHere().stream(), texts.qualifiedHere().stream()).toList();
    boolean replaced = !texts.unexplainedHere().isEmpty();
    boolean matters =
        last
            ? replaced
                || (history.changedData()
                    && !FuzzyTextSet.of(recorded.after().toasts()).lacks(missing).isEmpty())
            : replaced
                && (history.changedData()
                    || !recorded.after().toasts().isEmpty()
                    || StepRiskClassifier.isANotice(recorded.after()));
    return missing.isEmpty()
            || !matters
            || (!last
                && !sameScreen
                && !recorded.after().toasts().isEmpty()
                && texts.notHere(recorded.after().toasts()).isEmpty())
            || rough
            || asks(recorded.after())
            || StepRiskClassifier.hasAnIncidentalDialog(recorded.after())
        ? Optional.empty()
        : texts.found(
            EffectVerdict.Kind.REWORDED,
            "the recording showed %s, and this screen shows %s in its place"
                .formatted(
                    FuzzyTextSet.quote(missing), FuzzyTextSet.quote(texts.unexplainedHere())),
            missing,
            List.of());
  }
}
