// Each picture as the numbers of its lines. `pictures.rs` describes the edits.
const pictures = [];
for (const edits of data.pictures) {
  const before = pictures.at(-1), lines = [];
  for (let i = 0; i < edits.length; i++) {
    if (edits[i] < 0) lines.push(-1 - edits[i]);
    else for (let at = edits[i], end = at + edits[++i]; at < end; at++) lines.push(before[at]);
  }
  pictures.push(Uint32Array.from(lines));
}
$("board").hidden = !pictures.length;
function showPicture(number) {
  $("board").innerHTML = Array.from(pictures[number] ?? [], line => data.lines[line]).join("\n");
}
