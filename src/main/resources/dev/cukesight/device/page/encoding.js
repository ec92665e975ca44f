// Writes a walk's entries as compact JSON, which FrameTree reads.

// Browsers lay pages out in 64ths of a pixel, and whole numbers are read faster.
const inUnits = (pixels) => Math.round(pixels * 64);
const unitsOf = (rect) => `${inUnits(rect.left)},${inUnits(rect.top)},${inUnits(rect.right - rect.left)},${inUnits(rect.bottom - rect.top)}`;

function traitNames(traits) {
  let names = "";
  for (const name in traits) if (traits[name]) names += `,"${name}"`;
  return names;
}

// What many nodes have in common is written once, as a shape. A node that was reused is written as part of a copy.
function encode({ read, copies }) {
  const shapes = new Map();
  let nodes = "";
  for (const entry of read) {
    const shape = `["${entry.role}",${entry.hints ? stringify(entry.hints) : '""'},${entry.opacity},${entry.fontSize || 0},[${traitNames(entry.traits).slice(1)}]]`;
    if (!shapes.has(shape)) shapes.set(shape, shapes.size);
    const { name, cover, markup, frame, lines } = entry;
    const rare = name || cover || markup || frame || lines.length > 1;
    const details = rare ? `,${stringify({ name, cover, markup, frame, lines: lines.map(boxOf) })}` : "";
    nodes += `,["${entry.id}",${entry.parent},${shapes.get(shape)},${entry.passage},${unitsOf(entry.rect)},${lines.length > 0},${entry.text ? stringify(entry.text) : '""'}${details}]`;
  }
  return `{"shapes":[${[...shapes.keys()].join()}],"nodes":[${nodes.slice(1)}],"copies":${stringify(copies)}}`;
}
