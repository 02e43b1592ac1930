// The browser's side of the page. host.rs says what each function of `hitlabHost` does.
// The files of this folder follow wasm-bindgen's glue in one module, with this first and start.js last.
/* global __wbg_init, fzstd */

const element = (id) => document.getElementById(id);
let wake = () => {};

// The result of `action`, or `fallback` if it throws, as all use of storage does where it is forbidden.
function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

// The document as it came, from which a class is packed. A copy shares its long texts, so this costs little.
const pristine = document.documentElement.cloneNode(true);
const ownPage = () => `<!DOCTYPE html>\n${pristine.outerHTML}\n`;
