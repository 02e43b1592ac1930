// Files and the clipboard.

// One byte more than a file may have, so that a larger one is refused without being read whole.
const MAX_READ_BYTES = 512 * 1024 * 1024 + 1;

// Fills in `upload` from the first of `files`, and its `others` from the rest. There are none if the chooser was cancelled.
async function readInto(upload, [file, ...rest]) {
  const buffer = await file?.slice(0, MAX_READ_BYTES).arrayBuffer().catch(() => undefined);
  const others = await Promise.all(rest.map((other) => readInto({}, [other])));
  Object.assign(upload, { isDone: true, name: file?.name, bytes: buffer && new Uint8Array(buffer), others });
  wake();
  return upload;
}

// The input stays in the document, since iOS may collect one that is not before its file arrives.
function chooseFile(takesSeveral) {
  const upload = { isDone: false };
  const input = element("chooser");
  input.value = "";
  input.multiple = takesSeveral;
  input.onchange = input.oncancel = () => readInto(upload, input.files);
  input.click();
  return upload;
}

const dropped = [];
async function takeDrop(event) {
  event.preventDefault();
  event.stopPropagation();
  const file = event.dataTransfer.files[0];
  if (file) dropped.push(await readInto({}, [file]));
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
