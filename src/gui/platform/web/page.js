// The browser's side of the page. host.rs says what each function of `hitlabHost` does.
// This follows wasm-bindgen's glue in one module, and starts the app through it.
/* global __wbg_init */

const WORK_PREFIX = "hitlab.work.";
// One byte more than a file may have, so that a larger one is refused without being read whole.
const MAX_READ_BYTES = 512 * 1024 * 1024 + 1;

const element = (id) => document.getElementById(id);
let wake = () => {};

// Storage

// The result of `action`, or `fallback` if it throws, as all use of storage does where it is forbidden.
function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (error) {
    return error.name === "QuotaExceededError"
      ? "The browser's storage is full."
      : "The browser does not let this page store anything.";
  }
}

const remove = (key) => attempt(() => localStorage.removeItem(key));

// Each tab keeps its unsaved work under a key of its own, and holds a lock of that name while it is open.
const workKey = `${WORK_PREFIX}${Date.now()}.${Math.random().toString(36).slice(2)}`;
let work;
let keysInUse = [];

// The keys that this tab had before each reload, the latest last.
const ownKeys = attempt(() => sessionStorage.getItem(WORK_PREFIX).split(" "), []);
const keyBeforeReload = ownKeys.at(-1);
const isOwnWork = (key) => ownKeys.includes(key);

// Plain HTTP has no locks, so there another tab's work is offered too.
async function findKeysInUse() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  keysInUse = (locks?.held ?? []).map((lock) => lock.name).filter((key) => key !== keyBeforeReload);
}

async function claimWorkKey() {
  attempt(() => sessionStorage.setItem(WORK_PREFIX, [...ownKeys, workKey].join(" ")));
  await findKeysInUse();
  navigator.locks?.request(workKey, () => new Promise(() => {})).catch(() => {});
}

function keepWork(text) {
  work = text;
  return text === undefined ? remove(workKey) : write(workKey, text);
}

function workLeftBehind() {
  const isLeft = (key) => key.startsWith(WORK_PREFIX) && key !== workKey && !keysInUse.includes(key);
  const keys = attempt(() => Object.keys(localStorage), []).filter(isLeft).sort().reverse();
  return [...keys.filter(isOwnWork), ...keys.filter((key) => !isOwnWork(key))];
}

// Other tabs open and close, and one may discard this one's copy.
addEventListener("focus", findKeysInUse);
addEventListener("storage", (event) => {
  if ((event.key ?? workKey) === workKey && event.newValue === null) keepWork(work);
  findKeysInUse();
});
addEventListener("pagehide", () => keepWork(work));

const atRisk = new Set();
addEventListener("beforeunload", (event) => {
  if (atRisk.size > 0) event.preventDefault();
});

// Files

// Fills in `upload` from `file`, which is missing if the chooser was cancelled.
async function readInto(upload, file) {
  const buffer = await file?.slice(0, MAX_READ_BYTES).arrayBuffer().catch(() => undefined);
  Object.assign(upload, { isDone: true, name: file?.name, bytes: buffer && new Uint8Array(buffer) });
  wake();
  return upload;
}

function chooseFile() {
  const upload = { isDone: false };
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = input.oncancel = () => readInto(upload, input.files[0]);
  input.click();
  return upload;
}

const dropped = [];
async function takeDrop(event) {
  event.preventDefault();
  event.stopPropagation();
  const file = event.dataTransfer.files[0];
  if (file) dropped.push(await readInto({}, file));
  wake();
}
addEventListener("drop", takeDrop, { capture: true });

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function downloadAsPng(name, svg) {
  try {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    download(name, await png.arrayBuffer());
  } catch {
    alert("The browser could not make the PNG, so it was not saved. Export the figure as SVG instead.");
  }
}

// The clipboard. A frame or plain HTTP may be refused it, and the user is then asked to help.

async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = document.activeElement;
    const field = element("mirror").appendChild(document.createElement("textarea"));
    field.value = text;
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    if (!isCopied) prompt("Copy this:", text);
  }
}

const pasted = [];
async function requestPaste() {
  try {
    pasted.push(await navigator.clipboard.readText());
  } catch {
    pasted.push(prompt("Paste it here:") ?? undefined);
  }
  wake();
}

