package dev.cukesight.device.phone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Rig;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskedIdsTest {
  private static final String ACCOUNT =
      """
      <hierarchy><node class='android.widget.FrameLayout' bounds='[0,0][1080,2400]'>
      <node class='android.widget.TextView' text='DE89 3704' resource-id='a:id/iban' content-desc='ibanValue' bounds='[50,300][900,400]'/>
      <node class='android.widget.LinearLayout' resource-id='a:id/pay.slip' bounds='[50,500][900,600]'>
      <node class='android.widget.TextView' text='4,200' bounds='[50,500][900,600]'/></node>
      <node class='android.widget.TextView' text='Account' bounds='[50,700][900,800]'/>
      </node></hierarchy>\
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '#iban, .price' | ''                  | DE89 3704
          '#iban'         | pay.slip            | 4,200
          'td > b'        | a:id/iban, pay.slip | DE89 3704;4,200
          'td > b'        | none                | ''
          """)
  void anAppsOwnIdsGoBeforeTheSelectors(String selectors, String ids, String masked) {
    Rig rig = new Rig().with("mask", selectors).with("mask.ids", ids);

    assertThat(maskedOn(PaintedPhone.android(ACCOUNT), rig)).isEqualTo(masked);
  }

  @Test
  void anIdThatNoScreenHadIsKnown() {
    Device device =
        PaintedPhone.android(ACCOUNT).device(new Rig().with("mask", "#iban, .salray").settings());
    device.readScreen();
    assertThat(device.maskMatches().unmatched()).containsExactly(".salray");
  }

  @Test
  void anIdentifierThatIsAlsoTheLabelCounts() {
    PaintedPhone phone =
        PaintedPhone.ios(
            """
            <AppiumAUT><XCUIElementTypeApplication type='XCUIElementTypeApplication' visible='true' x='0' y='0' width='390' height='844'>
            <XCUIElementTypeWindow type='XCUIElementTypeWindow' visible='true' x='0' y='0' width='390' height='844'>
            <XCUIElementTypeTextField type='XCUIElementTypeTextField' name='iban' label='iban' value='DE89 3704' placeholderValue='Number' visible='true' x='20' y='200' width='300' height='44'/>
            </XCUIElementTypeWindow></XCUIElementTypeApplication></AppiumAUT>\
            """);

    assertThat(maskedOn(phone, new Rig().with("mask", "#iban"))).contains("DE89 3704");
  }

  @ParameterizedTest
  @CsvSource({
    "mask, input",
    "mask, #card .number",
    "mask, .card>.number",
    "mask, .pay.slip",
    "mask, #iban:first-child",
    "mask, [name=iban]",
    "mask.ids, [name=iban]"
  })
  void aSelectorThatIsNoIdIsRefusedByName(String key, String selector) {
    Rig rig = new Rig().with(key, "#iban, " + selector);

    assertThatThrownBy(() -> MaskedIds.of(rig.settings(), "Android"))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("cukesight.%s has \"%s\"", key, selector);
  }

  private static String maskedOn(PaintedPhone phone, Rig rig) {
    return phone.device(rig.settings()).readScreen().elements().stream()
        .filter(e -> e.is(Trait.MASKED) && !e.text().isEmpty())
        .map(Element::text)
        .distinct()
        .collect(Collectors.joining(";"));
  }
}
