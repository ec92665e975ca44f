package dev.cukesight.replay.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.replay.format.TextLists;
import dev.cukesight.replay.format.TextSnapshot;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogClassifierTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Delete this note?                              | Cancel;Delete     | true  | false | false
          Are you sure                                   | No;Yes            | true  | false | true
          删除这条笔记                                   | 取消;删除         | true  | false | false
          Note                                           | Edit;Share;Delete | false | false | false
          Shop would like to send you notifications?     | Deny;Allow        | false | true  | false
          We use cookies                                 | Reject;Accept     | false | true  | false
          欢迎使用                                       | 知道了            | false | true  | true
          Welcome back. Something went wrong             | OK                | false | false | true
          Half of it is gone                             | OK                | false | false | true
          """)
  void aDialogIsKnownByItsWords(
      String message, String buttons, boolean confirms, boolean incidental, boolean notice) {
    TextSnapshot dialog = dialog(message, buttons);

    assertThat(DialogClassifier.asksToConfirm(dialog)).as("asks to confirm").isEqualTo(confirms);
    assertThat(DialogClassifier.isIncidental(dialog)).as("incidental").isEqualTo(incidental);
    assertThat(DialogClassifier.isANotice(dialog)).as("a notice").isEqualTo(notice);
  }

  @ParameterizedTest
  @CsvSource({
    "Note saved,true",
    "已保存,true",
    "Saved but not sent,false",
    "Only 2 items added,false",
    "未成功,false"
  })
  void onlyAPlainSuccessIsHarmless(String message, boolean harmless) {
    assertThat(DialogClassifier.isHarmless(dialog(message, "OK"))).isEqualTo(harmless);
  }

  private static TextSnapshot dialog(String message, String buttons) {
    List<String> chrome = List.of(buttons.split(";", -1));
    return new TextSnapshot(
        List.of("Notes"),
        TextLists.concat(List.of(message), chrome),
        List.of(),
        chrome,
        List.of(),
        List.of(),
        true,
        "",
        0,
        List.of());
  }
}
