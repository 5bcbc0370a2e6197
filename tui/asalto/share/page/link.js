// Keeping in touch with the GM's computer.

const SILENCE = 12000; // the server beats every 5 s
const RETRY = 1500;
const REFUSALS = 3; // sockets in a row that never spoke, though the page's files load

let listener = null;
let socket = null;
let timer = 0;
let attempt = 0; // a reply to an earlier one is ignored
let silentSockets = 0;

// The listener has `words`, `opened`, `heard` and `lost`, which is told "lost", "stale" or "blocked".
export function keepInTouch(given) {
  listener = given;
  // After a sleep the socket may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  document.addEventListener("resume", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => lose("lost"));
  connect();
}

export function send(message) {
  const isOpen = !!socket && socket.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify(message));
  return isOpen;
}

async function connect() {
  hangUp();
  const mine = attempt;
  expect(SILENCE / 2);
  // A WebSocket cannot say why it was refused, and this can.
  const response = await fetch("words.json").catch(() => null);
  const words = response && response.ok && (await response.json().catch(() => null));
  if (mine !== attempt) return;
  if (!words) {
    silentSockets = 0;
    return lose(response && response.status === 404 ? "stale" : "lost");
  }
  listener.words(words);
  silentSockets += 1;
  expect(SILENCE / 2);
  socket = new WebSocket(new URL("live", location.href.replace(/^http/, "ws")).href);
  socket.onopen = listener.opened;
  socket.onclose = () => lose("lost");
  socket.onmessage = ({ data }) => {
    silentSockets = 0;
    expect(SILENCE);
    if (data) listener.heard(JSON.parse(data));
  };
}

function hangUp() {
  clearTimeout(timer);
  attempt += 1;
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function expect(within) {
  clearTimeout(timer);
  timer = setTimeout(() => lose("lost"), within);
}

function lose(why) {
  hangUp();
  timer = setTimeout(connect, why === "stale" ? 10 * RETRY : RETRY);
  listener.lost(silentSockets >= REFUSALS ? "blocked" : why);
}
