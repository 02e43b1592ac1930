// The app's widgets as real elements, for screen readers. Working an element works its widget.

const TAGS = { text: "p", heading: "h1", image: "div", button: "button", area: "textarea" };
const INPUT_TYPES = { field: "text", number: "number", checkbox: "checkbox", radio: "radio" };
const TYPED_KINDS = ["field", "area", "number"];

const isControl = (widget) => !["text", "heading", "image"].includes(widget.kind);
const isInMirror = (node) => node instanceof Node && element("mirror").contains(node);

// What has been done to the elements, and has yet to reach the app.
const mirrorActions = [];

function act(node, kind, value = "") {
  mirrorActions.push({ id: node.dataset.id, kind, value });
  wake();
}

function takeMirrorAction() {
  if (mirrorActions.length > 1) wake();
  return JSON.stringify(mirrorActions.shift());
}

function newElement(widget) {
  const node = document.createElement(TAGS[widget.kind] ?? "input");
  if (widget.kind in INPUT_TYPES) node.type = INPUT_TYPES[widget.kind];
  if (widget.kind === "image") node.setAttribute("role", "img");
  // Let a text take the focus from a control that has gone. Keep a figure's controls out of the way of its reader's Tab.
  if (!isControl(widget) || figureFragment()) node.tabIndex = -1;
  if (TYPED_KINDS.includes(widget.kind)) {
    node.oninput = () => act(node, widget.kind === "number" ? "number" : "text", node.value);
  } else if (isControl(widget)) {
    node.onclick = () => act(node, "click");
  }
  node.onkeydown = ({ key }) => {
    if (key === "Enter" && widget.kind === "field") act(node, "focus");
    else if (key !== "Escape") return;
    act(node, "key", key);
  };
  return node;
}

function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

function update(node, widget) {
  node.dataset.id = widget.id;
  if (!["text", "heading", "button"].includes(widget.kind)) setAttribute(node, "aria-label", widget.name);
  else if (node.textContent !== widget.name) node.textContent = widget.name;
  if (!isControl(widget)) return;
  node.disabled = widget.isDisabled;
  if (TYPED_KINDS.includes(widget.kind)) {
    // Leave a field alone while the app has yet to hear all that was typed in it.
    const isTyping = mirrorActions.length > 0 || (widget.kind === "number" && node === document.activeElement);
    if (!isTyping && node.value !== (widget.value ?? "")) node.value = widget.value ?? "";
  } else if (widget.kind !== "button") {
    node.checked = Boolean(widget.isOn);
  } else if (widget.isOn) {
    setAttribute(node, "aria-pressed", "true");
  } else {
    node.removeAttribute("aria-pressed");
  }
}

// The element of each widget, by a key. A control goes by its name, so that it keeps the focus when the app rebuilds it.
let mirrored = new Map();

// Brings the elements up to date in place, so that a screen reader does not lose its place. Returns each widget's element.
function updateElements(widgets) {
  const [main, earlier, elements] = [element("mirror"), mirrored, new Map()];
  mirrored = new Map();
  for (const widget of widgets) {
    let key = `${widget.kind} ${isControl(widget) ? widget.name : widget.id}`;
    while (mirrored.has(key)) key += "+";
    const node = earlier.get(key) ?? newElement(widget);
    update(node, widget);
    mirrored.set(key, node);
    elements.set(widget, node);
  }
  for (const [key, node] of earlier) if (!mirrored.has(key)) node.remove();
  let next = main.firstChild;
  for (const node of mirrored.values()) {
    if (node === next) next = next.nextSibling;
    else main.insertBefore(node, next);
  }
  return elements;
}

let announced = new Set();
let focusedName;

// Says each live text that is new, and the name of a widget that has just taken the keyboard. Returns the new texts.
function announceNews(widgets) {
  const keyOf = (widget) => (widget.isUrgent ? widget.id : "") + widget.name;
  const live = widgets.filter((widget) => widget.isLive);
  const news = live.filter((widget) => !announced.has(keyOf(widget)));
  announced = new Set(live.map(keyOf));

  const words = news.map((widget) => widget.name);
  const name = widgets.find((widget) => widget.isFocused)?.name;
  if (name && name !== focusedName && !isInMirror(document.activeElement)) words.push(name);
  focusedName = name;
  if (words.length > 0) element("announcer").replaceChildren(words.join(" "));
  // eframe has one hidden field for all typing, which takes the name of the field that it stands for.
  const typingField = document.querySelector("body > input:not([hidden])");
  if (typingField) setAttribute(typingField, "aria-label", name ?? document.title);
  // Keep Tab from stopping there in a figure, since eframe would hand it back to the canvas for ever.
  if (typingField && figureFragment()) typingField.tabIndex = -1;
  return news;
}

function mirror(json, language) {
  globalThis.hitlabHost.widgets = JSON.parse(json);
  setAttribute(document.documentElement, "lang", language);
  // An icon is a letter of the private use area, which means nothing read aloud.
  let widgets = globalThis.hitlabHost.widgets.filter((widget) => !/^[\uE000-\uF8FF]?$/.test(widget.name));
  const news = announceNews(widgets);
  // Leave out the controls behind a box or a menu, which cannot be worked.
  const hasDialog = widgets.some((widget) => widget.isInDialog);
  if (hasDialog) widgets = widgets.filter((widget) => widget.isInDialog || widget.kind === "text");

  const hadFocus = isInMirror(document.activeElement);
  const elements = updateElements(widgets);
  // Move the focus on from an element that has gone, or a screen reader would start again at the top of the page.
  if (hadFocus && !isInMirror(document.activeElement)) {
    const inFront = widgets.filter((widget) => widget.isInDialog === hasDialog);
    const heir = inFront.find((it) => news.includes(it)) ?? inFront.find((it) => it.kind === "heading") ?? inFront[0];
    elements.get(heir)?.focus();
  }
}
