// Opens /lesson.html in a frame of each size, looks at every tab of every slide, and posts what is wrong.

const devices = [
  [320, 568], [360, 640], [375, 667], [390, 664], [390, 844], [430, 932], [499, 700], [500, 860], [600, 960],
  [600, 1100], [640, 700], [699, 1100], [768, 1024], [820, 1180], [859, 900], [768, 1366], [900, 1600], [1080, 1920],
];
const sizes = devices.concat(devices.map(([width, height]) => [height, width]));

const frame = document.body.appendChild(document.createElement("iframe"));
const report = { looks: 0, faults: [] };

const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)].filter((e) => e.getClientRects().length > 0);
const one = (selector) => all(selector)[0];
const boxOf = (e) => e.getBoundingClientRect();
const nameOf = (e) => e.id || e.className;
const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 1 && down > 1;
}

const within = (a, b) => a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;

function* faultsOfParts(width, height) {
  const parts = all("#heading, nav, #notes, #stage > *, #speech, #answer, #step, footer button, footer input, footer select");
  for (const [i, part] of parts.entries()) {
    const frameOfPart = part.parentElement.id === "stage" ? boxOf(part.parentElement) : { left: 0, top: 0, right: width, bottom: height };
    if (!within(boxOf(part), frameOfPart)) {
      yield `${nameOf(part)} is cut off`;
    }
    for (const other of parts.slice(i + 1)) {
      const tabsOfView = part.matches(".view") && other.matches(".tabs"); // its picture leaves room for them
      if (!tabsOfView && overlap(boxOf(part), boxOf(other))) {
        yield `${nameOf(part)} overlaps ${nameOf(other)}`;
      }
    }
  }
  for (const text of all("#note, #title, #sentence, #step, .score p, .code code, .counters, .name, .tabs button")) {
    if (parseFloat(frame.contentWindow.getComputedStyle(text).fontSize) < 12) {
      yield `the type of ${nameOf(text)} is too small`;
    }
  }
}

function* faultsOfBoards(width, height) {
  const boards = all(".board .picture > svg");
  const shorter = Math.min(width, height);
  if (boards.length !== Math.max(all(".score").length, 1)) {
    yield `there are ${boards.length} boards`;
  }
  for (const board of boards) {
    const side = Math.max(boxOf(board).width, boxOf(board).height);
    if (side < (boards.length > 1 ? 0.33 : 0.38) * shorter) {
      yield `a board has only ${Math.round(side)} pixels`;
    }
    const scale = boxOf(board).width / board.viewBox.baseVal.width;
    const coordinate = scale * board.querySelector("text").getAttribute("font-size");
    const least = width === 390 && height === 844 ? 12 : shorter < 375 ? 7.5 : 10;
    if (coordinate < least) {
      yield `the coordinates have ${coordinate.toFixed(1)} pixels`;
    }
    const numbers = [...board.querySelectorAll("text")].filter((text) => /^\d+$/.test(text.textContent));
    if (least === 12 && numbers.some((number) => scale * number.getAttribute("font-size") < least)) {
      yield "a number in a square is too small";
    }
  }
  const lit = one(".lit");
  if (lit && Math.abs(Math.max(boxOf(lit).top, boxOf(lit.parentElement).top) - Math.min(boxOf(lit).top, boxOf(lit.parentElement).bottom - 14)) > 1) {
    yield "the lit line is out of sight";
  }
}

function look(where, faults) {
  report.looks++;
  for (const fault of faults) {
    report.faults.push(`${where}: ${fault}`);
  }
}

function lookAtSlide(width, height) {
  const where = `${width}×${height}, slide ${one("#slides").selectedIndex + 1}`;
  look(where, [...faultsOfParts(width, height), ...faultsOfBoards(width, height)]);
  all(".tabs button").forEach((_, index) => {
    all(".tabs button")[index].click();
    look(`${where}, tab ${index + 1}`, faultsOfParts(width, height));
  });
}

function turnTo(index) {
  one("#slides").selectedIndex = index;
  one("#slides").dispatchEvent(new Event("change"));
}

async function sweep() {
  frame.style.cssText = "position: fixed; left: 0; top: 0; border: 0";
  await new Promise((resolve) => {
    frame.onload = resolve;
    frame.src = "/lesson.html";
  });
  frame.contentWindow.onerror = (message) => report.faults.push(message);
  frame.contentWindow.history.replaceState = () => {}; // browsers limit how often a page may do this
  for (const [width, height] of sizes) {
    turnTo(0); // the first slide must follow the change of size by itself
    frame.width = width;
    frame.height = height;
    await nextPaint();
    lookAtSlide(width, height);
    for (let index = 1; index < one("#slides").length; index++) {
      turnTo(index);
      lookAtSlide(width, height);
    }
  }
}

sweep()
  .catch((error) => report.faults.push(String(error)))
  .then(() => fetch("/report", { method: "POST", body: JSON.stringify(report) }));
