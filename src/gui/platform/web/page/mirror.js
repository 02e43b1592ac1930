// Text for screen readers.

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Paragraphs are kept and changed in place, so that a screen reader does not lose its place.
function mirror(json) {
  const widgets = JSON.parse(json);
  // An icon is a letter of the private use area, which means nothing read aloud.
  const texts = widgets.filter((widget) => widget.isText && !/^[\uE000-\uF8FF]?$/.test(widget.name));
  const main = element("mirror");
  texts.forEach((text, index) => setText(main.children[index] ?? main.appendChild(document.createElement("p")), text.name));
  while (main.children.length > texts.length) main.lastChild.remove();
  setText(element("announcer"), texts.filter((text) => text.isLive).map((text) => text.name).join(" "));
  globalThis.hitlabHost.widgets = widgets;
}
