package dev.cukesight.replay;

import dev.cukesight.screen.Tone;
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
final class Comparison {
  private static final int LONGEST_ERROR = 120;

  private final Control control;
  private final Change recorded;
  private final Change target;
  private final History history;
  private final boolean rough;
  private final boolean sameScreen;
  private final Divergence texts;

  Comparison(Control control, Change recorded, Change target, History history, Outlook now) {
    this.control = control;
    this.recorded = recorded;
    this.target = target;
    this.history = history;
    this.rough = now.isDrawn();
    this.sameScreen =
        now.resembles(recorded.after())
            || (recorded.after().dialog().isEmpty() && now.standsOn(recorded.after()))
            || (recorded.isInPlace()
                && target.isInPlace()
                && recorded.after().dialog().isEmpty() == target.after().dialog().isEmpty());
    this.texts = new Divergence(recorded, target, history, rough);
  }

  /** Whether the two screens are comparable, so that no later screen can undo a finding. */
  boolean isFinal() {
    return sameScreen || !newErrors().isEmpty();
  }

  /**
   * @param last its screen is a result, and not only on the way
   */
  Finding finding(boolean last) {
    if (asks(recorded.after()) && !asks(target.after()) && sameScreenOrAlert()) {
      return Finding.contradicted(
          "the recording asked for confirmation here, and this platform does not");
    }
    Optional<String> contradiction =
        sameScreen
            ? new Contradictions(recorded, target, history, rough).first()
            : Optional.empty();
    return contradiction
        .map(Finding::contradicted)
        .or(this::doubt)
        .or(() -> lackOfProof(last))
        .or(this::anotherDate)
        .or(() -> rewording(last))
        .orElse(Finding.CONFIRMED);
  }

  private boolean sameScreenOrAlert() {
    return recorded.after().dialog().isEmpty() || target.after().dialog().isEmpty();
  }

  private static boolean asks(Snapshot snapshot) {
    return Stakes.asksToConfirm(snapshot)
        || snapshot.toasts().stream()
            .anyMatch(text -> text.contains("?") && Stakes.asksToConfirm(text));
  }

  private List<String> newErrors() {
    if (asks(target.after()) || recorded.appeared().stream().anyMatch(Tone::readsAsError)) {
      return List.of();
    }
    return texts.unexplainedHere().stream()
        .filter(
            text ->
                text.length() <= LONGEST_ERROR
                    && Tone.readsAsError(text)
                    && target.after().values().stream()
                        .noneMatch(held -> held.label().equals(text)))
        .toList();
  }

