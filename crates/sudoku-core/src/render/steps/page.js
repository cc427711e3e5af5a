const { side, steps } = data, [language, key, atStart, unsolved, solved] = data.labels;
const CELL = 400, REMOVED = 5, PLACED = 6;
const columns = Math.ceil(Math.sqrt(side)), rows = Math.ceil(side / columns);
const pitch = (data.caged ? 252 : 360) / Math.max(columns, 2), drop = data.caged ? 36 : 0;

// A mark's number is its cell's index times the side, plus its digit less one.
const cellOf = mark => Math.floor(mark / side), digitOf = mark => data.digits[mark % side];
const escaped = text => text.replace(/[&<]/g, sign => `&#${sign.charCodeAt(0)};`);
const centre = cell => [(cell % side + .5) * CELL, (Math.floor(cell / side) + .5) * CELL];
function place(mark) {
  const [x, y] = centre(cellOf(mark)), slot = mark % side;
  return [x + (slot % columns - (columns - 1) / 2) * pitch,
          y + (Math.floor(slot / columns) - (rows - 1) / 2) * pitch + drop];
}

const text = ([x, y], size, digit, ink, weight = "normal") =>
  `<text x="${x}" y="${y + size * .36}" font-size="${size}" fill="${ink}" font-weight="${weight}">${escaped(digit)}</text>`;
const square = ([x, y], size, rest) =>
  `<rect x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" ${rest}/>`;
const path = (d, ink, rest = "") => `<path d="${d}" fill="none" stroke="${ink}" stroke-width="8" ${rest}/>`;

function drawMark(mark, role) {
  const at = place(mark), size = pitch * (digitOf(mark).length > 1 ? .68 : .9);
  if (role === undefined) return text(at, size, digitOf(mark), data.ink);
  const [ink, background] = data.roles[role], reach = pitch * .36;
  return square(at, pitch, `rx="${pitch / 3}" fill="${background}"`) + text(at, size, digitOf(mark), ink, "bold")
    + (role === REMOVED ? path(`M${at[0] - reach} ${at[1] + reach}l${2 * reach} ${-2 * reach}`, ink) : "");
}

function drawArrow(from, to, isStrong) {
  const [a, b] = [place(from), place(to)], length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const bow = Math.min(1 / 4, CELL / length), gap = Math.min(pitch / 2, length / 4);
  const bend = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  const towardsBend = (end, at, by, turn = 0) => {
    const angle = Math.atan2(bend[1] - end[1], bend[0] - end[0]) + turn;
    return [at[0] + by * Math.cos(angle), at[1] + by * Math.sin(angle)];
  };
  const tip = towardsBend(b, b, gap), ink = isStrong ? "#1c5cd0" : "#e27400";
  return path(`M${towardsBend(a, a, gap)}Q${bend} ${tip}`, ink, isStrong ? "" : 'stroke-dasharray="24"')
    + path(`M${towardsBend(b, tip, 42, .5)}L${tip}L${towardsBend(b, tip, 42, -.5)}`, ink);
}

// Frame 0 is the start, frame n is step n on the board before it, and the last is the end.
function show(frame) {
  const marks = new Set(data.marks), digits = new Map();
  for (const [, , roles, , struck] of steps.slice(0, Math.max(0, frame - 1))) {
    for (const mark of [...roles[REMOVED], ...struck]) marks.delete(mark);
    for (const mark of roles[PLACED]) digits.set(cellOf(mark), digitOf(mark));
  }
  const open = [...marks].filter(mark => !digits.has(cellOf(mark)));
  const rest = frame === 0 ? atStart : open.length ? unsolved : solved;
  const [words, shades, roles, arrows] = steps[frame - 1] ?? [rest, [], [], []];
  const roleOf = new Map(roles.flatMap((list, role) => list.map(mark => [mark, role])));
  const parts = shades.flatMap((cells, shade) => cells.map(cell =>
    square(centre(cell), CELL, `fill="${data.shades[shade]}" style="mix-blend-mode:multiply"`)));
  arrows.forEach((ends, isStrong) => {
    for (let i = 0; i < ends.length; i += 2) parts.push(drawArrow(ends[i], ends[i + 1], isStrong));
  });
  for (const mark of open) parts.push(drawMark(mark, roleOf.get(mark)));
  for (const [cell, digit] of digits) parts.push(text(centre(cell), side > 9 ? 206 : 240, digit, data.roles[PLACED][1]));
  overlay.innerHTML = parts.join("");
  return words;
}

$("board").innerHTML = data.board;
const overlay = $("board").firstChild.appendChild(document.createElementNS($("board").firstChild.namespaceURI, "g"));
$("words").lang = language;
$("key").append(" ", key);
data.roles.forEach(([ink, background, name]) => addKey(name, ink, background));
play(steps.length, show);
