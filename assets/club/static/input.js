// Sends keys, text and pointers to the club, as game/club/play_messages.py describes them.

const LONGEST_PASTE = 1 << 20;
const BUTTONS = ["left", "middle", "right"];
/** @type {Record<string, string>} */
const KEY_NAMES = {
  " ": "space",
  "+": "equal",
  "=": "equal",
  "-": "minus",
  ")": "parenright",
  "(": "parenleft",
};
const BROWSERS_OWN = /^(ctrl\+(v|l|t|w|0|equal|minus|tab)|alt\+.*|f5|f6|f11)$/;

/** @typedef {(message: object) => void} Send */

/**
 * The app's name for a key. Digits, and letters that are not Latin, go by their position.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  const position = code.replace(/^(Key|Digit)/, "").toLowerCase();
  const name = KEY_NAMES[key] ?? key.replace("Arrow", "").toLowerCase();
  return code.startsWith("Digit") || !/^[a-z0-9]+$/.test(name) ? position : name;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLInputElement} typing An unseen field, for on-screen keyboards and composed text.
 * @param {Send} send
 */
export function sendKeys(canvas, typing, send) {
  let sent = "";
  const restart = () => {
    typing.value = sent = "";
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const key = nameOf(event);
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isText = [...event.key].length === 1 && !isChord;
    const isEdit = isText || (key === "backspace" && !isChord && sent !== "");
    const isUnnamed = event.isComposing || /^(Unidentified|Process|Dead)$/.test(event.key);
    if (isUnnamed || (event.target === typing && isEdit)) return;
    if (!key || /^(shift|control|alt|altgraph|meta|capslock)$/.test(key)) return;
    const shifted = key === "tab" && event.shiftKey ? "shift+" : "";
    const name = `${isChord ? "ctrl+" : event.altKey ? "alt+" : shifted}${key}`;
    if (BROWSERS_OWN.test(name)) return;
    event.preventDefault();
    restart();
    if (!event.repeat) {
      const text = isText ? event.key : "";
      send({ type: "key", name, down: true, text, sure_release: !event.metaKey });
    }
  };
  /** @param {KeyboardEvent} event */
  const release = (event) => {
    const name = nameOf(event).replace(/^(control|meta)$/, "ctrl");
    if (name) send({ type: "key", name, down: false });
  };
  for (const element of /** @type {HTMLElement[]} */ ([canvas, typing])) {
    element.addEventListener("keydown", press);
    element.addEventListener("keyup", release);
  }
  typing.addEventListener("blur", restart);
  typing.addEventListener("input", () => {
    const [before, now] = [[...sent], [...typing.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same += 1;
    send({ type: "text", text: now.slice(same).join(""), erased: before.length - same });
    sent = typing.value;
  });
  addEventListener("blur", () => send({ type: "blur" }));
}

/**
 * Send what is pasted on the game, and the text of a file that is dropped on it.
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {() => void} refuse Called for text that is too long.
 * @returns {(text: string) => void} A way to paste other text.
 */
export function sendPastes(canvas, send, refuse) {
  /** @param {string} text */
  const paste = (text) => (text.length > LONGEST_PASTE ? refuse() : send({ type: "paste", text }));
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    paste(event.clipboardData?.getData("text") ?? "");
  });
  canvas.addEventListener("dragover", (event) => event.preventDefault());
  canvas.addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) paste(await file.slice(0, 4 * LONGEST_PASTE + 4).text());
  });
  return paste;
}

/**
 * Where an event is, in the frame's pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
export function placeOf(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: Math.round(((event.clientX - box.left) * canvas.width) / box.width),
    y: Math.round(((event.clientY - box.top) * canvas.height) / box.height),
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function sendPointers(canvas, send) {
  let movedAt = 0;
  /**
   * @param {string} kind
   * @param {MouseEvent} event
   * @param {object} [more]
   */
  const point = (kind, event, more) =>
    send({ type: "pointer", kind, ...placeOf(canvas, event), ...more });
  const finger = { button: "left", touch: true };
  /** @param {PointerEvent} event */
  const isFinger = (event) => event.pointerType !== "mouse" && event.isPrimary;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (!isFinger(event)) return;
    event.preventDefault(); // or mouse events would follow
    point("move", event, finger);
    point("press", event, finger);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (isFinger(event)) point("release", event, finger);
  });
  canvas.addEventListener("pointercancel", () => {
    send({ type: "pointer", kind: "release", x: -1000, y: -1000, ...finger });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || event.timeStamp - movedAt < 12) return;
    movedAt = event.timeStamp;
    point("move", event, isFinger(event) ? finger : {});
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") point("leave", event);
  });
  // Only mouse events tell of a second button, which Mines needs.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    point("press", event, { button: BUTTONS[event.button] ?? "" });
  });
  canvas.addEventListener("mouseup", (event) => {
    point("release", event, { button: BUTTONS[event.button] ?? "" });
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const notches = -event.deltaY / (event.deltaMode ? 3 : 100);
    point("scroll", event, { scroll: Math.max(-10, Math.min(10, notches)) });
  });
}
