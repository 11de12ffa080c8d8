// Pages work without this. It adds live updates and one-key labels.
"use strict";

const LIVE = "[data-every], [data-stream]";
const pause = document.getElementById("pause");
const isPaused = () => document.hidden || pause.ariaPressed === "true";

// Replace a live part with a fresh rendering, keeping the reader's focus and scroll position.
async function refresh(part) {
  const response = await fetch(location.href).catch(() => null);
  const lost = !response || response.status >= 500;
  document.getElementById("lost").hidden = !lost;
  if (lost) return false;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = response.ok && page.getElementById(part.id);
  if (!fresh) return true;
  const focused = part.contains(document.activeElement) && document.activeElement;
  const selecting = !getSelection().isCollapsed && part.contains(getSelection().anchorNode);
  if (selecting || (focused && focused.matches("input, select, textarea"))) return false;
  const kept = [...part.querySelectorAll("[id]")].map((e) => [e.id, e.scrollLeft, e.open]);
  const twin = focused && (focused.id ? `#${CSS.escape(focused.id)}`
    : `a[href="${CSS.escape(focused.getAttribute("href"))}"]`);
  if (twin && !fresh.querySelector(twin) && focused.matches(":focus-visible")) return false;
  part.replaceChildren(...fresh.childNodes);
  if (!fresh.matches(LIVE)) delete part.dataset.every;
  for (const [id, left, open] of kept) {
    const element = document.getElementById(id);
    if (element) Object.assign(element, { scrollLeft: left, open });
  }
  if (twin) part.querySelector(twin)?.focus({ preventScroll: true });
  return true;
}

// `data-every` is in seconds. With `data-stream`, a part follows that stream's events.
async function keepLive(part) {
  const { stream, every = 1 } = part.dataset;
  let stale = !stream;
  let source = null;
  let lastId = null;
  pause.hidden = false;
  while (part.matches(LIVE)) {
    // A browser has few connections to one host, so a hidden tab closes its stream.
    if (document.hidden && source) {
      source.close();
      source = null;
    } else if (stream && !document.hidden && !source) {
      const address = new URL(stream, location.href);
      if (lastId) address.searchParams.set("after", lastId);
      source = new EventSource(address);
      source.onmessage = (event) => {
        stale = true;
        lastId = event.lastEventId;
        if (JSON.parse(event.data).type === "done") event.target.close();
      };
      source.onerror = (event) => {
        stale = true;
        // After an answer such as 503, the browser does not reconnect by itself.
        if (event.target.readyState === EventSource.CLOSED) source = null;
      };
    }
    await new Promise((wake) => setTimeout(wake, every * 1000));
    if (stale && !isPaused()) {
      stale = !stream;
      if (!(await refresh(part).catch(() => false))) stale = true;
    }
  }
  pause.hidden = !document.querySelector(LIVE);
}

document.querySelectorAll(LIVE).forEach(keepLive);
pause.addEventListener("click", () => (pause.ariaPressed = String(pause.ariaPressed !== "true")));

let submitted = false;
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (submitted) event.preventDefault();
  submitted = true;
});
addEventListener("pageshow", () => (submitted = false));

// A key must not reach a card that is being left, or one that nobody has had time to see.
const SEEN_MS = 400;
let keysFrom = performance.now() + SEEN_MS;
addEventListener("beforeunload", () => (keysFrom = performance.now() + 5 * SEEN_MS));

document.addEventListener("keydown", (event) => {
  if (event.timeStamp < keysFrom) return;
  const typing = event.target.matches("input, select:not([data-keys]), textarea");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = CSS.escape(event.key.toLowerCase());
  const control = document.querySelector(`[aria-keyshortcuts="${key}"]`);
  if (control) event.preventDefault();
  control?.click();
});

document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
