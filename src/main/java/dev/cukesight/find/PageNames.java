package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Target;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What a page calls itself: the parts of its title, its main heading, and the end of its path. */
@API(status = INTERNAL)
public record PageNames(ScreenIndex screenIndex, String title) {

  public List<String> written() {
    return Stream.concat(
            Stream.of(title.split(" [|·–—‹›:-]+ ")),
            new Values(screenIndex).of(Target.any(Noun.HEADING)).stream().map(Value::text))
        .toList();
  }

  public boolean include(Label name) {
    String lastOfThePath =
        screenIndex
            .screen()
            .address()
            .replaceFirst("^\\w+://[^/]*", "")
            .replaceFirst("(\\.\\w+)?/?([?#].*)?$", "")
            .replaceFirst(".*/", "");
    return written().stream().anyMatch(text -> Labels.isWhole(name, text))
        || (!name.isQuoted() && Labels.isWhole(name, lastOfThePath));
  }
}
