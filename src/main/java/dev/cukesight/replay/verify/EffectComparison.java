package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.FuzzyTextSet.key;
import static dev.cukesight.replay.format.TextLists.common;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.mention;
import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.withLetters;
import static dev.cukesight.replay.format.TextLists.without;
import static dev.cukesight.replay.match.DialogClassifier.asksToConfirm;
import static dev.cukesight.replay.match.DialogClassifier.hasAnIncidentalDialog;
import static dev.cukesight.replay.match.DialogClassifier.isANotice;
import static dev.cukesight.replay.verify.EffectVerdict.Kind.DOUBTFUL;
import static dev.cukesight.replay.verify.EffectVerdict.Kind.REWORDED;
import static dev.cukesight.replay.verify.EffectVerdict.Kind.UNPROVEN;
import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares what an action did to the target's texts with what it did to the recorded texts. */
final class EffectComparison {
  private static final int LONGEST_ERROR = 120;

  private final RecordedControl control;
  private final ScreenChange recorded;
  private final ScreenChange target;
  private final TextSnapshot there;
  private final TextSnapshot here;
  private final ReplayHistory history;
  private final boolean fromPixels;
  private final boolean sameScreen;
  private final ScreenTextDiff diff;

  /**
   * @param looksRecorded whether the target shows the screen that the recorded action led to
   */
  EffectComparison(
      RecordedControl control,
      ScreenChange recorded,
      ScreenChange target,
      ReplayHistory history,
      boolean fromPixels,
      boolean looksRecorded) {
    this.control = control;
    this.recorded = recorded;
    this.target = target;
    this.there = recorded.after();
    this.here = target.after();
    this.history = history;
    this.fromPixels = fromPixels;
    this.sameScreen =
        looksRecorded
            || (recorded.staysOnPage()
                && target.staysOnPage()
                && there.hasDialog() == here.hasDialog());
    this.diff = new ScreenTextDiff(recorded, target, history, fromPixels);
  }

  /** Whether the two screens are comparable, so that no later screen can change the verdict. */
  boolean isFinal() {
    return sameScreen || !newErrors().isEmpty();
  }

  /**
   * Whether the action left a message that reads as an error. A page's own texts may read so too.
   */
  boolean broughtUpAnError() {
    return here.toasts().stream().anyMatch(newErrors()::contains);
  }

  /**
   * @param isResult whether the screen is a result, and not only on the way to one
   */
  EffectVerdict verdict(boolean isResult) {
    // An error says more than the number that it has changed.
    return contradiction()
        .map(reason -> newError().map(EffectVerdict::reason).orElse(reason))
        .map(EffectVerdict::contradicted)
        .or(this::newError)
        .or(this::lostText)
        .or(this::leftOverText)
        .or(this::toastAboutAnotherItem)
        .or(() -> lackOfProof(isResult))
        .or(this::anotherDate)
        .or(() -> rewording(isResult))
        .orElse(EffectVerdict.CONFIRMED);
  }

  private Optional<String> contradiction() {
    if (asks(there) && !asks(here) && !(there.hasDialog() && here.hasDialog())) {
      return Optional.of("the recording asked for confirmation here, and this platform does not");
    }
    return sameScreen
        ? new ContradictionFinder(recorded, target, history, fromPixels).first()
        : Optional.empty();
  }

  /** Whether a dialog or a native alert asks for confirmation. */
  private static boolean asks(TextSnapshot snapshot) {
    return asksToConfirm(snapshot)
        || snapshot.toasts().stream().anyMatch(text -> text.contains("?") && asksToConfirm(text));
  }

  private Optional<EffectVerdict> newError() {
    List<String> errors = newErrors();
    return errors.isEmpty()
        ? Optional.empty()
        : diff.verdict(
            DOUBTFUL, "it brought up " + quote(errors) + ", which the recording did not have");
  }

