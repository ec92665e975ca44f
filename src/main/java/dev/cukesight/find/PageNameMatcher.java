package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Target;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What a page calls itself: the parts of its title, its main heading, and the end of its path. */
@API(status = INTERNAL)
public record PageNameMatcher(ScreenIndex screenIndex, String title) {

  public List<String> written() {
    return Stream.concat(
            Stream.of(title.split(" [|·–—‹›:-]+ ")),
            new DisplayedValueReader(screenIndex)
                .of(Target.any(ElementKind.HEADING)).stream().map(DisplayedValue::text))
        .toList();
  }

  public boolean matches(Label name) {
    String lastOfThePath =
        screenIndex
            .screen()
            .address()
            .replaceFirst("^\\w+://[^/]*", "")
            .replaceFirst("(\\.\\w+)?/?([?#].*)?$", "")
            .replaceFirst(".*/", "");
    return written().stream().anyMatch(text -> LabelMatcher.matchesWhole(name, text))
        || (!name.isQuoted() && LabelMatcher.matchesWhole(name, lastOfThePath));
  }
}
