// Gives each pane its place on the stage. An area is an object with x, y, width and height, in pixels.

const tabsHeight = 36;
const gap = 8;
const litLineHeight = 42; // the least that the code takes: one line, which may wrap
const wholeCodeHeight = 170; // with less than this, the code goes without its values and counters
const legibleScale = 0.96; // from here up, a picture's type has 12 pixels
const leastScale = 0.82; // for a view

// The tab on show, where the panes do not fit together: "board", "code" or "view".
let tab = "board";

const area = (x, y, width, height) => ({ x, y, width, height });
const clamp = (least, value, most) => Math.min(Math.max(value, least), most);
const scaleToFit = (picture, width, height) => Math.min(width / picture.width, height / picture.height);

function place(box, where) {
  box.hidden = false;
  box.style.left = where.x + "px";
  box.style.top = where.y + "px";
  box.style.width = where.width + "px";
  box.style.height = where.height + "px";
}

// placePicture shows a picture at a scale, and returns its area. What is too tall for most pixels scrolls.
function placePicture(pane, x, y, scale, most = Infinity) {
  const height = pane.recorded.height * scale;
  const where = area(x, y, pane.recorded.width * scale, Math.min(height, most));
  place(pane.box, where);
  pane.content.style.height = height + "px";
  pane.box.classList.toggle("scrolls", height > most + 1);
  return where;
}

// boardFor chooses between the two sizes of a run's board, and returns one with its scale.
function boardFor(run, width, height) {
  const [large, small] = panesOf("board").filter((pane) => pane.recorded.run === run);
  const pane = scaleToFit(large.recorded, width, height) >= legibleScale ? large : small;
  const scale = scaleToFit(pane.recorded, width, height);
  return { pane, scale, width: pane.recorded.width * scale, height: pane.recorded.height * scale };
}

// placeBoard shows a run's board at the top of a room, in the middle, and returns its area.
function placeBoard(run, room) {
  const board = boardFor(run, room.width, room.height);
  return placePicture(board.pane, room.x + (room.width - board.width) / 2, room.y, board.scale);
}

function placeCode(code, where) {
  place(code.box, where);
  code.box.classList.toggle("brief", where.height < wholeCodeHeight);
  const columns = slide.largeCode ? 44 : 25; // the width, in sizes of the font
  code.box.style.fontSize = clamp(12.5, Math.min(where.width / columns, where.height / 20), 26) + "px";
}

// placeTabs offers some tabs, and after them one for each view.
function placeTabs(where, firstTabs, viewIsShown) {
  const bar = append(element("stage"), "div", "tabs extra");
  place(bar, where);
  const add = (title, pressed, choose) => {
    const button = append(bar, "button", "");
    button.textContent = title;
    button.setAttribute("aria-pressed", pressed);
    button.onclick = () => {
      const index = [...bar.children].indexOf(button);
      choose();
      arrange();
      document.querySelector(".tabs").children[index].focus();
    };
  };
  for (const [name, title] of firstTabs) {
    add(title, tab === name, () => (tab = name));
  }
  panesOf("view").forEach((view, index) => {
    add(view.recorded.title, viewIsShown && index === slide.view, () => {
      tab = "view";
      slide.view = index;
    });
  });
}

// placeView shows the chosen view beside the boards. Its tabs take the room that its picture leaves free.
function placeView(view, x, y, scale) {
  const where = placePicture(view, x, y, scale);
  placeTabs(area(x, y, where.width, Math.min(30 * scale, tabsHeight)), [], true);
}

// placeViewAlone gives a whole room to a view.
function placeViewAlone(view, room) {
  const scale = Math.min(room.width / view.recorded.width, Math.max(room.height / view.recorded.height, leastScale));
  placePicture(view, room.x + (room.width - view.recorded.width * scale) / 2, room.y, scale, room.height);
}

// together returns the board, and the view if there is one, as they would fit side by side in a room.
function together(view, width, height) {
  if (!view) {
    const board = boardFor(0, width, height);
    return { ...board, legible: board.height >= Math.min(height, 260), placeAt: (x, y) => placePicture(board.pane, x, y, board.scale) };
  }
  const board = panesOf("board")[0]; // the large one, whose rows are level with the tree's
  const both = { width: board.recorded.width + view.recorded.width, height: board.recorded.height };
  const scale = scaleToFit(both, width, height);
  const placeAt = (x, y) => placeView(view, x + placePicture(board, x, y, scale).width, y, scale);
  return { width: both.width * scale, height: both.height * scale, legible: scale >= leastScale, placeAt };
}

// arrangeInRow puts the code, the board and the view side by side, and reports whether they fit.
function arrangeInRow(room, code, view) {
  const share = slide.largeCode ? 0.58 : 0.25;
  const codeWidth = code ? Math.max(290, room.width * share) : 0;
  const rest = together(view, room.width - codeWidth, room.height);
  if (!rest.legible || room.width - codeWidth < 290 || (code && room.height > room.width)) {
    return false;
  }
  const x = (room.width - codeWidth - rest.width) / 2;
  const y = (room.height - rest.height) / 2;
  rest.placeAt(x + codeWidth, y);
  if (code) {
    const top = slide.largeCode ? 0 : y;
    placeCode(code, area(x + gap, top + gap, codeWidth - 2 * gap, room.height - top - 2 * gap));
  }
  return true;
}

