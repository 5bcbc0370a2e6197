// My sheet, and what the GM has told me.

import { $, badge, element, fill, put, recall, remember } from "./dom.js";

const NO_SHEET = { name: "", pools: [], running: [], ammo: [], weapons: [], stats: [] };

let lastRead = recall("read"); // the newest whisper that has been on the screen

export function drawSheet(own, word, isShowing) {
  const sheet = own.sheet || NO_SHEET;
  put("name", sheet.name);
  put("unseated", !own.sheet && (own.seated ? word.unseen : word.tap));
  for (const id of ["pools", "ammo", "weapons"]) fill(id, sheet[id], (text) => element("li", "", text));
  fill("running", sheet.running, (each) => element("li", "", badge(each)));
  fill("stats", sheet.stats, ([label, value]) => element("li", "", label, element("b", "", value)));
  fill("told", own.told, ([when, text]) => element("li", "", element("time", "", when), text));
  $("guns").hidden = !sheet.ammo.length;
  $("whispers").hidden = !own.told.length;
  $("leave").hidden = !own.seated && !own.waiting;

  const newest = own.told.length ? `${own.told.length} ${own.told[0][0]} ${own.told[0][1].length}` : null;
  if (newest && isShowing) lastRead = remember("read", newest);
  $("whisper").hidden = !newest || newest === lastRead;
}
