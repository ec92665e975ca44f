// Records the texts that a page draws on its small canvases, and where.

const MOST_CANVAS_TEXTS = 300;
const canvasTexts = new WeakMap();

function rectOnCanvas(context, x, y, width, height) {
  const matrix = context.getTransform();
  const corners = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]].map(([across, down]) => matrix.transformPoint({ x: across, y: down }));
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

// A large canvas is read from its pixels, and is often a game that cannot spare the time.
const isSmall = (canvas) => canvas.width * canvas.height <= (innerWidth * innerHeight * devicePixelRatio ** 2) / 2;

for (const name of ["fillText", "strokeText"]) {
  afterEachCall(CanvasRenderingContext2D.prototype, name, ([given, x, y], context) => {
    const text = String(given);
    if (!isSmall(context.canvas) || !/\S/.test(text)) return;
    const size = context.measureText(text);
    const rect = rectOnCanvas(context, x - size.actualBoundingBoxLeft, y - size.actualBoundingBoxAscent, size.actualBoundingBoxLeft + size.actualBoundingBoxRight, size.actualBoundingBoxAscent + size.actualBoundingBoxDescent);
    if (context.canvas.isConnected) noteChange();
    const others = (canvasTexts.get(context.canvas) ?? []).filter((drawn) => drawn.text !== text || !fits(rect, drawn.rect));
    canvasTexts.set(context.canvas, [...others.slice(1 - MOST_CANVAS_TEXTS), { text, rect }]);
  });
}

for (const name of ["clearRect", "fillRect"]) {
  afterEachCall(CanvasRenderingContext2D.prototype, name, ([x, y, width, height], context) => {
    const texts = canvasTexts.get(context.canvas);
    if (!texts?.length || (name === "fillRect" && (context.globalAlpha < 1 || !/^#/.test(context.fillStyle)))) return;
    const wiped = rectOnCanvas(context, x, y, width, height);
    canvasTexts.set(context.canvas, texts.filter((drawn) => !fits(drawn.rect, wiped)));
  });
}

// The texts on a canvas, in the viewport's coordinates.
function textsOnCanvas(canvas, area) {
  const [across, down] = [(area.right - area.left) / canvas.width, (area.bottom - area.top) / canvas.height];
  return (canvasTexts.get(canvas) ?? []).map(({ text, rect }) => ({
    text,
    rect: intersect(area, { left: area.left + rect.left * across - 3, top: area.top + rect.top * down - 3, right: area.left + rect.right * across + 3, bottom: area.top + rect.bottom * down + 3 }),
  }));
}
