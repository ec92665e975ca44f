package dev.cukesight.replay.match;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What a label says about the consequences of touching its control. */
@API(status = INTERNAL)
public final class StepRiskClassifier {

  private static final Pattern CHANGES_DATA =
      Pattern.compile(
          "\\b(add|save|create|update|apply|upload|register|sign"
              + " up|like|follow|share|accept|agree)\\b|添加|加入|保存|注册|同意");
  private static final Pattern INCIDENTAL =
      Pattern.compile(
          "\\b(cookies?|consent|privacy|allow|would like to|welcome|tips?|tour|what's"
              + " new|sale|offers?|discount|promo\\w*|ads?|advert\\w*|sponsored|rate|newsletter|terms|notifications?)\\b|%"
              + " off|隐私|允许|欢迎|广告|优惠");
  private static final Pattern NEGATES =
      Pattern.compile("\\b(not|no|never|deny|decline|reject|cancel|later)\\b|n't\\b|[不拒]|取消");

  private static final Pattern INTRODUCTION =
      Pattern.compile(
          "\\b(terms|privacy|licen[cs]e|agreement|welcome|get started|what's"
              + " new|tour|tips?|sponsored|advert\\w*)\\b|条款|协议|隐私|欢迎|广告");
  private static final Pattern LEADS_ON =
      Pattern.compile(
          "next|continue.*|skip.*|get started|got it|(i )?(agree|accept).*|下一步|跳过|同意.*");
  private static final int LONGEST_INTRODUCTION = 20;
  private static final Pattern SUCCESS =
      Pattern.compile(
          "\\b(success\\w*|saved|added|created|updated|copied|thank you|thanks)\\b|成功|已保存");

  /** Any two of a set, as {@link CanonicalLabel} words them. */
  private static final List<Set<String>> CONTRARIES =
      Stream.of(
              "signin signout signup",
              "next previous back",
              "add delete minus",
              "on off",
              "enable disable",
              "start stop pause",
              "up down",
              "left right",
              "in out",
              "show hide",
              "open close",
              "lock unlock",
              "all none",
              "now later",
              "yes no",
              "accept decline",
              "import export",
              "upload download",
              "more less",
              "dark light",
              "buy sell",
              "first last",
              "ascending descending",
              "newest oldest",
              "public private",
              "from to",
              "monthly yearly weekly daily")
          .map(words -> Set.of(words.split(" ", -1)))
          .toList();

  private StepRiskClassifier() {}

  /** It may pay, delete or send. */
  public static boolean isIrreversible(String text) {
    return IrreversibleAction.mayBeSaidBy(text);
  }

  public static boolean changesData(String label) {
    return isIrreversible(label) || CHANGES_DATA.matcher(Words.normalise(label)).find();
  }

  /**
   * A dialog that asks before a payment, deletion or sending. A request for a permission does not.
   */
  public static boolean asksToConfirm(String dialog) {
    String text = Words.normalise(dialog);
    boolean permission =
        text.matches(".*(\\b(allow|would like to|wants to)\\b|允许).*")
            && text.matches(
                ".*(notification|location|camera|microphone|contacts|photos|通知|位置|相机).*");
    return !permission
        && (text.contains("are you sure")
            || (isIrreversible(text)
                && (text.contains("?") || text.matches(".*(\\b(cancel|no|keep)\\b|取消).*"))));
  }

  /**
   * A dialog about cookies, a permission, an offer or a tip, which has no bearing on the journey.
   */
  public static boolean hasAnIncidentalDialog(TextSnapshot snapshot) {
    String dialog = snapshot.dialogText();
    return !snapshot.showsAMenu()
        && INCIDENTAL.matcher(Words.normalise(dialog)).find()
        && !asksToConfirm(dialog)
        && !MessageTone.readsAsError(dialog);
  }

  private static boolean negates(String label) {
    return NEGATES.matcher(Words.normalise(label)).find();
  }

  /**
   * A dialog that asks before a payment, deletion or sending. A menu that has "Delete" among its
   * choices does not.
   */
  public static boolean asksToConfirm(TextSnapshot snapshot) {
    List<String> choices =
        FuzzyTextSet.of(snapshot.furniture()).shares(snapshot.dialog()).stream()
            .filter(
                label ->
                    Words.hasLetters(label)
                        && !negates(label)
                        && !CanonicalLabel.of(label).is("close"))
            .toList();
    boolean aMenu = choices.size() > 1 && !snapshot.dialogText().contains("?") && snapshot.whole();

    boolean aForm = !snapshot.values().isEmpty() && !snapshot.dialogText().contains("?");
    return asksToConfirm(snapshot.dialogText()) && !aMenu && !aForm;
  }

