// The players' page. It draws the frames that the server sends, always as text and never as markup.
"use strict";

const SILENCE = 12000; // the server beats every 5 s
const RETRY = 1500;
const SETTLE = 750; // a tap or a key meant for one question must not answer the one that has just replaced it

const $ = (id) => document.getElementById(id);
const token = recall("token") || remember("token", newToken());
let language = recall("language") || preferredLanguage();
let words = null;
let frame = null;
let socket = null;
let timer = 0;
let settling = 0; // a timer, while the question has only just changed
let hasAnswered = false; // the question that is showing
let isOvertaken = false; // the last question went with no answer from this phone
let trouble = null; // "lost" or "stale", while out of touch

// A browser may forbid storage. The page then works until it is closed.
function recall(name) {
  try { return localStorage.getItem(name); } catch { return null; }
}

function remember(name, value) {
  try { localStorage.setItem(name, value); } catch {}
  return value;
}

function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function preferredLanguage() {
  return navigator.languages.map((tag) => tag.split("-")[0]).find((each) => each === "en" || each === "es") || "en";
}

// Keeping in touch

async function connect() {
  hangUp();
  const attempt = new AbortController();
  socket = { close: () => attempt.abort() };
  expect(SILENCE / 3);
  try {
    // A WebSocket cannot say why it was refused, and this can.
    const response = await fetch("words.json", { signal: attempt.signal });
    if (!response.ok) return lose(response.status === 404 ? "stale" : "lost");
    words = await response.json();
  } catch {
    if (!attempt.signal.aborted) lose("lost");
    return;
  }
  socket = new WebSocket(new URL("live", location.href.replace(/^http/, "ws")));
  socket.onopen = greet;
  socket.onclose = () => lose("lost");
  socket.onmessage = ({ data }) => {
    expect(SILENCE);
    if (data) receive(JSON.parse(data));
  };
}

function hangUp() {
  clearTimeout(timer);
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
  trouble = why;
  timer = setTimeout(connect, why === "stale" ? 10 * RETRY : RETRY);
  draw();
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function greet() {
  send({ say: "hello", token, language });
}

function receive(next) {
  const before = frame?.own;
  const hasChanged = next.own.question?.ticket !== before?.question?.ticket;
  const isNewQuestion = hasChanged && next.own.question;
  if (hasChanged) changeQuestion(before?.question, next.own.question);
  else if (next.own.notice && !next.own.question?.sent) hasAnswered = false; // it was refused
  if (isNewQuestion) scrollTo(0, 0);
  const isCalled = next.own.turn === "now" && before?.turn !== "now";
  if ((isNewQuestion || isCalled) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  frame = next;
  trouble = null;
  draw();
}

// Whoever was overtaken must tap the field again, so the rest of what they were typing goes nowhere.
function changeQuestion(old, next) {
  const field = $("faces");
  if (old) isOvertaken = !hasAnswered && !!(next || field.value || document.activeElement === field);
  else if (!settling) isOvertaken = false;
  if (isOvertaken) field.blur();
  field.value = "";
  hasAnswered = false;
  clearTimeout(settling);
  settling = setTimeout(settle, SETTLE);
}

function answer(text) {
  const question = frame?.own.question;
  if (!question) return;
  hasAnswered = true;
  send({ say: "answer", ticket: question.ticket, text });
}

function settle() {
  settling = 0;
  draw();
}

// Drawing

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.filter(Boolean));
  return made;
}

function put(id, text) {
  // Writing the same words again would have a screen reader repeat them.
  if ($(id).textContent !== (text || "")) $(id).textContent = text || "";
  $(id).hidden = !text;
}

// What has not changed is left alone, so that a frame does not swallow a tap or lose the reader's place.
const drawn = new Map();

function fill(id, items, make) {
  const state = JSON.stringify(items);
  if (drawn.get(id) === state) return false;
  drawn.set(id, state);
  $(id).replaceChildren(...items.map(make));
  $(id).hidden = !items.length;
  return true;
}

function bar([points, most]) {
  const share = Math.max(0, Math.min(1, points / most));
  const filled = element("i", share > 1 / 2 ? "well" : share > 1 / 4 ? "warning" : "danger");
  filled.style.width = `${100 * share}%`;
  return element("span", "health", element("span", "bar", filled), element("b", "", `${points}/${most}`));
}

