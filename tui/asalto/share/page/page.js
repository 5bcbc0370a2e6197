// The players' page: it hands each frame from the server to its panels, and keeps what stays in view above them.
// It keeps to what Chromium 69 and Safari 12 have.

import { diceNotice, drawDice, followQuestion, onDiceChange } from "./dice.js";
import { $, put, recall, remember } from "./dom.js";
import { keepInTouch, send } from "./link.js";
import { drawSheet } from "./sheet.js";
import { backToThePresent, drawStory, resumeReading, takePart } from "./story.js";
import { drawTable, fitTable } from "./table.js";
import { drawTurn, onTurnChange } from "./turn.js";

const token = recall("token") || remember("token", newToken());
const tabs = document.querySelectorAll("nav button");
let language = recall("language") || preferredLanguage();
let words = null;
let frame = null;
let trouble = null; // why it is out of touch

function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function preferredLanguage() {
  return navigator.languages.map((tag) => tag.split("-")[0]).find((each) => each === "en" || each === "es") || "en";
}

function greet() {
  send({ say: "hello", token, language });
  resumeReading();
}

function receive(next) {
  const isCalled = next.own.turn === "now" && !(frame && frame.own.turn === "now");
  const isAsked = followQuestion(next.own);
  // A browser that has not been tapped yet complains of being asked to vibrate.
  const mayVibrate = navigator.vibrate && (!navigator.userActivation || navigator.userActivation.hasBeenActive);
  if ((isAsked || isCalled) && mayVibrate) navigator.vibrate(120);
  frame = next;
  trouble = null;
  draw();
}

function show(tab) {
  document.body.dataset.tab = tab;
  draw();
  $("sheet").scrollTop = 0;
}

function draw() {
  if (!words) return;
  const word = words[language];
  const tab = document.body.dataset.tab;
  document.documentElement.lang = language;
  document.body.classList.toggle("lost", !!trouble);
  for (const each of document.querySelectorAll("[data-word]")) {
    if (each.textContent !== word[each.dataset.word]) each.textContent = word[each.dataset.word];
  }
  for (const each of tabs) each.setAttribute("aria-pressed", each.dataset.tab === tab);
  put("touch", word[trouble]);
  if (!frame) return;
  const { table, own } = frame;
  document.title = table.title || "Asalto";
  document.body.classList.toggle("seated", own.seated || !!own.waiting);
  for (const id of ["title", "now", "turn"]) put(id, table[id]);
  put("call", !trouble && word[own.turn]);
  $("call").classList.toggle("now", own.turn === "now");
  put("waiting", own.waiting || (own.seated && !own.sheet && tab !== "sheet" && word.unseen));
  drawDice(own, word, !!trouble);
  put("notice", own.question ? diceNotice() || own.notice : own.notice || diceNotice());
  drawSheet(own, word, tab === "sheet");
  drawTurn(own, word, !!trouble);
  drawStory(table.log, word);
  drawTable(table, own, word); // last, since it fits itself into the room that is left
}

for (const each of tabs) each.onclick = () => show(each.dataset.tab);
$("call").onclick = () => show("sheet");
$("whisper").onclick = () => {
  show("sheet");
  $("told").firstChild.scrollIntoView({ block: "nearest" });
};
$("leave").onclick = () => {
  if (frame.own.seated && !confirm(words[language].sure)) return;
  send({ say: "leave" });
  show("table");
};
$("language").onclick = () => {
  language = remember("language", language === "en" ? "es" : "en");
  backToThePresent();
  greet();
  draw();
};
$("unable").hidden = true;
addEventListener("resize", fitTable);
onDiceChange(draw);
onTurnChange(draw);
keepInTouch({
  words: (given) => (words = given),
  opened: greet,
  heard: (message) => (message.table ? receive(message) : takePart(message)),
  lost: (why) => {
    trouble = why;
    draw();
  },
});
