// Turns the slides, plays their runs, and answers the keys and the buttons.

let slideIndex = 0;
let animation = 0; // the request for the next tick, while it plays

const isExercise = () => Boolean(slide.positions);
const lastFrame = () => slide.steps.length - 1;
const stepLabel = (index) => slide.stepLabel.replace("{step}", slide.steps[index].toLocaleString("en-US"));

function show(wanted) {
  frame = clamp(0, wanted, lastFrame());
  drawFrame();
  element("step").textContent = stepLabel(frame);
  element("scrubber").value = frame;
}

function openSlide(index) {
  if (!(index in slides)) {
    return;
  }
  pause();
  slideIndex = index;
  slide = slides[index];
  const subject = slide.title ? slide.subject : "";
  element("subject").textContent = isLesson ? document.title : subject;
  element("title").textContent = slide.title || slide.subject;
  element("note").textContent = slide.note;
  element("notice").textContent = slide.notice;
  element("answer").textContent = slide.answer;
  element("answer").style.visibility = "";
  element("slides").selectedIndex = index;
  element("previous-slide").disabled = index === 0;
  element("next-slide").disabled = index === slides.length - 1;
  element("controls").hidden = isExercise();
  element("exercise").hidden = !isExercise();
  element("heading").scrollTop = 0;
  element("notes").scrollTop = 0;
  tab = "board";
  buildPanes();
  reserveSpeech();
  if (isExercise()) {
    addSquares();
    element("step").style.minWidth = "";
    showExercise();
  } else {
    element("scrubber").max = lastFrame();
    element("step").style.minWidth = 0.9 * stepLabel(lastFrame()).length + "ch"; // so that nothing moves as the number grows
    show(slide.start);
  }
  arrange();
}

// The address ends in the number of the slide, so that a reload or a link opens the same one.
const openAddressedSlide = () => openSlide(clamp(1, parseInt(location.hash.slice(1), 10) || 1, slides.length) - 1);

function chooseSlide(index) {
  openSlide(index);
  history.replaceState(null, "", "#" + (slideIndex + 1));
}

function setPlaying(request) {
  animation = request;
  element("play").setAttribute("aria-pressed", request !== 0);
  element("sentence").setAttribute("aria-live", request ? "off" : "polite");
}

function pause() {
  cancelAnimationFrame(animation);
  setPlaying(0);
}

// play keeps its pace on a slow phone by passing over frames.
function play() {
  show(frame === lastFrame() ? 0 : frame + 1);
  let due = 0; // frames
  let before = performance.now();
  const tick = () => {
    const now = performance.now();
    due += (Math.min(now - before, 250) * element("speed").value) / delay;
    before = now;
    if (due >= 1) {
      show(frame + Math.floor(due));
      due %= 1;
    }
    setPlaying(frame < lastFrame() ? requestAnimationFrame(tick) : 0);
  };
  tick();
}

function toggle() {
  if (animation) {
    pause();
  } else if (!isExercise()) {
    play();
  }
}

function goTo(wanted) {
  if (!isExercise()) {
    pause();
    show(wanted);
  }
}

const step = (by) => goTo(frame + by);
const turn = (by) => (isLesson ? chooseSlide(slideIndex + by) : step(by));

// After a pinch, a drag pans the page, and is no swipe.
const isPinched = () => Boolean(window.visualViewport) && window.visualViewport.scale > 1.01;

// onSwipe calls back with 1 for a swipe to the left, and -1 for one to the right.
function onSwipe(target, swiped) {
  const least = 40; // pixels
  let start = null;
  target.addEventListener("pointerdown", (event) => {
    start = event.pointerType === "mouse" || !event.isPrimary || isPinched() ? null : event;
  });
  target.addEventListener("pointerup", (event) => {
    const across = start ? event.clientX - start.clientX : 0;
    if (Math.abs(across) > least && Math.abs(across) > Math.abs(event.clientY - start.clientY)) {
      swiped(-Math.sign(across));
    }
    start = null;
  });
}

const keys = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  PageUp: () => turn(-1),
  PageDown: () => turn(1),
  Home: () => goTo(0),
  End: () => goTo(Infinity),
  " ": toggle,
};

// Space presses a control only if the Tab key has led there. After a click, it plays.
let tabbing = false;

document.addEventListener("pointerdown", () => (tabbing = false));
document.addEventListener("keydown", (event) => {
  tabbing = tabbing || event.key === "Tab";
  const pressesControl = event.key === " " && tabbing && event.target.matches("button, select");
  if (keys[event.key] && !pressesControl && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    if (!tabbing) {
      document.activeElement.blur(); // some browsers press a button as the key comes up
    }
    keys[event.key]();
  }
});

element("first").onclick = keys.Home;
element("back").onclick = keys.ArrowLeft;
element("play").onclick = toggle;
element("forward").onclick = keys.ArrowRight;
element("last").onclick = keys.End;
element("scrubber").oninput = (event) => goTo(Number(event.target.value));
element("previous-slide").onclick = keys.PageUp;
element("next-slide").onclick = keys.PageDown;
element("slides").onchange = (event) => chooseSlide(event.target.selectedIndex);
element("hint").onclick = giveHint;
element("restart").onclick = startAgain;
onSwipe(element("stage"), step);
onSwipe(element("header"), turn);
window.addEventListener("hashchange", openAddressedSlide);
if (window.visualViewport) {
  window.visualViewport.addEventListener("resize", () => element("player").classList.toggle("pinched", isPinched()));
}

slides.forEach((_, index) => element("slides").add(new Option(`${index + 1} / ${slides.length}`)));
element("player").hidden = false;
openAddressedSlide();
new ResizeObserver(arrange).observe(element("stage"));
