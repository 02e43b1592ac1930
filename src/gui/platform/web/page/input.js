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
  const entry = globalThis.hitlabHost.keys.find((it) => isKeyOf(event, it));
  if (!entry || /^(Cut|Copy|Paste)$/.test(entry.action)) return;
  const isTyping = document.activeElement instanceof HTMLInputElement;
  const isNeverText = entry.command || /^(F\d|Page)/.test(entry.key);
  if (isNeverText || !isTyping) event.preventDefault();
}
addEventListener("keydown", keepShortcut, { capture: true });

let isFingerInUse = false;
for (const type of ["pointerdown", "pointermove"]) {
  addEventListener(type, (event) => (isFingerInUse = event.pointerType === "touch"), { capture: true });
}
