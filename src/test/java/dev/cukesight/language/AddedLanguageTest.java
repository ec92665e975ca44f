package dev.cukesight.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.store.ClasspathResources;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Italian is added with data alone, on the class path of a process of its own. */
class AddedLanguageTest {
  @TempDir Path folder;

  @BeforeEach
  void installItalian() throws Exception {
    Path languages = folder.resolve("classes/dev/cukesight/language");
    FileUtils.copyDirectory(
        new File("src/test/resources/dev/cukesight/language/italian"),
        languages.resolve("it").toFile());
    Files.writeString(
        languages.resolve("languages.txt"),
        ClasspathResources.text(Language.class, "languages.txt") + "it\n");
  }

  @Test
  void itsStepsRunWithNoModelBesideEnglishAndChinese() throws Exception {
    String page =
        Rig.SITE.page(
            """
        <input aria-label=Nome><button>Annulla</button>
        <button onclick="esito.textContent = 'Ciao ' + document.querySelector('input').value; disabled = true">Salva</button>
        <p id=esito></p>
        """);
    Files.writeString(
        folder.resolve("saluto.feature"),
        """
        # language: it
        Funzionalità: Saluto
          Scenario: vero
            Dato apro "%s"
            Quando scrivo "Mei" nel campo "Nome" e clicco sul pulsante "Salva"
            Allora dovrei vedere "Ciao Mei"
            E non vedo "Errore"
            E vedo due pulsanti
            E il pulsante "Salva" è disattivato
            E I see "il pulsante è nel campo"
          Scenario: misto
            Dato I open "%1$s"
            Quando clicca "Salva"
            Allora 我看到“Ciao”
            E the Salva button is disabled
        """
            .formatted(page));

    Launched run = cli("run", "saluto.feature", "-Dcukesight.timeout=2s").exited(1);

    assertThat(run.scenario("vero").statuses())
        .containsExactly("passed", "passed", "passed", "passed", "passed", "passed", "failed");
    assertThat(run.scenario("vero").last().error())
        .contains("il pulsante è nel campo")
        .doesNotContain("Undecided:");
    assertThat(run.scenario("misto").passed()).as(run.output()).isTrue();
    assertThat(run.reports().resolve("index.html"))
        .content(UTF_8)
        .contains("<html lang=\"it\">", "<title>Documentazione vivente</title>", ">Overview<");
  }

  @Test
  void theVocabularyListsItsExamples() throws Exception {
    assertThat(cli("steps").exited(0).output())
        .contains("### Italian", "| `clicco sul pulsante \"Salva\"` |");
  }

  private Launched cli(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(Launched.commandLine(arguments));
    command.removeIf(option -> option.startsWith("-XX:SharedArchiveFile"));
    int classPath = command.indexOf("-cp") + 1;
    command.set(classPath, folder.resolve("classes") + File.pathSeparator + command.get(classPath));
    return Launched.process(folder, folder, command);
  }
}