  private List<String> newErrors() {
    if (asks(here) || recorded.appeared().stream().anyMatch(MessageTone::readsAsError)) {
      return List.of();
    }
    return diff.unexplainedHere().stream()
        .filter(text -> text.length() <= LONGEST_ERROR && MessageTone.readsAsError(text))
        .filter(text -> !here.inputLabels().contains(text))
        .toList();
  }

  /** A text that both platforms have shown, and that the action left only in the recording. */
  private Optional<EffectVerdict> lostText() {
    FuzzyTextSet oldHere = FuzzyTextSet.of(target.before().all());
    FuzzyTextSet oldThere = FuzzyTextSet.of(recorded.before().all());
    List<String> expected = new ArrayList<>();
    if (!here.hasDialog() || sameScreen) {
      expected.addAll(common(itemActedOn(), there.front()));
    }
    if (sameScreen && here.whole()) {
      withLetters(there.content()).stream()
          .filter(text -> !diff.isAFormsLabel(text) && (oldHere.has(text) || !oldThere.has(text)))
          .forEach(expected::add);
    }
    List<String> lost = diff.here().lacks(expected.stream().filter(history::wasOnTarget).toList());
    String reason =
        recorded.staysOnPage()
            ? "here it took away " + quote(lost) + ", which stayed in the recording"
            : showedNext(lost);
    return lost.isEmpty() ? Optional.empty() : diff.verdict(DOUBTFUL, reason, lost, List.of());
  }

  private List<String> itemActedOn() {
    if (recorded.before().content().contains(control.label()) && !recorded.staysOnPage()) {
      return List.of(control.label());
    }
    return control.twins() > 1 ? firstOnly(control.context()) : List.of();
  }

  /** A text that both platforms have shown, and that the action left only on the target. */
  private Optional<EffectVerdict> leftOverText() {
    if (!sameScreen) {
      return Optional.empty();
    }
    FuzzyTextSet oldHere = FuzzyTextSet.of(target.before().all());
    FuzzyTextSet oldThere = FuzzyTextSet.of(recorded.before().all());
    boolean removalWouldShow = there.whole() || recorded.staysOnPage();
    List<String> kept =
        withLetters(diff.onlyHere()).stream()
            .filter(text -> history.wasRecorded(text) && !diff.isAFormsLabel(text))
            .filter(
                text -> oldThere.has(text) ? removalWouldShow : there.whole() && !oldHere.has(text))
            .toList();
    if (kept.isEmpty()) {
      return Optional.empty();
    }
    String reason =
        oldThere.has(kept.get(0))
            ? "in the recording it took away " + quote(kept) + ", which is still here"
            : "this screen shows " + quote(kept) + ", and the recording's did not";
    return diff.verdict(DOUBTFUL, reason, List.of(), kept);
  }

  private Optional<EffectVerdict> toastAboutAnotherItem() {
    List<String> content = recorded.before().content();
    List<String> ownItem = concat(List.of(control.label()), control.context(), firstOnly(content));
    boolean namesAnother =
        concat(content, target.before().content()).stream()
            .filter(text -> text.length() > 3 && !ownItem.contains(text))
            .filter(text -> history.wasRecorded(text) && history.wasOnTarget(text))
            .anyMatch(text -> mention(here.toasts(), text) && !mention(there.toasts(), text));
    String reason =
        "the recording said "
            + quote(there.toasts())
            + ", and this platform says "
            + quote(here.toasts());
    return namesAnother && !there.toasts().isEmpty()
        ? diff.verdict(DOUBTFUL, reason)
        : Optional.empty();
  }

