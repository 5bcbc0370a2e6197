// The table: the order, the party and the stores.

import { $, badge, element, fill, put } from "./dom.js";
import { send } from "./link.js";

const MOST_ROWS = 20;
const SMALLEST = 50; // per cent of the usual type

export function drawTable(table, own, word) {
  const isFree = !own.seated && !own.waiting;
  const rows = folded(table.rows, word).map((each) => {
    const free = isFree && !!each.health;
    const mine = !!each.health && !!own.sheet && each.name === own.sheet.name;
    return { ...each, mine, free, taken: free && table.taken.includes(each.name) && word.taken };
  });
  put("heading", table.heading);
  put("stock", table.stock);
  put("hint", rows.some((each) => each.free) && word.tap);
  fill("rows", rows, row);
  fitTable();
}

// Nobody scrolls a television, so there the rows have a height to keep to, and the type gives way.
export function fitTable() {
  const list = $("rows");
  let size = 100;
  do {
    list.style.fontSize = `${size}%`;
    size -= 4;
  } while (size >= SMALLEST && list.scrollHeight > list.clientHeight);
}

// Past so many, copies share a row; and if that is not enough, so do the last of the other NPCs.
function folded(rows, word) {
  if (rows.length <= MOST_ROWS) return rows;
  const canFold = (each) => !each.health && !each.active;
  let groups = grouped(rows, (each) => (canFold(each) ? each.kind : each));
  if (groups.length > MOST_ROWS) {
    const last = groups.filter((group) => canFold(group[0])).slice(MOST_ROWS - groups.length - 1);
    groups = grouped(groups, (group) => (last.includes(group) ? last : group)).map((each) => [].concat(...each));
  }
  return groups.map((group) => (group.length > 1 ? crowd(group, word) : group[0]));
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return Array.from(groups.values());
}

function crowd(rows, word) {
  const name = rows.every((each) => each.kind === rows[0].kind) ? rows[0].kind : word.others;
  const conditions = grouped([].concat(...rows.map((each) => each.conditions)), ([text]) => text);
  return {
    name: `${name} ×${rows.length}`,
    conditions: conditions.map((same) => [`${same[0][0]} ×${same.length}`, same[0][1]]),
    figures: [],
    out: rows.every((each) => each.out),
  };
}

function row(each) {
  const facts = [...each.conditions.map(badge), ...each.figures.map((text) => element("span", "figure", text))];
  if (each.taken) facts.push(element("span", "figure taken", each.taken));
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

function bar([points, most]) {
  const share = Math.max(0, Math.min(1, points / most));
  const filled = element("i", share > 1 / 2 ? "well" : share > 1 / 4 ? "warning" : "danger");
  filled.style.width = `${100 * share}%`;
  return element("span", "health", element("span", "bar", filled), element("b", "", `${points}/${most}`));
}
