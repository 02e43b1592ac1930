// Keys, fingers and the screen.

const claimKeys = (json) => (globalThis.hitlabHost.keys = JSON.parse(json));
const noteKey = (action) => (globalThis.hitlabHost.lastAction = action);

// Whether `event` is the key of this `entry` in the table. A letter goes by its place where it types no Latin one.
function isKeyOf(event, entry) {
  const typed = /^[\x21-\x7e]+$/.test(event.key) && !event.altKey && !event.code.startsWith("Digit");
  const name = typed ? event.key : event.code.replace(/^(Key|Digit|Arrow)/, "");
  return (
    name.toUpperCase() === entry.key.toUpperCase() &&
    (event.ctrlKey || event.metaKey) === entry.command &&
    event.altKey === entry.alt &&
    event.shiftKey === entry.shift
  );
}

// Keeps hitlab's shortcuts from the browser, but for those that it needs to type or to use the clipboard.
function keepShortcut(event) {
  if (isInMirror(event.target)) return;
  const entry = globalThis.hitlabHost.keys.find((it) => isKeyOf(event, it));
  if (!entry || /^(Cut|Copy|Paste)$/.test(entry.action)) return;
  const isTyping = document.activeElement instanceof HTMLInputElement;
  const isNeverText = entry.command || /^(F\d|Page)/.test(entry.key);
  if (isNeverText || !isTyping) event.preventDefault();
}

// A live figure leaves the wheel and the keys that move about to the page round it, so the app must not see those.
function leaveToOuterPage(event) {
  if (event.type === "wheel" || /^(Tab|Page|Home|End| )/.test(event.key)) event.stopPropagation();
}

if (figureFragment()) {
  for (const type of ["wheel", "keydown"]) addEventListener(type, leaveToOuterPage, { capture: true, passive: true });
} else {
  addEventListener("keydown", keepShortcut, { capture: true });
}

// A stylus counts as a finger where it sends touch events too, or each of its taps would count twice.
const sendsTouches = ({ pointerType }) => pointerType === "touch" || (pointerType === "pen" && "ontouchstart" in globalThis);

let isFingerInUse = false;
for (const type of ["pointerdown", "pointermove"]) {
  addEventListener(type, (event) => (isFingerInUse = sendsTouches(event)), { capture: true });
}

// Fits the canvas above a keyboard on the screen. iOS shrinks only the visual viewport for one.
function fitCanvas() {
  const { height, offsetTop, scale } = visualViewport;
  const isCovered = scale === 1 && height < innerHeight - 1;
  Object.assign(element("app").style, isCovered ? { top: `${offsetTop}px`, height: `${height}px` } : { top: "", height: "" });
}
for (const type of ["resize", "scroll"]) globalThis.visualViewport?.addEventListener(type, fitCanvas);

let wantsFullscreen = false;
let hasLeftFullscreen = false;

function setFullscreen(isOn) {
  wantsFullscreen = isOn;
  const change = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  // A frame may not be allowed to, and the presentation then fills the frame.
  change?.catch(() => {});
}

// The browser keeps the Esc that leaves full screen, so the app is told here.
addEventListener("fullscreenchange", () => {
  hasLeftFullscreen = wantsFullscreen && !document.fullscreenElement;
  wake();
});

function takeLeftFullscreen() {
  const taken = hasLeftFullscreen;
  hasLeftFullscreen = false;
  return taken;
}
