package dev.cukesight.device.harmony;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;

class PhoneShellTest {
  private static final List<String> AWKWARD =
      List.of(
          "'",
          "\"",
          "\\",
          "\\n",
          "`aa`",
          "$(aa)",
          "$PATH",
          "; aa ",
          " && aa",
          "|",
          ">out",
          "<",
          "*",
          "?",
          "[a-z]",
          "~",
          "#",
          "!",
          "%s",
          "%",
          "(",
          "{a,b}",
          " ",
          "  ",
          "\n",
          "\r",
          "\t",
          "-p",
          "=",
          "help",
          "0",
          "7",
          "é",
          "密码",
          "😀",
          "\u0001",
          "\u007f",
          "cukesight-end");

  private final ScriptedHdc hdc = new ScriptedHdc();

  @AfterProperty
  void close() throws Exception {
    hdc.close();
  }

  @Provide
  Arbitrary<List<String>> words() {
    return Arbitraries.of(AWKWARD)
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts))
        .list()
        .ofSize(5);
  }

  @Property(seed = "8", tries = 60)
  void anyTextsReachTheToolAsTheyAreAndRunNothing(@ForAll("words") List<String> words) {
    hdc.commands.clear();
    hdc.answers.put("param", "taken");
    List<String> command = Stream.concat(Stream.of("param"), words.stream()).toList();

    String said =
        new HdcCommandRunner(hdc.executable(), HdcCommandRunner.TIMEOUT)
            .shellOf("")
            .askAll("", List.of(command));

    assertThat(hdc.commands).containsExactly(command);
    assertThat(said).isEqualTo("taken");
  }
}
