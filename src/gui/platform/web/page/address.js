// The part of the address that says what is open.

let fragment = location.hash.slice(1) || undefined;
// Whether the address has been changed from outside, so that the app's next change only tidies it.
let isFollowingLink = true;

const isFigure = (text) => /^figure(-with-working)?=/.test(text);
const firstFragment = location.hash.slice(1);
const figureFragment = () => (isFigure(firstFragment) ? firstFragment : undefined);

addEventListener("hashchange", () => {
  fragment = location.hash.slice(1);
  // Start afresh for a figure, which is pared down from its first frame.
  if (figureFragment() || isFigure(fragment)) location.reload();
  isFollowingLink = true;
  wake();
});

function takeFragment() {
  const taken = fragment;
  fragment = undefined;
  return taken;
}

// Makes the address lead to what is open, so that a reload comes back to it and any other link is new.
// Each page of a course gets its own place in the history, so that Back goes to the one before.
function noteFragment(wanted) {
  if (fragment !== undefined) return;
  const present = location.hash.slice(1);
  const isOurs = wanted !== "" || /^(scene|lesson|class)=/.test(present);
  const change = /^(lesson|class)=/.test(wanted) && !isFollowingLink ? "pushState" : "replaceState";
  isFollowingLink = false;
  if (isOurs && present !== wanted) {
    attempt(() => history[change](null, "", location.href.split("#")[0] + (wanted && `#${wanted}`)));
  }
}
