// The story, newest first. It stands still while someone is reading back through it.

import { $, element, fill, put } from "./dom.js";
import { send } from "./link.js";

const PAUSE = 600; // between requests, to keep within the server's rate
const NEAR = 600; // pixels from the end, at which more is asked for

let latest = [];
let word = null;
let reading = null; // how many parts have come, and the latest lines as they stood when it began
let pausing = 0;

export function drawStory(lines, words) {
  latest = lines;
  word = words;
  if (!reading) fill("log", latest, line);
  const hasNews = reading && JSON.stringify(latest[0]) !== reading.newest;
  put("present", reading && (hasNews ? word.news : word.present));
  $("beginning").hidden = !(reading && reading.isWhole);
  $("earlier").hidden = !$("beginning").hidden;
}

export function takePart({ part, lines }) {
  if (!reading || (lines.length && part !== reading.parts)) return;
  if (part === 0) fill("log", lines, line);
  else $("log").append(...lines.map(line));
  Object.assign(reading, { parts: part + 1, isWhole: !lines.length, isWaiting: false });
  drawStory(latest, word);
  readOn();
}

// What was asked for on a connection that has gone will never come.
export function resumeReading() {
  if (reading) reading.isWaiting = false;
  readOn();
}

export function backToThePresent() {
  reading = null;
  $("story").scrollTop = 0;
  if (word) drawStory(latest, word);
}

function startReading() {
  reading = reading || { parts: 0, newest: JSON.stringify(latest[0]), isWhole: false, isWaiting: false };
  drawStory(latest, word);
  readOn();
}

function readOn() {
  if (!reading || reading.isWhole || reading.isWaiting || pausing) return;
  const { scrollHeight, scrollTop, clientHeight } = $("story");
  if (reading.parts && (!clientHeight || scrollHeight - scrollTop - clientHeight > NEAR)) return;
  reading.isWaiting = send({ say: "earlier", part: reading.parts });
  pausing = setTimeout(() => {
    pausing = 0;
    readOn();
  }, PAUSE);
}

function line([stamp, text, style, within]) {
  const words = within.length
    ? element("details", "", element("summary", "", text), ...within.map((each) => element("p", "", each)))
    : element("span", "", text);
  return element("li", style, element("time", "", stamp), words);
}

$("story").onscroll = () => {
  if ($("story").scrollTop > 0) startReading();
  else if (reading && $("story").clientHeight) backToThePresent();
};
$("earlier").onclick = startReading;
$("present").onclick = backToThePresent;
