// Starting the app, and what the page shows if it stops.

function fail(message) {
  Object.assign(element("status"), { textContent: message, hidden: false });
}

globalThis.hitlabHost = {
  address: () => location.href.split("#")[0],
  takeFragment,
  noteLesson,
  keys: [],
  claimKeys,
  noteKey,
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
  setFullscreen,
  takeLeftFullscreen,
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
