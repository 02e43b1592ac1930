// Storage, and asking before the page is closed with something at risk.

const WORK_PREFIX = "hitlab.work.";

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

// The scenes whose downloads may not have arrived, each as its name and its stored text, oldest first.
// They are the tab's own, and go when it is closed.
const DOWNLOADS_KEY = "hitlab.downloads";
let downloads = attempt(() => JSON.parse(sessionStorage.getItem(DOWNLOADS_KEY)), []) ?? [];

// Version 0.1.0 kept one such copy for every visitor. It is in doubt until someone lets go of it.
const SHARED_DOWNLOAD_KEY = "hitlab.download";
const sharedDownload = attempt(() => localStorage.getItem(SHARED_DOWNLOAD_KEY));
if (sharedDownload && !downloads.some(({ text }) => text === sharedDownload)) {
  downloads.unshift({ name: "the scene that was last saved here", text: sharedDownload });
}

function setDownloads(list) {
  downloads = list;
  if (!list.some(({ text }) => text === sharedDownload)) remove(SHARED_DOWNLOAD_KEY);
  // A list that does not fit leaves the last one that did, and the page holds all of them meanwhile.
  attempt(() => sessionStorage.setItem(DOWNLOADS_KEY, JSON.stringify(list)));
}

const isFramed = self !== top;
// Safari, for one, gives such a frame a storage that it throws away.
const isInAnotherSite = isFramed && attempt(() => top.location.origin !== location.origin, true);

const atRisk = new Set();
const isAnythingAtRisk = () => atRisk.size > 0 || downloads.length > 0;
addEventListener("beforeunload", (event) => {
  if (!isAnythingAtRisk()) return;
  event.preventDefault();
  // Chrome before 119 goes only by this.
  event.returnValue = true;
});
