package dev.cukesight.judge.claim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtfulReplyTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'results':[{'id':1,'evidence':'perhaps','passed':true,'confidence':0.5}]}",
        "{'results':[{'id':1,'evidence':'sure','passed':true,'confidence':10}]}",
        "{'results':[{'id':1,'evidence':'sure','passed':true}]}",
        "{'results':[{'id':1,'evidence':'','passed':true,'confidence':1}]}",
        "{'results':[{'id':2,'evidence':'sure','passed':true,'confidence':1}]}",
        "{'results':[{'id':1,'evidence':'no screen shows that','passed':false,'confidence':0}]}"
      })
  void aDoubtfulReplyIsUndecidedAndShownInTheReport(String reply) {
    try (Endpoint endpoint = Endpoint.saying(reply.replace('\'', '"'))) {
      Rig.Result result =
          new Rig()
              .withModel(endpoint.url())
              .with("model.controls", "0")
              .on("<p>Hello</p>", "it is tidy")
              .endedAt("it is tidy", Outcome.UNDECIDED);

      assertThat(result.notes()).contains(reply.replace('\'', '"'));
    }
  }
}
