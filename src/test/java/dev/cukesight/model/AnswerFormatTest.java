package dev.cukesight.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerFormatTest {
  enum Verb {
    TAP,
    LONG_PRESS
  }

  record Item(
      @AnswerField(itemNumber = true) int id,
      @AnswerField(mayBeQuoted = true) Optional<Boolean> passed,
      boolean confirms,
      double confidence) {}

  record Reply(
      @AnswerField(maxLength = 9) String reason,
      @AnswerField(name = "do", key = true) Optional<Verb> verb,
      Optional<Integer> control,
      List<Item> items) {}

  @Test
  void theSchemaHasTheRecordsFieldsInTheirOrder() {
    assertThat(new AnswerFormat<>(Reply.class, 2).schema().toString().replace('"', '\''))
        .isEqualTo(
            "{'type':'object','additionalProperties':false,'properties':{"
                + "'reason':{'type':'string','maxLength':9},"
                + "'do':{'type':'string','enum':['tap','long_press']},"
                + "'control':{'type':'integer'},"
                + "'items':{'type':'array','minItems':2,'maxItems':2,'items':"
                + "{'type':'object','additionalProperties':false,'properties':{"
                + "'id':{'type':'integer','enum':[1,2]},'passed':{'type':'boolean'},"
                + "'confirms':{'type':'boolean'},'confidence':{'type':'number'}},"
                + "'required':['id','passed','confirms','confidence']}}},"
                + "'required':['reason','do','control','items']}");
  }

  @Test
  void readsAnAnswerAmongProseAndOtherJson() {
    assertThat(
            read(
                "Given {'reason':'none'}: {'reason':'why','do':'Long-Press','control':'3','items':"
                    + "[{'id':1.0,'passed':'TRUE','confirms':true,'confidence':'0.5'}]} Done."))
        .contains(
            new Reply(
                "why",
                Optional.of(Verb.LONG_PRESS),
                Optional.of(3),
                List.of(new Item(1, Optional.of(true), true, .5))));
  }

  @Test
  void aMissingOrMistypedFieldSaysNothing() {
    assertThat(
            read(
                "{'do':'fly','reason':null,'items':[{'id':1.5,'passed':1,'confirms':'true','confidence':true},{}]}"))
        .contains(
            new Reply(
                "",
                Optional.empty(),
                Optional.empty(),
                List.of(
                    new Item(-1, Optional.empty(), false, -1),
                    new Item(0, Optional.empty(), false, -1))));
  }

  @Test
  void anObjectInPlaceOfAListHasOnlyBlankItems() {
    assertThat(read("{'do':'tap','items':{'a':{'id':1,'passed':true}}}").orElseThrow().items())
        .containsExactly(new Item(0, Optional.empty(), false, -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tap",
        "{'do':'tap'} {'do':'long-press'}",
        "{'do':'tap'} {'do':'lo",
        "<think>{'do':'tap'}",
        "<think>{'do':'tap'}</think> I cannot tell."
      })
  void aMissingDoubleOrBrokenAnswerIsNone(String reply) {
    assertThat(read(reply)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<think>Perhaps {'do':'long-press'}, or {'do':'lo</think>\n{'do':'tap'}",
        "Perhaps {'do':'long-press'}</think>```json\n{'do':'tap'}\n```",
        "<thought>It says </think>{'do':'long-press'}</thought>{'do':'tap'}",
        "{'reason':'the page shows <think> and </think>','do':'tap'}"
      })
  void aDraftInTheReasoningIsNotTheAnswer(String reply) {
    assertThat(read(reply).flatMap(Reply::verb)).contains(Verb.TAP);
  }

  @Property(tries = 200, seed = "21")
  void noReasoningChangesTheAnswerAfterIt(@ForAll("reasonings") String reasoning) {
    assertThat(read("<think>" + reasoning + "</think>{'do':'tap'}").flatMap(Reply::verb))
        .contains(Verb.TAP);
  }

  @Provide
  Arbitrary<String> reasonings() {
    return Arbitraries.of(
            "{", "}", "'", ":", " ", "{'do':", "{'do':'long-press'}", "</think>", "<think>")
        .list()
        .ofMaxSize(600)
        .map(pieces -> String.join("", pieces));
  }

  private static Optional<Reply> read(String reply) {
    return new AnswerFormat<>(Reply.class, 0).read(reply.replace('\'', '"'));
  }
}
