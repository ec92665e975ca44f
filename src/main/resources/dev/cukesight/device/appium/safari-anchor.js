// Finds an element that shows, and the middle of its visible part, as Safari's driver works that out.
const { clientWidth, clientHeight } = document.documentElement;
const shown = (from, to, most) => [Math.max(from, 0), Math.min(to, most)];
for (const node of [...document.elementsFromPoint(clientWidth / 2, clientHeight / 2), ...document.querySelectorAll("*")]) {
  const rect = node.getBoundingClientRect();
  const [[left, right], [above, below]] = [shown(rect.left, rect.right, clientWidth), shown(rect.top, rect.bottom, clientHeight)];
  if (left < right && above < below) return [node, (left + right) / 2 - visualViewport.offsetLeft, (above + below) / 2 - visualViewport.offsetTop];
}
