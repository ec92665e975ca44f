// Writes a walk's entries as compact JSON, which FrameTree reads.

// Browsers lay pages out in 64ths of a pixel, and whole numbers are read faster.
const inUnits = (pixels) => Math.round(pixels * 64);

function traitNames(traits) {
  let names = "";
  for (const name in traits) if (traits[name]) names += `,"${name}"`;
  return names;
}

// What many nodes have in common is written once, as a shape. A node that was reused is written as part of a copy.
function encode({ read, copies }) {
  const shapes = new Map();
  const [numbers, details] = [[], {}];
  read.forEach((entry, at) => {
    const shape = `["${entry.role}",${entry.hints ? stringify(entry.hints) : '""'},${entry.opacity},${entry.fontSize || 0},${entry.lines.length > 0},[${traitNames(entry.traits).slice(1)}]]`;
    let number = shapes.get(shape);
    if (number === undefined) shapes.set(shape, (number = shapes.size));
    const { rect, name, cover, markup, frame, lines } = entry;
    numbers.push(entry.parent, number, entry.passage, inUnits(rect.left), inUnits(rect.top), inUnits(rect.right - rect.left), inUnits(rect.bottom - rect.top));
    if (name || cover || markup || frame || lines.length > 1) details[at] = { name, cover, markup, frame, lines: lines.map(boxOf) };
  });
  const list = (key) => stringify(read.map((entry) => entry[key] ?? ""));
  return `{"shapes":[${[...shapes.keys()].join()}],"ids":${list("id")},"texts":${list("text")},"numbers":[${numbers.join()}],"details":${stringify(details)},"copies":${stringify(copies)}}`;
}
