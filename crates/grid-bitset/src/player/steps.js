play(data.words.length, frame => {
  const step = Math.min(frame, data.words.length) - 1;
  showPicture(Math.max(step, 0));
  $("board").style.opacity = frame ? 1 : .15;
  return data.words[frame - 1] ?? (frame ? data.cut || "Done." : "Press Next or Play.");
});
