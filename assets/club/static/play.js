// The Play page: keeps the connection to the member's app, and does what the app asks.

import { placeOf, sendKeys, sendPastes, sendPointers } from "./input.js";
import { Painter } from "./painter.js";

const PING_EVERY = 2000;
const LOST_AFTER = 6000;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} _kind
 */
function byId(id, _kind) {
  return /** @type {Kind} */ (document.getElementById(id));
}

const canvas = byId("game", HTMLCanvasElement);
const typing = byId("typing", HTMLInputElement);
const veil = byId("veil", HTMLElement);
const painter = new Painter(canvas);
const isTouched = matchMedia("(pointer: coarse)").matches;

/** @type {WebSocket | null} */
let socket = null;
/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();
/** @type {number[][]} */
let fields = [];
let isTyping = false;
let heardAt = 0;
let retries = 0;
let opening = location.search;

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function sendSize() {
  const { width, height } = canvas.getBoundingClientRect();
  const [across, down] = [width, height].map((side) => Math.max(100, Math.min(8192, side)));
  send({ type: "size", width: across, height: down, ratio: Math.min(8, devicePixelRatio) });
}

/**
 * Drop the connection, and cover the game with the reason.
 * @param {string} reason The `data-reason` of the words to show.
 */
function disconnect(reason) {
  socket?.close();
  socket = null;
  painter.clear();
  veil.hidden = false;
  veil.dataset.reason = reason;
  for (const words of veil.querySelectorAll("p")) words.hidden = words.dataset.reason !== reason;
}

function loseConnection() {
  disconnect("lost");
  setTimeout(reconnect, Math.min(10_000, 250 * 2 ** retries++));
}

function reconnect() {
  if (!socket && !document.hidden && /lost|away/.test(veil.dataset.reason ?? "")) connect();
}

function connect() {
  const address = new URL(`/play/socket${opening}`, location.href.replace(/^http/, "ws"));
  const own = new WebSocket(address);
  let hasBegun = false;
  let queue = Promise.resolve();
  /** @param {() => unknown} step Steps run in order, though pictures take time to decode. */
  const then = (step) => {
    queue = queue
      .then(async () => void (socket === own && (await step())))
      .catch((error) => reportError(error));
  };
  [socket, heardAt, own.binaryType] = [own, performance.now(), "arraybuffer"];
  own.onopen = sendSize;
  own.onclose = (event) => then(() => (event.reason ? disconnect(event.reason) : loseConnection()));
  own.onmessage = ({ data }) => {
    heardAt = performance.now();
    const end = 4 + new DataView(data).getUint32(0);
    const message = JSON.parse(new TextDecoder().decode(data.slice(4, end)));
    hasBegun ||= message.type === "begin"; // what comes before was meant for another page
    if (hasBegun && message.type === "picture") {
      const decoding = createImageBitmap(new Blob([data.slice(end)]));
      then(async () => painter.pictures.set(message.number, await decoding));
    } else if (hasBegun) {
      then(() => void HANDLERS[message.type]?.(message, data.slice(end)));
    }
  };
}

/** @type {Record<string, (message: any, file: ArrayBuffer) => unknown>} */
const HANDLERS = {
  begin() {
    [retries, opening] = [0, ""];
    history.replaceState(null, "", location.pathname);
  },
  frame(frame) {
    painter.paint(frame);
    if (!veil.hidden) {
      veil.hidden = true;
      focusGame();
    }
    Object.assign(canvas.dataset, { frame: frame.number, heard: frame.heard });
    send({ type: "painted", frame: frame.number });
  },
  forget: ({ numbers }) => painter.forget(numbers),
  fields(message) {
    [fields, isTyping] = [message.fields, message.typing];
    if (fields.length === 1) placeTyping(fields[0]);
    focusGame();
  },
  async sound({ name, volume }, file) {
    if (file.byteLength)
      sounds.set(name, new OfflineAudioContext(1, 1, 44100).decodeAudioData(file));
    const buffer = await sounds.get(name);
    if (audio?.state !== "running" || !buffer) return;
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
    source.start();
  },
  async copy({ text }) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      byId("copied", HTMLTextAreaElement).value = text;
      byId("copying", HTMLDialogElement).showModal();
    }
  },
  paste: () => byId("pasting", HTMLDialogElement).showModal(),
  download({ name }, file) {
    const link = document.createElement("a");
    [link.href, link.download] = [URL.createObjectURL(new Blob([file])), name];
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
  say({ text }) {
    const spoken = byId("spoken", HTMLElement);
    spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (spoken.children.length > 10) spoken.firstElementChild?.remove();
  },
  "full screen"({ on }) {
    const change = on
      ? document.documentElement.requestFullscreen?.()
      : document.exitFullscreen?.();
    change?.catch(() => {}); // a browser allows it only just after a key or a tap
  },
  quit() {
    disconnect("ended");
    location.assign("/");
  },
};

/** Give the keys to the game. An on-screen keyboard opens only when a field is tapped. */
function focusGame() {
  const types = isTyping && (!isTouched || document.activeElement === typing);
  if (!document.querySelector("dialog[open]")) (types ? typing : canvas).focus();
}

/**
 * Lay the unseen field over the app's, so that a phone keeps it above its keyboard.
 * @param {number[]} field
 */
function placeTyping([, y, , height]) {
  typing.style.top = `${(100 * y) / canvas.height}%`;
  typing.style.height = `${(100 * height) / canvas.height}%`;
}

sendKeys(canvas, typing, send);
sendPointers(canvas, send);
const paste = sendPastes(canvas, send, () => byId("too-long", HTMLDialogElement).showModal());

canvas.addEventListener("click", (event) => {
  const { x, y } = placeOf(canvas, event);
  const field = fields.find(([l, t, w, h]) => x >= l && x <= l + w && y >= t && y <= t + h);
  if (field) placeTyping(field);
  typing.blur();
  (field ? typing : canvas).focus();
  if (!field) focusGame();
});
for (const kind of ["keydown", "pointerup"]) {
  addEventListener(kind, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", focusGame);
}
byId("copy", HTMLButtonElement).addEventListener("click", () => {
  byId("copied", HTMLTextAreaElement).select();
  document.execCommand("copy"); // all that a page on plain HTTP has
});
byId("paste", HTMLButtonElement).addEventListener("click", () => {
  const box = byId("pasted", HTMLTextAreaElement);
  paste(box.value);
  box.value = "";
});
byId("again", HTMLButtonElement).addEventListener("click", () => {
  disconnect("opening");
  connect();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) reconnect();
  else if (socket) disconnect("away");
});
addEventListener("online", reconnect);
addEventListener("offline", () => socket && loseConnection());
new ResizeObserver(sendSize).observe(canvas);
setInterval(() => {
  if (socket && performance.now() - heardAt > LOST_AFTER) loseConnection();
  send({ type: "ping" });
}, PING_EVERY);
connect();
