// Keys, fingers and the screen.

// Keeps from the browser those of hitlab's shortcuts that it lets go of, and that eframe does not keep.
function keepShortcut(event) {
  const isOurs =
    ((event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && /^[adeiy123]$/.test(event.key)) ||
    (event.altKey && !event.ctrlKey && /^Key[NPR]$/.test(event.code)) ||
    /^(F1|F2|PageUp|PageDown)$/.test(event.key);
  if (isOurs) event.preventDefault();
}
addEventListener("keydown", keepShortcut, { capture: true });

let isFingerInUse = false;
for (const type of ["pointerdown", "pointermove"]) {
  addEventListener(type, (event) => (isFingerInUse = event.pointerType === "touch"), { capture: true });
}
