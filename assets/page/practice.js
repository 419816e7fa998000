// Lets the reader practise a slide. Each position's reply to each square was recorded beforehand.

// progress returns how far the reader has come with the slide. It is kept while other slides are on show.
function progress() {
  if (!slide.progress) {
    slide.progress = { position: 0, frame: slide.positions[0].frame, slips: 0, hints: 0, hinted: false };
  }
  return slide.progress;
}

const position = () => slide.positions[progress().position];

function showExercise() {
  const now = progress();
  const over = !position().replies;
  frame = now.frame;
  drawFrame();
  element("step").textContent = words.score.replace("{slips}", now.slips).replace("{hints}", now.hints);
  element("answer").style.visibility = over ? "hidden" : "";
  element("hint").disabled = over;
}

function tapSquare(square) {
  const now = progress();
  const { next = {}, replies, slips = [] } = position();
  if (!replies) {
    return;
  }
  if (square in next) {
    now.position = next[square];
    now.frame = position().frame;
    now.hinted = false;
  } else if (now.frame === replies[square]) {
    now.frame = position().frame; // a second tap takes a wrong move back
  } else {
    now.frame = replies[square];
    now.slips += slips.includes(square) ? 1 : 0;
  }
  showExercise();
}

function giveHint() {
  const now = progress();
  now.hints += now.hinted ? 0 : 1;
  now.hinted = true;
  now.frame = position().hint;
  showExercise();
}

function startAgain() {
  slide.progress = null;
  showExercise();
}

// addSquares lays a button over each square of each board.
function addSquares() {
  for (const board of panesOf("board")) {
    for (const target of board.recorded.squares) {
      const button = append(board.box, "button", "square");
      button.setAttribute("aria-label", target.name);
      for (const measure of ["left", "top", "width", "height"]) {
        button.style[measure] = 100 * target[measure] + "%";
      }
      button.onclick = () => tapSquare(target.square);
    }
  }
}
