// The part of the address that says what is open.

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