function badge([text, tone]) {
  return element("span", `badge ${tone}`, text);
}

function row(each) {
  const facts = each.conditions.map(badge);
  if (each.figures.length) facts.push(element("span", "figure", each.figures.join(" · ")));
  const classes = ["row", each.active && "active", each.health && "pc", each.mine && "mine", each.out && "out"];
  const body = element(
    each.free ? "button" : "div",
    classes.filter(Boolean).join(" "),
    element("span", "name", each.name),
    each.health && bar(each.health),
    facts.length && element("span", "facts", ...facts),
  );
  if (each.free) body.onclick = () => send({ say: "claim", name: each.name });
  if (each.active) body.setAttribute("aria-current", "true");
  return element("li", "", body);
}

function entry([stamp, text, style]) {
  return element("li", style, element("time", "", stamp), element("span", "", text));
}

function drawQuestion(question, word) {
  $("question").hidden = !question;
  if (!question) return;
  put("asked", question.text);
  $("roll").hidden = !question.range;
  $("choice").hidden = !!question.range;
  $("faces").placeholder = question.range || "";
  $("faces").title = word.faces;
  for (const control of $("question").elements) control.disabled = !!trouble || question.sent;
  for (const id of ["auto", "yes", "no"]) $(id).disabled ||= !!settling;
  for (const id of ["faces", "send"]) $(id).disabled ||= !!settling && isOvertaken;
}

function drawSheet(sheet) {
  $("sheet").hidden = !sheet;
  put("name", sheet?.name);
  for (const id of ["pools", "weapons"]) fill(id, sheet?.[id] ?? [], (text) => element("li", "", text));
  fill("running", sheet?.running ?? [], (each) => element("li", "", badge(each)));
  fill("stats", sheet?.stats ?? [], ([label, value]) => element("li", "", label, element("b", "", value)));
}

function draw() {
  if (!words) return;
  const word = words[language];
  document.documentElement.lang = language;
  document.body.classList.toggle("lost", !!trouble);
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = word[each.dataset.word];
  put("touch", word[trouble]);
  if (!frame) return;
  const { table, own } = frame;
  document.title = table.title || "Asalto";
  document.body.classList.toggle("seated", !!own.sheet);
  for (const id of ["title", "now", "turn", "heading", "stock"]) put(id, table[id]);
  const isFree = !own.sheet && !own.waiting;
  const rows = table.rows.map((each) => ({
    ...each, mine: !!each.health && each.name === own.sheet?.name, free: isFree && !!each.health,
  }));
  if (fill("rows", rows, row)) keepInSight($("rows"), $("rows").querySelector(".active"));
  fill("log", table.log, entry);
  put("hint", own.waiting || (rows.some((each) => each.free) && word.tap));
  $("hint").className = own.waiting ? "waiting" : "";
  put("call", !trouble && word[own.turn]);
  $("call").className = own.turn || "";
  put("notice", own.notice || (isOvertaken && word.overtaken));
  $("leave").hidden = isFree;
  drawQuestion(own.question, word);
  drawSheet(own.sheet);
}

// Nobody scrolls a television.
function keepInSight(list, item) {
  if (item) list.scrollTop = item.offsetTop - list.clientHeight / 3;
}

$("question").onsubmit = (event) => {
  event.preventDefault();
  const faces = $("faces").value.trim();
  const isNumbers = /^[0-9][0-9 ,+]*$/.test(faces);
  if (isNumbers) answer(faces);
  else if (faces || !settling) put("notice", words[language].faces);
};
$("faces").oninput = () => {
  hasAnswered = isOvertaken = false;
  draw();
};
for (const id of ["auto", "yes", "no"]) $(id).onclick = () => answer(id);
$("leave").onclick = () => (!frame.own.sheet || confirm(words[language].sure)) && send({ say: "leave" });
$("language").onclick = () => {
  language = remember("language", language === "en" ? "es" : "en");
  greet();
  draw();
};
// After a sleep the socket may look open and be dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("offline", () => lose("lost"));
connect();
