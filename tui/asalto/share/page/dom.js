// What every part of the page draws with. Whatever the server sends is drawn as text, and never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.filter(Boolean));
  return made;
}

export function put(id, text) {
  // Writing the same words again would have a screen reader repeat them.
  if ($(id).textContent !== (text || "")) $(id).textContent = text || "";
  $(id).hidden = !text;
}

// What has not changed is left alone, so that a frame does not swallow a tap or close what was opened.
const drawn = new WeakMap();

export function fill(id, items, make) {
  const list = $(id);
  const old = Array.from(list.children);
  const wanted = items.map((item) => {
    const state = JSON.stringify(item);
    const place = old.findIndex((child) => drawn.get(child) === state);
    const child = place < 0 ? make(item) : old.splice(place, 1)[0];
    drawn.set(child, state);
    return child;
  });
  for (const child of old) child.remove();
  wanted.forEach((child, place) => {
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] || null);
  });
  list.hidden = !items.length;
}

export function badge([text, tone]) {
  return element("span", `badge ${tone}`, text);
}

// A browser may forbid storage. The page then works until it is closed.
export function recall(name) {
  try { return localStorage.getItem(name); } catch (error) { return null; }
}

export function remember(name, value) {
  try { localStorage.setItem(name, value); } catch (error) {}
  return value;
}
