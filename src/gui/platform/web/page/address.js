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

// Makes the address lead to what is open, so that a reload comes back to it and any other link is new.
function noteFragment(wanted) {
  const present = location.hash.slice(1);
  const isOurs = wanted !== "" || /^(scene|lesson|class)=/.test(present);
  if (isOurs && !fragment && present !== wanted) {
    attempt(() => history.replaceState(null, "", location.href.split("#")[0] + (wanted && `#${wanted}`)));
  }
}
