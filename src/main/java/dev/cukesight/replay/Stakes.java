package dev.cukesight.replay;

import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Words;
import java.util.regex.Pattern;

/** What a label says about the consequences of touching its control. */
final class Stakes {
  private static final Pattern COMMITS =
      Pattern.compile(
          "\\b(pay|payment|buy|purchase|place (your |the |my )?order|order now|subscribe|donate|transfer|book|delete|remove|erase|discard|clear|reset|empty"
              + "|send|submit|publish|post|confirm|sign out|log ?out)\\b|支付|付款|购买|下单|删除|清空|发送|提交|转账|退出");
  private static final Pattern CHANGES_DATA =
      Pattern.compile(
          "\\b(add|save|create|update|apply|upload|register|sign up|like|follow|share|accept|agree)\\b|添加|加入|保存|注册|同意");
  private static final Pattern INCIDENTAL =
      Pattern.compile(
          "\\b(cookies?|consent|privacy|allow|would like to|welcome|tips?|tour|what's new|sale|offers?|discount|promo\\w*"
              + "|ads?|advert\\w*|sponsored|rate|newsletter)\\b|% off|隐私|允许|欢迎|广告|优惠");
  private static final Pattern NEGATES =
      Pattern.compile("\\b(not|no|never|deny|decline|reject|cancel|later)\\b|n't\\b|[不拒]|取消");

  /** For a control that is only an icon. */
  static final Pattern DESTRUCTIVE_MARKUP =
      Pattern.compile("\\b(trash|delete|danger|destructive)\\b");

  private Stakes() {}

  /** It pays, deletes or sends. */
  static boolean commits(String text) {
    return COMMITS.matcher(Words.normalise(text)).find();
  }

  static boolean changesData(String label) {
    return commits(label) || CHANGES_DATA.matcher(Words.normalise(label)).find();
  }

  /**
   * A dialog that asks before a payment, deletion or sending. A request for a permission does not.
   */
  static boolean asksToConfirm(String dialog) {
    String text = Words.normalise(dialog);
    boolean permission =
        text.matches(".*(\\b(allow|would like to|wants to)\\b|允许).*")
            && text.matches(
                ".*(notification|location|camera|microphone|contacts|photos|通知|位置|相机).*");
    return !permission
        && (text.contains("are you sure")
            || (commits(text)
                && (text.contains("?") || text.matches(".*(\\b(cancel|no|keep)\\b|取消).*"))));
  }

  /**
   * A dialog about cookies, a permission, an offer or a tip, which has no bearing on the journey.
   */
  static boolean isIncidental(String dialog) {
    return INCIDENTAL.matcher(Words.normalise(dialog)).find()
        && !asksToConfirm(dialog)
        && !Tone.readsAsError(dialog);
  }

  static boolean negates(String label) {
    return NEGATES.matcher(Words.normalise(label)).find();
  }
}
