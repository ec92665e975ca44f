// Takes the parts of a large page that lie out of view, and have not changed, from the walk before.

const shifted = (rect, across, down) => ({ left: rect.left + across, top: rect.top + down, right: rect.right + across, bottom: rect.bottom + down });
const isNear = (a, b) => Math.abs(a.left - b.left) < 0.1 && Math.abs(a.top - b.top) < 0.1 && Math.abs(a.right - b.right) < 0.1 && Math.abs(a.bottom - b.bottom) < 0.1;
const inheritsAlike = (a, b) => a.opacity === b.opacity && a.visible === b.visible && a.blocked === b.blocked && a.looping === b.looping;

// Adds an element's earlier entries to the walk. False if the element has to be read.
function reuse(walk, element, outer) {
  const earlier = walk.earlier.entries;
  const root = entryOf.get(element);
  if (!root?.count || earlier[root.index] !== root || holdsAChange.has(element) || restyled.has(element) || !inheritsAlike(root.outer, outer)) return false;
  const rect = rectOf(element);
  const [across, down] = [rect.left - root.rect.left, rect.top - root.rect.top];
  if (!isNear(shifted(root.rect, across, down), rect) || walk.endsInALooseSign(rect)) return false;
  const from = root.index;
  for (let at = from; at < from + root.count; at++) {
    const entry = earlier[at];
    const place = shifted(entry.rect, across, down);
    if (entry.mustBeRead || touches(place, outer.clip.shown) || touches(place, walk.viewport) || !fits(place, outer.clip.reachable)) return false;
    // Rows keep their size when a table's columns move, so the first of them is measured in full.
    const isMeasured = entry.count !== undefined && (entry.floats || !outer.hasReused);
    if (isMeasured && !isNear(rectOf(entry.element), place)) return false;
  }
  outer.hasReused = true;
  walk.breakPassage();
  const copy = { at: walk.entries.length, from, count: root.count, across, down, parent: outer.parent, passages: walk.passage - root.passage };
  for (let at = from; at < from + copy.count; at++) {
    const entry = earlier[at];
    entry.parent = at === from ? outer.parent : entry.parent + copy.at - from;
    entry.index = walk.entries.push(entry) - 1;
    entry.passage += copy.passages;
    if (across || down) entry.rect = shifted(entry.rect, across, down);
    if (walk.earlier.controls.has(entry.element)) walk.controls.set(entry.element, walk.earlier.controls.get(entry.element));
  }
  walk.passage = root.passage + root.passages;
  walk.joined = false;
  const last = walk.copies.at(-1);
  const continues = last && last.at + last.count === copy.at && last.from + last.count === from && ["across", "down", "parent", "passages"].every((key) => last[key] === copy[key]);
  if (continues) last.count += copy.count;
  else walk.copies.push(copy);
  return true;
}