  private Optional<EffectVerdict> lackOfProof(boolean isResult) {
    if ((asks(there) && asks(here))
        || (hasAnIncidentalDialog(there) && hasAnIncidentalDialog(here))) {
      return Optional.empty();
    }
    List<String> awaited = awaitedTexts();
    List<String> missing =
        diff.notHere(awaited).stream()
            .filter(text -> !(sameScreen && diff.isAFormsLabel(text)))
            .toList();
    boolean provedByToasts =
        toastsAgree() && (diff.appearedThere().isEmpty() || !(isResult || sameScreen));
    if (2 * missing.size() > awaited.size() && !provedByToasts) {
      return diff.verdict(UNPROVEN, showedNext(missing));
    } else if (recorded.changedNoWords()) {
      boolean left = !target.staysOnPage() && !target.before().page().isEmpty();
      return left
          ? anotherScreen("here it left the screen, which stayed in the recording")
          : Optional.empty();
    } else if (awaited.isEmpty()
        && !there.front().isEmpty()
        && !sameScreen
        && !areEmptyPagesOfOneTitle()) {
      return anotherScreen(
          "the recording came to the screen with "
              + quote(diff.notHere(there.front()))
              + ", and this is another");
    }
    return Optional.empty();
  }

  /** The texts that would prove the action worked. Texts that showed before prove nothing. */
  private List<String> awaitedTexts() {
    boolean otherProof =
        !common(recorded.vanished(), target.vanished()).isEmpty()
            || (recorded.changedAValue() && target.changedAValue());
    List<String> appeared = diff.appearedThere();
    if (!withLetters(appeared).isEmpty()) {
      appeared = withLetters(appeared);
    } else if (appeared.isEmpty() && !(otherProof && sameScreen)) {
      List<String> withChrome = without(recorded.appeared(), there.outOfView());
      appeared = fromPixels ? withLetters(withChrome) : withChrome;
    }
    List<String> fresh = without(appeared, target.before().all());
    return !fresh.isEmpty() || otherProof ? fresh : there.toasts();
  }

  private boolean toastsAgree() {
    return !there.toasts().isEmpty() && diff.notHere(there.toasts()).isEmpty();
  }

  private boolean areEmptyPagesOfOneTitle() {
    return there.content().isEmpty()
        && here.content().isEmpty()
        && !diff.here().shares(there.front()).stream().allMatch(CanonicalLabel::isGeneric);
  }

  private Optional<EffectVerdict> anotherScreen(String reason) {
    return diff.verdict(UNPROVEN, reason, diff.notHere(there.content()), diff.unexplainedHere());
  }

  private static String showedNext(List<String> texts) {
    return "the recording showed " + quote(texts) + " next, and this screen does not";
  }

  /** A date may be counted from the day of the run, which only a model can tell. */
  private Optional<EffectVerdict> anotherDate() {
    Map<String, List<String>> byKey = there.all().stream().collect(groupingBy(FuzzyTextSet::key));
    Set<String> old = new HashSet<>(target.before().all());
    for (String text : here.all()) {
      List<String> alike = old.contains(text) ? null : byKey.get(key(text));
      if (alike != null && !history.clockExplains(String.join(" ", alike), text)) {
        String reason =
            "the recording showed " + quote(alike) + ", and this screen shows " + Words.quote(text);
        return Optional.of(new EffectVerdict(REWORDED, reason, alike, List.of(text)));
      }
    }
    return Optional.empty();
  }

  /** A page on the way may have a paragraph that only one platform has. A result may not. */
  private Optional<EffectVerdict> rewording(boolean isResult) {
    List<String> missing = concat(diff.missingHere(), diff.qualifiedHere());
    if (missing.isEmpty() || fromPixels || asks(there) || hasAnIncidentalDialog(there)) {
      return Optional.empty();
    }
    List<String> replacement = diff.unexplainedHere();
    boolean lostASavedText = history.changedData() && !without(missing, there.toasts()).isEmpty();
    boolean tellsAnOutcome = history.changedData() || !there.toasts().isEmpty() || isANotice(there);
    boolean matters =
        isResult
            ? !replacement.isEmpty() || lostASavedText
            : !replacement.isEmpty() && tellsAnOutcome && (sameScreen || !toastsAgree());
    String reason =
        "the recording showed %s, and this screen shows %s in its place"
            .formatted(quote(missing), quote(replacement));
    return matters ? diff.verdict(REWORDED, reason, missing, List.of()) : Optional.empty();
  }
}
