const ENTER = 0, DURING = 1, LEAVE = 2, REPEATED = 0;
const [FONT, EDGE_FONT, BOX_HEIGHT, GAP] = data.sizes, { steps } = data;
// Below this scale the words are too small, so the tree scrolls.
const LEAST_SCALE = .65, MOST_STACKED = 50;

// `entered` and `left` are the frames at which that happens.
const nodes = data.nodes.map(([parent, mark, hides, x, y, width, exit, trunk, label, result, edge, ...edgeAt]) =>
  ({ parent, mark, hides, x, y, width, exit, trunk, label, result, edge, edgeAt, entered: Infinity, left: Infinity }));
for (const node of nodes) node.parent = nodes[node.parent];
const pictureAt = [-1];
steps.forEach(([node, moment, picture], index) => {
  if (moment !== DURING) nodes[node][moment === ENTER ? "entered" : "left"] = index + 1;
  pictureAt.push(picture ?? pictureAt[index]);
});
pictureAt[0] = pictureAt[1];
const size = nodes.reduce(([width, height], node) =>
  [Math.max(width, node.x + node.width / 2 + 2 * GAP), Math.max(height, node.y + BOX_HEIGHT + GAP)], [1, 1]);

document.head.append(element("style", `
main { display: grid; grid-template: auto auto 1fr / minmax(15rem, 28%) minmax(0, 1fr); gap: .5rem 1rem; align-items: stretch; height: calc(100vh - ${data.cut ? 10 : 7.5}rem); min-height: 26rem }
#text { grid-area: 1 / 1 / 2 / 3; gap: 0 }
#words { height: 1.8em }
#board { grid-area: 2 / 1; min-width: 0; height: 32vh }
#board svg { height: 100% }
figure { margin: 0; min-height: 0; min-width: 0; display: flex; flex-direction: column }
figcaption { font-size: .85rem; color: #555 }
figure > div { flex: 1 1 0; overflow: auto; border: 1px solid #bbb; border-radius: 6px }
#stack-figure { grid-area: ${pictures.length ? 3 : 2} / 1 / 4 }
#tree-figure { grid-area: 2 / 2 / 4 }
#stack { display: flex; flex-direction: column; gap: 3px; padding: 4px; font-size: .85rem }
#stack > * { padding: 0 .4em; border: 1px solid #888; border-radius: 4px; overflow-wrap: anywhere }
#stack > :first-child { margin-top: auto }
#stack .now { outline: 2px solid #1c5cd0; outline-offset: -1px; background: #dbe7fb }
#stack .leaving { border-style: dashed; outline-style: dashed; background: none }
#tree svg { display: block; margin: auto; font-family: sans-serif; text-anchor: middle }
#tree g { cursor: pointer }
@media (max-width: 44rem) {
  main { grid-template: auto / minmax(0, 1fr); height: auto }
  main > * { grid-area: auto !important }
  #text { display: contents }
  #words { order: -1; height: 3.1em }
  #key { order: 1 }
  #board { height: 20vh }
  #stack-figure { height: 22vh; min-height: 8rem }
  #tree-figure { height: ${pictures.length ? 28 : 48}vh; min-height: 12rem }
}`));
$("main").insertAdjacentHTML("beforeend", `
<figure id="stack-figure"><figcaption id="depth"></figcaption><div id="stack" tabindex="0"></div></figure>
<figure id="tree-figure"><figcaption>Tree</figcaption><div id="tree" tabindex="0"><svg role="img" aria-label="The tree so far"></svg></div></figure>`);
const panel = $("tree"), canvas = panel.firstChild;
canvas.setAttribute("viewBox", `${-GAP} ${-GAP} ${size}`);

function shape(name, attributes, text = "") {
  const made = document.createElementNS(canvas.namespaceURI, name);
  for (const key in attributes) made.setAttribute(key, attributes[key]);
  made.textContent = text;
  return made;
}

let frame = 0, scale = 1, current;
const nameOf = node => node.edge ? `${node.edge}: ${node.label}` : node.label;
const resultOf = node => node.result && node.left <= frame ? ` = ${node.result}` : "";

