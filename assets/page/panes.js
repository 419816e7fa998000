// Shows the panes of a slide. Each frame was painted beforehand: nothing is solved here.

const element = (id) => document.getElementById(id);

let slide; // the one on show
let frame = 0;

// expand turns a pane's edits into the fragment numbers of each of its frames. In an edit,
// -n and then i stand for n fragments of the frame before, from index i. An empty edit changes nothing.
function expand(edits) {
  let previous = [];
  return edits.map((edit) => {
    if (edit.length === 0) {
      return previous;
    }
    const numbers = [];
    for (let i = 0; i < edit.length; i++) {
      if (edit[i] >= 0) {
        numbers.push(edit[i]);
        continue;
      }
      const from = edit[i + 1];
      for (let j = from; j < from - edit[i]; j++) {
        numbers.push(previous[j]);
      }
      i++;
    }
    previous = numbers;
    return numbers;
  });
}

function append(parent, tag, className) {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  return child;
}

// A Pane is the element that shows one of a slide's panes.
class Pane {
  constructor(recorded) {
    this.recorded = recorded;
    this.frames = expand(recorded.edits);
    this.box = append(element("stage"), "div", "pane " + recorded.role);
    this.content = append(this.box, "div", recorded.width ? "picture" : "text");
    this.drawn = "";
  }

  draw() {
    if (this.box.hidden) {
      return;
    }
    const markup = this.frames[frame].map((number) => slide.fragments[number]).join("");
    if (markup !== this.drawn) {
      const scrolled = this.listing() ? this.listing().scrollTop : 0;
      this.content.innerHTML = markup;
      this.drawn = markup;
      if (this.listing()) {
        this.listing().scrollTop = scrolled;
      }
    }
    this.revealLitLine();
  }

  listing() {
    return this.content.querySelector("ol");
  }

  revealLitLine() {
    const line = this.content.querySelector(".lit");
    if (!line) {
      return;
    }
    const listing = this.listing();
    const below = line.offsetTop + line.offsetHeight - listing.clientHeight;
    if (listing.clientHeight < 3 * line.offsetHeight) {
      listing.scrollTop = line.offsetTop;
    } else if (listing.scrollTop > line.offsetTop || listing.scrollTop < below) {
      listing.scrollTop = Math.min(line.offsetTop, (line.offsetTop + below) / 2);
    }
  }
}

let panes = [];

const panesOf = (role) => panes.filter((pane) => pane.recorded.role === role);

function buildPanes() {
  element("stage").textContent = "";
  panes = slide.panes.map((recorded) => new Pane(recorded));
}

function drawFrame() {
  panes.forEach((pane) => pane.draw());
  element("sentence").textContent = slide.fragments[slide.sentences[frame]];
  element("detail").textContent = slide.fragments[slide.details[frame]];
  element("speech").scrollTop = 0;
}

// reserveSpeech keeps room for the slide's longest sentence, so that the board stays where it is.
function reserveSpeech() {
  const texts = slide.sentences.map((number, i) => slide.fragments[number] + " " + slide.fragments[slide.details[i]]);
  element("longest").textContent = texts.reduce((longest, text) => (text.length > longest.length ? text : longest));
}
