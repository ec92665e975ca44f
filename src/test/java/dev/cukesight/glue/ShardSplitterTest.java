package dev.cukesight.glue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.support.Rig;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.messages.GherkinMessagesFeatureParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardSplitterTest {
  private static final String ROWS =
      "Feature: Rows\n Scenario Outline: row <n>\n  When I open \"/<n>\"\n  Examples:\n  | n |\n"
          + IntStream.range(0, 17).mapToObj("  | %d |\n"::formatted).collect(joining());

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7, 40})
  void isEvenAndTheSameInAnyCheckoutAndOrder(int shards) throws IOException {
    List<Pickle> here = suite("file:", "features/a", "features/b");
    List<Pickle> elsewhere = suite("file:///other/checkout/", "features/a", "features/b");
    List<Pickle> backwards = new ArrayList<>(elsewhere);
    Collections.reverse(backwards);

    List<Integer> dealt = here.stream().map(ShardSplitter.of(here, shards)::get).toList();

    assertThat(elsewhere.stream().map(ShardSplitter.of(backwards, shards)::get)).isEqualTo(dealt);
    assertThat(dealt).hasSize(34).allMatch(shard -> shard >= 1 && shard <= shards);
    assertThat(IntStream.rangeClosed(1, shards).map(shard -> Collections.frequency(dealt, shard)))
        .allMatch(size -> size == 34 / shards || size == 34 / shards + 1);
  }

  @Test
  void aScenarioThatReplaysAnothersRecordingStaysWithIt() throws IOException {
    List<Pickle> scenarios =
        parse(
            "file:///nowhere/a.feature",
            """
        Feature: Recordings
          Scenario: records
            When I start recording "Cart"
          Scenario: replays its own
            When I start recording "orders"
            And I replay recorded script on iOS
          Scenario: replays the first
            When I replay recorded script "cart" on iOS
          Scenario: replays a stored one
            When I replay recorded script "search" on iOS
        """);

    assertThat(scenarios.stream().map(ShardSplitter.of(scenarios, 4)::get))
        .containsExactly(1, 2, 1, 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/2", "3/2", "2", "1/0", "a/b", "1/2/3", "1/1001"})
  void aWrongShardIsRefused(String shard) {
    assertThatThrownBy(() -> new Rig().with("shard", shard).settings())
        .hasMessageContaining("such as 2/3");
  }

  private static List<Pickle> suite(String root, String... folders) throws IOException {
    List<Pickle> all = new ArrayList<>();
    for (String folder : folders) {
      all.addAll(parse(root + folder + "/rows.feature", ROWS));
    }
    return all;
  }

  private static List<Pickle> parse(String file, String gherkin) throws IOException {
    return new GherkinMessagesFeatureParser()
        .parse(
            URI.create(file), new ByteArrayInputStream(gherkin.getBytes(UTF_8)), UUID::randomUUID)
        .orElseThrow()
        .getPickles();
  }
}
