// A question for this player, and what came of their answer.

import { $, element, fill, put, recall, remember } from "./dom.js";
import { send } from "./link.js";

const SETTLE = 750; // a tap or a key meant for one question must not answer the one that has just replaced it
const LINGER = 20000; // how long an outcome stays, unless it is tapped away

let redraw = null;
let question = null;
let word = null;
let way = recall("dice") || "each"; // or "total"
let settling = 0; // a timer, while the question has only just changed
let hasAnswered = false; // the question that is showing
let isOvertaken = false; // the last question went with no answer from this phone
let mistake = null; // the box that holds what no die shows
let outcome = null; // its ticket, and a timer while it shows

const fields = () => Array.from($("boxes").querySelectorAll("input"));
const boxes = () => (way === "each" && question.dice.length ? question.dice : [question.total]);

export function onDiceChange(draw) {
  redraw = draw;
}

// Returns whether there is a new question.
export function followQuestion(own) {
  const old = question;
  question = own.question;
  const hasChanged = (old && old.ticket) !== (question && question.ticket);
  if (hasChanged) changeQuestion(old);
  else if (own.notice && question && !question.sent) hasAnswered = false; // it was refused
  const ticket = own.outcome && own.outcome.ticket;
  if (!outcome) outcome = { ticket, timer: 0 }; // one from before the page was opened is no news
  if (ticket !== outcome.ticket) {
    clearTimeout(outcome.timer);
    outcome = { ticket, timer: setTimeout(putOutcomeAway, LINGER) };
  }
  return hasChanged && !!question;
}

export function diceNotice() {
  if (mistake) return word.faces.replace("{box}", mistake[0]).replace("{range}", range(mistake));
  return isOvertaken && word.overtaken;
}

export function drawDice(own, words, isOutOfTouch) {
  word = words;
  const told = own.outcome && (outcome.timer || question) ? [own.outcome.rolled, ...own.outcome.lines] : [];
  fill("outcome", told.filter(Boolean), (text) => element(text === own.outcome.rolled ? "b" : "span", "", text));
  $("question").hidden = !question;
  if (!question) return;
  put("about", question.about);
  put("asked", question.text);
  $("roll").hidden = !question.total;
  $("choice").hidden = !!question.total;
  $("ways").hidden = !question.dice.length;
  fill("boxes", question.total ? boxes() : [], box);
  for (const id of ["each", "total"]) $(id).setAttribute("aria-pressed", id === way);
  for (const control of $("question").elements) {
    const isOneTap = ["auto", "yes", "no"].includes(control.id);
    control.disabled = isOutOfTouch || question.sent || (!!settling && (isOneTap || isOvertaken));
  }
}

// Whoever was overtaken must tap a box again, so the rest of what they were typing goes nowhere.
function changeQuestion(old) {
  const wasTyping = fields().some((field) => field.value || field === document.activeElement);
  if (old) isOvertaken = !hasAnswered && (!!question || wasTyping);
  else if (!settling) isOvertaken = false;
  for (const field of fields()) {
    if (isOvertaken) field.blur();
    field.value = "";
  }
  hasAnswered = false;
  mistake = null;
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = 0;
    redraw();
  }, SETTLE);
}

function putOutcomeAway() {
  clearTimeout(outcome.timer);
  outcome.timer = 0;
  redraw();
}

function range([, lowest, highest, step]) {
  return step > 1 ? `00–${highest}` : `${lowest}–${highest}`;
}

// A number pad has no space, so a box takes one number and nothing else.
function box(limits) {
  const field = element("input", "");
  const attributes = { inputmode: "numeric", pattern: "[0-9]*", autocomplete: "off", placeholder: range(limits) };
  for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
  field.oninput = () => {
    hasAnswered = isOvertaken = false;
    mistake = null;
    const next = fields()[fields().indexOf(field) + 1];
    if (next && field.value.length >= String(limits[2]).length && face(field.value, limits)) next.focus();
    redraw();
  };
  return element("label", "", limits[0], field);
}

// What was typed, as the server reads it, if a die can show it. A tens die may be marked 4 or 40, and 100 may be 00.
function face(typed, [, lowest, highest, step]) {
  const digits = typed.normalize("NFKC").trim();
  if (!/^[0-9]{1,9}$/.test(digits)) return null;
  const value = digits === "00" && highest === 100 ? 100 : Number(digits) * (digits.length === 1 ? step : 1);
  if (value < lowest || value > highest || value % step) return null;
  return String(value).padStart(String(step).length, "0");
}

function answer(text) {
  if (!question) return;
  hasAnswered = true;
  send({ say: "answer", ticket: question.ticket, text });
}

$("question").onsubmit = (event) => {
  event.preventDefault();
  if (!question || !question.total || (settling && fields().every((field) => !field.value))) return;
  const faces = fields().map((field, place) => face(field.value, boxes()[place]));
  const wrong = faces.indexOf(null);
  mistake = boxes()[wrong];
  if (mistake) fields()[wrong].focus();
  else answer(faces.join(" "));
  redraw();
};
for (const id of ["auto", "yes", "no"]) $(id).onclick = () => answer(id);
for (const id of ["each", "total"]) {
  $(id).onclick = () => {
    way = remember("dice", id);
    mistake = null;
    redraw();
  };
}
$("outcome").onclick = putOutcomeAway;
