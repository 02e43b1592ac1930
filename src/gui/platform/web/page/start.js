// Starting the app, and what the page shows if it stops.

// Gives the RON of the scene that would be lost with the page, if there is one.
let rescue = () => undefined;

// The same, from the stored copies if the app is past being asked.
function sceneAtRisk() {
  const stored = work ?? downloads.at(-1)?.text;
  return attempt(rescue) ?? attempt(() => JSON.parse(stored).ron);
}

// Puts `message` in place of the app, with a button for any scene at risk. The first message stands.
let hasFailed = false;
function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  document.body.inert = false;
  const status = Object.assign(element("status"), { textContent: `${message}\n\n`, hidden: false });
  const addButton = (textContent, onclick) => status.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  // After a panic the app is still in mid-call, so it is asked for the scene only at the click.
  if (atRisk.has("work") || downloads.length > 0) {
    addButton("Download your scene", () => {
      const ron = sceneAtRisk();
      if (ron) download("rescued.ron", ron);
      else alert("The scene cannot be reached any more.");
    });
  }
  addButton("Reload", () => location.reload());
}

// A lack of memory stops the app with no panic, and so with no message of its own.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    const error = event.error ?? event.reason;
    if (error instanceof WebAssembly.RuntimeError) fail(`hitlab has stopped, perhaps for lack of memory.\n\n${error}`);
  });
}

// Reload the page when a phone has taken the graphics from a tab in the background, since the app cannot set them up again.
const MIN_MS_BETWEEN_RELOADS = 10_000;
function onGraphicsLost() {
  if (document.hidden) return addEventListener("visibilitychange", onGraphicsLost, { once: true });
  const wasJustReloaded = Date.now() - attempt(() => sessionStorage.getItem("hitlab.reloaded"), Date.now()) < MIN_MS_BETWEEN_RELOADS;
  if (isAnythingAtRisk() || wasJustReloaded) return fail("The browser has taken hitlab's graphics away. Reload the page to go on.");
  attempt(() => sessionStorage.setItem("hitlab.reloaded", Date.now()));
  location.reload();
}
element("app").addEventListener("webglcontextlost", onGraphicsLost);

globalThis.hitlabHost = {
  address: () => location.href.split("#")[0],
  takeFragment,
  noteFragment,
  figureFragment,
  ownPage,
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
  keepDownload: (name, text) => setDownloads([...downloads, { name, text }]),
  downloadNames: () => downloads.map(({ name }) => name),
  downloadTexts: () => downloads.map(({ text }) => text),
  dropDownload: (dropped) => setDownloads(downloads.filter(({ text }) => text !== dropped)),
  confirmDownloads: () => setDownloads([]),
  isFramed: () => isFramed,
  isInAnotherSite: () => isInAnotherSite,
  openInOwnTab() {
    if (!open(location.href)) prompt("Open this address in a new tab:", location.href);
  },
  setAtRisk: (what, isAtRisk) => (isAtRisk ? atRisk.add(what) : atRisk.delete(what)),
  download,
  downloadAsPng,
  chooseFile,
  takeDropped: () => dropped.shift(),
  copyText,
  requestPaste,
  takePasted: () => pasted.shift(),
  setTitle(title) {
    document.title = title;
    element("app").setAttribute("aria-label", title);
  },
  setFullscreen,
  takeLeftFullscreen,
  mirror,
  takeMirrorAction,
  started(onNews, giveScene) {
    wake = onNews;
    rescue = giveScene;
    element("status").hidden = true;
    document.body.inert = false;
  },
  fail,
};

// The app's module, which the page holds as base64 of Zstandard.
function unpackModule() {
  const letters = atob(element("module").textContent);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return fzstd.decompress(bytes);
}

function hasWebGl() {
  const canvas = document.createElement("canvas");
  return Boolean(canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
}

try {
  if (hasWebGl()) {
    // Keep a figure from taking the keyboard as it starts, which eframe does by focusing its hidden field.
    if (figureFragment()) document.body.inert = true;
    else await claimWorkKey();
    await __wbg_init({ module_or_path: unpackModule() });
  } else {
    fail("hitlab draws with WebGL, which this browser lacks or has switched off. Switch on its graphics acceleration, or try another browser.");
  }
} catch (error) {
  fail(`hitlab could not start. The browser may be too old, or the file cut short.\n\n${error}`);
}