// Links and keys

let fragment = location.hash.slice(1);
addEventListener("hashchange", () => {
  fragment = location.hash.slice(1);
  wake();
});

function takeFragment() {
  const taken = fragment || undefined;
  fragment = "";
  return taken;
}

// Keeps the address on the lesson that is open, so that a reload comes back to it.
let notedLesson;
function noteLesson(id) {
  if (id === notedLesson) return;
  notedLesson = id;
  const wanted = id === undefined ? "" : `#lesson=${id}`;
  const isOurs = id !== undefined || location.hash.startsWith("#lesson=");
  if (isOurs && !fragment && location.hash !== wanted) {
    attempt(() => history.replaceState(null, "", location.href.split("#")[0] + wanted));
  }
}

// Keeps from the browser those of hitlab's shortcuts that it lets go of, and that eframe does not keep.
function keepShortcut(event) {
  const isOurs =
    ((event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && /^[adeiy123]$/.test(event.key)) ||
    (event.altKey && !event.ctrlKey && /^Key[NPR]$/.test(event.code)) ||
    /^(F1|F2|PageUp|PageDown)$/.test(event.key);
  if (isOurs) event.preventDefault();
}
addEventListener("keydown", keepShortcut, { capture: true });

// Fingers

let isFingerInUse = false;
for (const type of ["pointerdown", "pointermove"]) {
  addEventListener(type, (event) => (isFingerInUse = event.pointerType === "touch"), { capture: true });
}

// Text for screen readers

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Paragraphs are kept and changed in place, so that a screen reader does not lose its place.
function mirror(json) {
  const widgets = JSON.parse(json);
  // An icon is a letter of the private use area, which means nothing read aloud.
  const texts = widgets.filter((widget) => widget.isText && !/^[\uE000-\uF8FF]?$/.test(widget.name));
  const main = element("mirror");
  texts.forEach((text, index) => setText(main.children[index] ?? main.appendChild(document.createElement("p")), text.name));
  while (main.children.length > texts.length) main.lastChild.remove();
  setText(element("announcer"), texts.filter((text) => text.isLive).map((text) => text.name).join(" "));
  globalThis.hitlabHost.widgets = widgets;
}

// Starting

function fail(message) {
  Object.assign(element("status"), { textContent: message, hidden: false });
}

globalThis.hitlabHost = {
  address: () => location.href.split("#")[0],
  takeFragment,
  noteLesson,
  isFingerInUse: () => isFingerInUse,
  packedClass: () => element("class").textContent,
  read: (key) => attempt(() => localStorage.getItem(key)),
  write,
  remove,
  keepWork,
  workLeftBehind,
  isOwnWork,
  setAtRisk: (what, isAtRisk) => (isAtRisk ? atRisk.add(what) : atRisk.delete(what)),
  download,
  downloadAsPng,
  chooseFile,
  takeDropped: () => dropped.shift(),
  copyText,
  requestPaste,
  takePasted: () => pasted.shift(),
  setTitle: (title) => (document.title = title),
  setFullscreen(isOn) {
    const change = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    // A frame may not be allowed to, and the presentation then fills the frame.
    change?.catch(() => {});
  },
  mirror,
  started(callback) {
    wake = callback;
    element("status").hidden = true;
  },
  fail,
};

// The app's module, which the page holds as base64 of xz.
function unpackModule() {
  const letters = atob(element("module").textContent);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  const { XzReadableStream } = globalThis["xz-decompress"];
  return new Response(new XzReadableStream(new Blob([bytes]).stream())).arrayBuffer();
}

function hasWebGl() {
  const canvas = document.createElement("canvas");
  return Boolean(canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
}

try {
  if (hasWebGl()) {
    await claimWorkKey();
    await __wbg_init({ module_or_path: await unpackModule() });
  } else {
    fail("hitlab draws with WebGL, which this browser lacks or has switched off. Switch on its graphics acceleration, or try another browser.");
  }
} catch (error) {
  fail(`hitlab could not start. The browser may be too old, or the file cut short.\n\n${error}`);
}
