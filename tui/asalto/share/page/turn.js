// Taking a turn: choosing what to ask the GM for, and waiting to hear.

import { $, element, fill, put } from "./dom.js";
import { send } from "./link.js";

let redraw = null;
let offers = [];
let choosing = null; // an offer's ticket and the picks so far. If what is offered changes, they start again

export function onTurnChange(draw) {
  redraw = draw;
}

export function drawTurn(own, word, isOutOfTouch) {
  const { request } = own;
  const isWaiting = !!request && request.waiting;
  $("request").hidden = !request || !!own.question;
  $("request").classList.toggle("failed", !isWaiting);
  put("requested", request && request.text);
  put("withdraw", isWaiting ? word.withdraw : word.understood);
  $("withdraw").disabled = isOutOfTouch;

  offers = isWaiting || own.question ? [] : own.offers;
  const offer = chosenOffer();
  if (!offer) choosing = null;
  const step = offer && offer.steps[choosing.picks.length];
  const soFar = offer && [offer.label, ...choosing.picks.map((pick, place) => offer.steps[place].choices[pick])];
  put("choosing", offer && `${soFar.join(" · ")} · ${step.question}`);
  const buttons = step ? step.choices.map((label, place) => [label, place, choosing.picks.length]) : null;
  fill("options", buttons || offers.map((each) => [each.label, each.ticket]), button);
  for (const each of $("options").children) each.disabled = isOutOfTouch;
  $("back").hidden = !offer;
  $("acting").hidden = !offers.length;
}

function chosenOffer() {
  return choosing && offers.find((each) => each.ticket === choosing.ticket);
}

function button([label, value]) {
  const made = element("button", "", label);
  made.onclick = () => choose(value);
  return made;
}

// A step with only one choice is passed over, unless it is the last.
function choose(value) {
  if (choosing) choosing.picks.push(value);
  else choosing = { ticket: value, picks: [] };
  const { steps } = chosenOffer();
  const { ticket, picks } = choosing;
  while (picks.length < steps.length - 1 && steps[picks.length].choices.length === 1) picks.push(0);
  if (picks.length === steps.length) {
    send({ say: "ask", ticket, picks });
    choosing = null;
  }
  redraw();
  $("acting").scrollIntoView({ block: "nearest" });
}

$("back").onclick = () => {
  choosing = null;
  redraw();
};
$("withdraw").onclick = () => send({ say: "withdraw" });