  /** Of the texts that both platforms have shown, those that this step left on only one. */
  private Optional<Finding> doubt() {
    if (!newErrors().isEmpty()) {
      return texts.found(
          Finding.Kind.DOUBTFUL,
          "it brought up " + Texts.quote(newErrors()) + ", which the recording did not have");
    }
    Snapshot theirs = recorded.after();
    Texts hereBefore = Texts.of(target.before().all());
    Texts thereBefore = Texts.of(recorded.before().all());
    boolean anItem = recorded.before().content().contains(control.label()) && !recorded.isInPlace();
    List<String> subject =
        Texts.of(theirs.front())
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
          Finding.Kind.DOUBTFUL,
          recorded.isInPlace()
              ? "here it took away " + Texts.quote(lost) + ", which stayed in the recording"
              : "the recording showed " + Texts.quote(lost) + " next, and this screen does not",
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
          Finding.Kind.DOUBTFUL,
          thereBefore.has(kept.get(0))
              ? "in the recording it took away " + Texts.quote(kept) + ", which is still here"
              : "this screen shows " + Texts.quote(kept) + ", and the recording's did not",
          List.of(),
          kept);
    }
    return toastAboutAnother();
  }

  private Optional<Finding> toastAboutAnother() {
    List<String> content = recorded.before().content();
    List<String> title = content.stream().limit(1).toList();
    List<String> others =
        Stream.concat(content.stream(), target.before().content().stream())
            .filter(
                text -> text.length() > 3 && history.wasRecorded(text) && history.wasOnTarget(text))
            .filter(
                text ->
                    Texts.mention(target.after().toasts(), text)
                        && !Texts.mention(recorded.after().toasts(), text)
                        && !recorded.after().toasts().isEmpty()
                        && !text.equals(control.label())
                        && !control.context().contains(text)
                        && !title.contains(text))
            .toList();
    return others.isEmpty()
        ? Optional.empty()
        : texts.found(
            Finding.Kind.DOUBTFUL,
            "the recording said %s, and this platform says %s"
                .formatted(
                    Texts.quote(recorded.after().toasts()), Texts.quote(target.after().toasts())));
  }

  private Optional<Finding> lackOfProof(boolean last) {
    Snapshot theirs = recorded.after();
    if ((asks(theirs) && asks(target.after()))
        || (Stakes.hasAnIncidentalDialog(theirs) && Stakes.hasAnIncidentalDialog(target.after()))) {
      return Optional.empty();
    }
    List<String> content = recorded.appearedContent(target.after().whole());
    boolean otherSign =
        !Texts.of(target.vanished()).shares(recorded.vanished()).isEmpty()
            || (recorded.changedAValue() && target.changedAValue());
    List<String> brought =
        content.stream().anyMatch(Words::hasLetters)
            ? content.stream().filter(Words::hasLetters).toList()
            : !content.isEmpty() || (otherSign && sameScreen)
                ? content
                : Texts.of(theirs.outOfView()).lacks(recorded.appeared()).stream()
                    .filter(text -> !rough || Words.hasLetters(text))
                    .toList();
    // What the target showed already is no sign that the step worked there.
    List<String> fresh = Texts.of(target.before().all()).lacks(brought);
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
          Finding.Kind.UNPROVEN,
          "the recording showed " + Texts.quote(missing) + " next, and this screen does not");
    }
    boolean bothBare =
        theirs.content().isEmpty()
            && target.after().content().isEmpty()
            && texts.here().shares(theirs.front()).stream()
                .anyMatch(title -> !Gist.of(title).isEverywhere());
    if (awaited.isEmpty()
        && !theirs.front().isEmpty()
        && !sameScreen
        && !bothBare
        && !recorded.changedNoWords()) {
      return texts.found(
          Finding.Kind.UNPROVEN,
          "the recording came to the screen with "
              + Texts.quote(texts.notHere(theirs.front()))
              + ", and this is another",
          texts.notHere(theirs.content()),
          texts.unexplainedHere());
    }
    if (recorded.changedNoWords() && !target.isInPlace() && !target.before().page().isEmpty()) {
      return texts.found(
          Finding.Kind.UNPROVEN,
          "here it left the screen, which stayed in the recording",
          texts.notHere(theirs.content()),
          texts.unexplainedHere());
    }
    return Optional.empty();
  }

  /** A date may be counted from the day of the run, which only a model can tell. */
  private Optional<Finding> anotherDate() {
    List<String> theirs = recorded.after().all();
    List<LocalDateTime> clocks = history.clocks();
    Map<String, List<String>> alike = theirs.stream().collect(Collectors.groupingBy(Texts::key));
    Set<String> old = new HashSet<>(target.before().all());
    return target.after().all().stream()
        .filter(text -> !old.contains(text))
        .flatMap(
            text ->
                Stream.ofNullable(alike.get(Texts.key(text)))
                    .filter(
                        same ->
                            clocks.stream()
                                .noneMatch(
                                    now -> Passing.explains(String.join(" ", same), text, now)))
                    .map(
                        same ->
                            new Finding(
                                Finding.Kind.REWORDED,
                                "the recording showed %s, and this screen shows %s"
                                    .formatted(Texts.quote(same), Words.quote(text)),
                                same,
                                List.of(text))))
        .findFirst();
  }

  /** On the way, a page may have a paragraph of its own. A result may not. */
  private Optional<Finding> rewording(boolean last) {
    List<String> missing =
        Stream.concat(texts.missingHere().stream(), texts.qualifiedHere().stream()).toList();
    boolean replaced = !texts.unexplainedHere().isEmpty();
    boolean matters =
        last
            ? replaced
                || (history.changedData()
                    && !Texts.of(recorded.after().toasts()).lacks(missing).isEmpty())
            : replaced
                && (history.changedData()
                    || !recorded.after().toasts().isEmpty()
                    || Stakes.isANotice(recorded.after()));
    return missing.isEmpty()
            || !matters
            || (!last
                && !sameScreen
                && !recorded.after().toasts().isEmpty()
                && texts.notHere(recorded.after().toasts()).isEmpty())
            || rough
            || asks(recorded.after())
            || Stakes.hasAnIncidentalDialog(recorded.after())
        ? Optional.empty()
        : texts.found(
            Finding.Kind.REWORDED,
            "the recording showed %s, and this screen shows %s in its place"
                .formatted(Texts.quote(missing), Texts.quote(texts.unexplainedHere())),
            missing,
            List.of());
  }
}