  /**
   * It pays, deletes or sends, or answers a question that the app has asked about the user's data.
   */
  public static boolean isIrreversibleStep(Recording.ActionStep step) {
    TextSnapshot screen = step.before();
    return (step.action() == RecordedActionType.CLICK
            && isIrreversible(step.control().meaning())
            && !hasAnIncidentalDialog(screen))
        || asksToConfirm(screen)
        || (screen.dialogText().contains("?") && !isIncidental(screen));
  }

  public static boolean changesData(Recording.ActionStep step) {
    RecordedControl control = step.control();
    return step.action().entersData()
        || asksToConfirm(step.before())
        || (step.action() == RecordedActionType.CLICK
            && (control.is(Role.TOGGLE)
                || changesData(control.meaning())
                || CanonicalLabel.of(control.meaning()).is("heart", "star", "minus")
                || (CanonicalLabel.of(control.meaning()).is("check")
                    && !step.before().values().isEmpty())));
  }

  /** A choice from a dialog or menu that acts on the page behind it, as "Sort by name" does. */
  public static boolean isAChoice(Recording.ActionStep step) {
    CanonicalLabel canonical = CanonicalLabel.of(step.control().meaning());
    return !step.before().dialog().isEmpty()
        && step.after().dialog().isEmpty()
        && !isIncidental(step.before())
        && !isANotice(step.before())
        && step.action() == RecordedActionType.CLICK
        && new ScreenChange(step).isInPlace()
        && new ScreenChange(step).appeared().isEmpty()
        && !canonical.is("close", "cancel", "back")
        && !negates(step.control().label());
  }

  /** Such a dialog, or a page of terms or of introduction, with little else on it. */
  public static boolean isIncidental(TextSnapshot snapshot) {
    if (!snapshot.dialog().isEmpty()) {
      return hasAnIncidentalDialog(snapshot);
    }
    List<String> page = snapshot.page();
    return page.size() <= LONGEST_INTRODUCTION
        && snapshot.values().stream().allMatch(input -> input.value().matches("on|off"))
        && page.stream()
            .limit(3)
            .anyMatch(text -> INTRODUCTION.matcher(Words.normalise(text)).find())
        && page.stream().anyMatch(text -> LEADS_ON.matcher(Words.label(text)).matches())
        && page.stream().limit(3).noneMatch(MessageTone::readsAsError);
  }

  public static boolean isAboutTerms(String text) {
    return Words.normalise(text).matches(".*(\\bterms\\b|条款|协议).*");
  }

  /** A dialog that says something, and offers nothing but to put it away or to try again. */
  public static boolean isANotice(TextSnapshot snapshot) {
    List<String> buttons = FuzzyTextSet.of(snapshot.furniture()).shares(snapshot.dialog());
    return !snapshot.content().isEmpty()
        && !snapshot.dialog().isEmpty()
        && buttons.stream()
            .allMatch(
                label ->
                    CanonicalLabel.of(label).isGeneric()
                        || Words.label(label).matches("got it|continue|retry|知道了|好的?"));
  }

  public static boolean tellsOfSuccess(String text) {
    return SUCCESS.matcher(Words.normalise(text)).find()
        && !MessageTone.readsAsError(text)
        && !Words.normalise(text).matches(".*(\\b(no|not|nothing|but|only)\\b|n't\\b|[不未没]).*")
        && !asksToConfirm(text);
  }

  /** Whether one label says no to the other, or is its known contrary. */
  public static boolean areOpposites(String one, String other) {
    Set<String> first = wordsOf(one);
    Set<String> second = wordsOf(other);
    return negates(one) != negates(other)
        || CONTRARIES.stream()
            .anyMatch(
                words ->
                    words.stream().anyMatch(word -> first.contains(word) && !second.contains(word))
                        && words.stream()
                            .anyMatch(word -> second.contains(word) && !first.contains(word)))
        || Stream.of("un", "dis", "de")
            .anyMatch(
                not ->
                    first.stream().anyMatch(word -> second.contains(not + word))
                        || second.stream().anyMatch(word -> first.contains(not + word)));
  }

  /** As they are written too, since "like" is a "heart" and "dislike" is not. */
  private static Set<String> wordsOf(String label) {
    return Stream.concat(
            CanonicalLabel.of(label).words().stream(), Stream.of(Words.label(label).split(" ", -1)))
        .collect(Collectors.toSet());
  }
}