// arrangeInColumn puts the code under the board and the view, and reports whether they fit.
function arrangeInColumn(room, code, view) {
  if (!code || !view) {
    return false;
  }
  const rest = together(view, room.width, room.height - litLineHeight - gap);
  if (!rest.legible) {
    return false;
  }
  const x = (room.width - rest.width) / 2;
  rest.placeAt(x, 0);
  placeCode(code, area(x + gap, rest.height, rest.width - 2 * gap, room.height - rest.height - gap));
  return true;
}

// arrangeInTabs shows the board over the lit line of the code. The whole code and each view are a tap away.
function arrangeInTabs(whole, code, view) {
  let room = whole;
  if (code || view) {
    const tabs = [["board", words.board]].concat(code ? [["code", words.code]] : []);
    placeTabs(area(0, 0, whole.width, tabsHeight), tabs, tab === "view");
    room = area(0, tabsHeight, whole.width, whole.height - tabsHeight);
  }
  const codeBelow = (top) => placeCode(code, area(gap, top, room.width - 2 * gap, whole.height - top - gap / 2));
  if (view && tab === "view") {
    placeViewAlone(view, room);
  } else if (code && tab === "code") {
    codeBelow(room.y);
  } else if (code) {
    const codeHeight = slide.largeCode ? Math.max(room.height - Math.max(290, 0.45 * room.height), litLineHeight) : litLineHeight;
    const board = placeBoard(0, { ...room, height: room.height - codeHeight - gap / 2 });
    codeBelow(board.y + board.height);
  } else {
    placeBoard(0, room);
  }
}

// placeName writes an algorithm's name over its side of a comparison.
function placeName(run, where) {
  const name = append(element("stage"), "h2", "name extra");
  name.textContent = panesOf("board")[run].recorded.title;
  place(name, where);
}

// placeSides shows the sides of a comparison beside each other or one over the other, whichever makes the boards larger.
function placeSides(room) {
  const font = clamp(13, Math.min(room.width / 55, room.height / 32), 22);
  const nameHeight = 1.8 * font;
  const leastScore = { width: 11.5 * font, height: (slide.frontier ? 11 : 7) * font };
  const upright = boardFor(0, room.width / 2, Math.max(room.height - nameHeight - leastScore.height, room.height / 2));
  const stacked = boardFor(0, room.width - leastScore.width, room.height / 2 - nameHeight);
  panesOf("score").forEach((score, run) => {
    score.box.style.fontSize = font + "px";
    if (upright.height >= stacked.height) {
      const width = Math.min(room.width / 2, Math.max(upright.width, 26 * font));
      const x = room.x + room.width / 2 + (run - 1) * width;
      const board = boardFor(run, width, upright.height);
      const top = room.y + nameHeight + upright.height;
      placeName(run, area(x, room.y, width, nameHeight));
      placePicture(board.pane, x, room.y + nameHeight, board.scale);
      place(score.box, area(x + gap, top, width - 1.5 * gap, room.y + room.height - top));
    } else {
      const y = room.y + (run * room.height) / 2;
      const board = boardFor(run, stacked.width, stacked.height);
      placeName(run, area(room.x, y, room.width, nameHeight));
      placePicture(board.pane, room.x, y + nameHeight, board.scale);
      place(score.box, area(room.x + stacked.width, y + nameHeight, room.width - stacked.width - gap / 2, room.height / 2 - nameHeight));
    }
  });
  document.querySelectorAll(".name").forEach((name) => (name.style.fontSize = 1.08 * font + "px"));
}

function arrangeComparison(room, chart) {
  if (!chart) {
    placeSides(room);
    return;
  }
  const scale = scaleToFit(chart.recorded, room.width * 0.3, room.height);
  if (scale >= legibleScale) {
    const left = room.width - chart.recorded.width * scale - gap;
    placeSides({ ...room, width: left });
    placeView(chart, left, 0, scale);
    return;
  }
  placeTabs(area(0, 0, room.width, tabsHeight), [["board", words.boards]], tab === "view");
  const below = area(0, tabsHeight, room.width, room.height - tabsHeight);
  if (tab === "view") {
    placeViewAlone(chart, below);
  } else {
    placeSides(below);
  }
}

// arrange takes the first arrangement that fits the stage, and draws the panes that it shows.
function arrange() {
  const room = area(0, 0, element("stage").clientWidth, element("stage").clientHeight);
  if (room.width === 0) {
    return; // the page is being printed
  }
  const code = panesOf("code")[0];
  const view = panesOf("view")[slide.view];
  document.querySelectorAll(".extra").forEach((extra) => extra.remove());
  panes.forEach((pane) => (pane.box.hidden = true));
  if (panesOf("score").length > 0) {
    arrangeComparison(room, view);
  } else if (!arrangeInRow(room, code, view) && !arrangeInColumn(room, code, view)) {
    arrangeInTabs(room, code, view);
  }
  panes.forEach((pane) => pane.draw());
}