// Draws only what is in view, so that a step takes no longer in a large tree.
function drawTree() {
  const [left, top] = [panel.scrollLeft / scale - 100, panel.scrollTop / scale - 100];
  const [right, bottom] = [left + panel.clientWidth / scale + 200, top + panel.clientHeight / scale + 200];
  const isInView = xs => Math.max(...xs) >= left && Math.min(...xs) <= right;
  const edges = [new Set(), new Set()], boxes = [];
  for (const node of nodes) {
    if (node.entered > frame || node.y < top || node.parent?.y > bottom) continue;
    const { x, y, width, parent } = node, isOpen = node.left >= frame;
    if (parent && isInView([node.exit, node.trunk, x])) {
      const foot = parent.y + BOX_HEIGHT / 2, within = (at, least, most) => Math.round(Math.max(least, Math.min(most, at)));
      const [exit, trunk, end] = [node.exit, node.trunk, x].map(at => within(at, left, right));
      const [start, rail, drop] = [foot, foot + GAP, y].map(at => within(at, top, bottom));
      edges[+isOpen].add(`M${exit} ${start}V${rail}H${trunk}V${drop}H${end}`);
    }
    if (y > bottom || !isInView([node.trunk, x - width / 2, x + width / 2])) continue;
    const box = shape("g", {}), fill = data.marks[node.mark]?.[1] ?? (isOpen ? "#dbe7fb" : "#fff");
    const text = node.label + resultOf(node) + (node.hides ? " …" : "");
    box.append(
      shape("rect", { x: x - width / 2, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: 6, fill,
        stroke: isOpen ? "#1c5cd0" : "#555", "stroke-width": node === current ? 3.5 : 1,
        "stroke-dasharray": node !== current && ["5 4", "1 3"][node.mark] || "none" }),
      shape("text", { x, y: y + FONT * .36, "font-size": FONT }, text));
    if (node.edge) box.append(shape("text", { x: node.edgeAt[0], y: node.edgeAt[1] + EDGE_FONT * .36, "font-size": EDGE_FONT,
      fill: "#1c5cd0", stroke: "#fff", "stroke-width": 6, "paint-order": "stroke" }, node.edge));
    box.onclick = () => go(node.entered);
    boxes.push(box);
  }
  canvas.replaceChildren(...edges.map((paths, isOpen) => shape("path",
    { d: [...paths].join(""), fill: "none", stroke: isOpen ? "#1c5cd0" : "#888", "stroke-width": 1 + isOpen })), ...boxes);
}

// Scales the tree to its panel, and brings the current node into view.
function followCurrent() {
  const [width, height] = [panel.offsetWidth - 4, panel.offsetHeight - 4];
  scale = Math.max(LEAST_SCALE, Math.min(1.4, width / size[0], height / size[1]));
  [canvas.style.width, canvas.style.height] = size.map(length => length * scale + "px");
  const node = current ?? nodes[0];
  if (node) {
    const centred = (offset, at, reach, room) =>
      at - reach < offset || at + reach > offset + room ? at - room / 2 : offset;
    panel.scrollLeft = centred(panel.scrollLeft, (node.x + GAP) * scale, node.width / 2 * scale + 20, width);
    panel.scrollTop = centred(panel.scrollTop, (node.y + GAP) * scale, 50, height);
  }
  drawTree();
}

function drawStack() {
  const stack = [];
  for (let node = current; node; node = node.parent) stack.push(node);
  const rows = stack.slice(0, MOST_STACKED).map(node => element("div", nameOf(node) + resultOf(node)));
  if (current) rows[0].className = current.left === frame ? "now leaving" : "now";
  if (stack.length > rows.length) rows.push(element("div", `and ${stack.length - rows.length} more`));
  $("stack").replaceChildren(...rows);
  $("stack").scrollTop = 0;
  $("depth").textContent = `${data.calls ? "Call stack" : "Stack"}: ${stack.length ? stack.length + " deep" : "empty"}`;
}

function describe(node, moment) {
  const [name, from] = [nameOf(node), node.parent && nameOf(node.parent)];
  if (moment === DURING) return `In ${name}.`;
  if (moment === LEAVE && !data.calls) return from ? `Go back from ${name}${resultOf(node)} to ${from}.` : `Leave ${name}${resultOf(node)}.`;
  if (moment === LEAVE) return `${name} returns${node.result && " " + node.result}${from ? " to " + from : ""}.`;
  const remark = node.mark === REPEATED ? " This came up before." : node.mark < 0 ? "" : ` This is a ${data.marks[node.mark][0]}.`;
  if (data.calls) return (from ? `${from} calls ${name}.` : `${name} is called.`) + remark;
  return (from ? `Try ${name}.` : `Enter ${name}.`) + remark;
}

addKey("under way", "#111", "#dbe7fb");
data.marks.forEach(([name, colour], mark) => nodes.some(node => node.mark === mark) && addKey(name, "#111", colour));
panel.onscroll = drawTree;
onresize = followCurrent;
const go = play(steps.length, wanted => {
  frame = wanted;
  const [index, moment] = steps[frame - 1] ?? [];
  // A run that was cut ends with calls still under way.
  current = nodes[frame > steps.length ? steps.at(-1)?.[0] : index];
  if (current?.left < frame) current = current.parent;
  showPicture(pictureAt[Math.min(frame, steps.length)]);
  drawStack();
  followCurrent();
  if (moment !== undefined) return describe(current, moment);
  if (!nodes.length) return "Nothing was recorded.";
  return frame ? data.ending || "Done." : "Press Next or Play.";
});
