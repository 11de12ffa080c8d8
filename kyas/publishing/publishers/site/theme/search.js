// Filters ENTRIES, each a title, a path and where it is filed, as the reader types.
const MOST_SHOWN = 300;
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const keys = ENTRIES.map(([title, , filed]) => plain(`${title} ${filed}`));
const [box, found, browse] = ["search", "found", "browse"].map((id) => document.getElementById(id));
const [heading, list] = found.children;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function card([title, path, filed]) {
  const link = element("a", element("strong", title), " ", element("span", filed));
  link.href = path;
  return element("li", link);
}

function search() {
  const words = plain(box.value).split(/\s+/).filter(Boolean);
  const hits = words.length ? ENTRIES.filter((_, n) => words.every((w) => keys[n].includes(w))) : [];
  const { one, many, none } = heading.dataset;
  const count = hits.length > MOST_SHOWN ? `${MOST_SHOWN} / ${hits.length}` : hits.length;
  heading.textContent = hits.length ? `${count} ${hits.length === 1 ? one : many}` : none;
  list.replaceChildren(...hits.slice(0, MOST_SHOWN).map(card));
  found.hidden = !words.length;
  browse.hidden = !found.hidden;
}

box.hidden = false;
box.addEventListener("input", search);
addEventListener("pageshow", search);
