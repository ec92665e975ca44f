package dev.cukesight.judge.check;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.settings.EditDistance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The text on a screen that is spelt most like one that is missing. */
record NearestText(String text, List<Element> runs) {
  private static final int LONGEST = 200;
  private static final int MOST_PASSAGES = 2000;

  /** Neighbours on one line also count together, as a label and its amount are read as one. */
  static Optional<NearestText> to(String wanted, List<Element> elements) {
    List<NearestText> passages =
        TextPassage.in(elements).stream()
            .map(passage -> new NearestText(passage.text(), passage.runs()))
            .filter(each -> each.text.length() < LONGEST)
            .limit(MOST_PASSAGES)
            .toList();
    Map<String, NearestText> byText = new LinkedHashMap<>();
    for (int from = 0; from < passages.size(); from++) {
      NearestText line = passages.get(from);
      byText.putIfAbsent(line.text, line);
      for (NearestText next : passages.subList(from + 1, passages.size())) {
        if (line.text.length() >= Math.min(LONGEST, wanted.length()) || !line.goesOnWith(next)) {
          break;
        }
        line = line.followedBy(next);
        byText.putIfAbsent(line.text, line);
      }
    }
    return EditDistance.nearest(wanted, byText.keySet(), 1).stream().findFirst().map(byText::get);
  }

  /** Whether half of it at least is as wanted. The nearest text may have nothing to do with it. */
  boolean resembles(String wanted) {
    return 2 * EditDistance.between(wanted, text) <= Math.max(wanted.length(), text.length());
  }

  private boolean goesOnWith(NearestText next) {
    return runs.get(runs.size() - 1).box().sharesLineWith(next.runs.get(0).box());
  }

  private NearestText followedBy(NearestText next) {
    return new NearestText(
        text + " " + next.text, Stream.concat(runs.stream(), next.runs.stream()).toList());
  }
}
