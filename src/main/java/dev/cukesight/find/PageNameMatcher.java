package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Label;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Matches a name against a page's title, its main heading, and the end of its path. */
@API(status = INTERNAL)
public record PageNameMatcher(ScreenIndex index, String title) {
  /** The parts of the title, and the main heading. */
  public List<String> written() {
    return Stream.concat(Stream.of(title.split(" [|·–—‹›:-]+ ")), index.values().mainHeadings())
        .toList();
  }

  public boolean matches(Label name) {
    String lastOfThePath =
        index
            .screen()
            .address()
            .replaceFirst("^\\w+://[^/]*", "")
            .replaceFirst("(\\.\\w+)?/?([?#].*)?$", "")
            .replaceFirst(".*/", "");
    return LabelMatcher.matchesAny(name, written().stream())
        || (!name.isQuoted() && LabelMatcher.matchesWhole(name, lastOfThePath));
  }
}
