// Putting one page in the place of another. The scripts stay, and hear "opened" (whenOpened in js/page.js).
import { loadPictures } from "./files.js";

const MAIN = "script[src$='/js/main.js']";
const SLOW = 300;
const SLOW_ONCE_STARTED = 800;
let slow;

// The shell adds the page's scripts after this one has been asked for, but before it runs.
const scripts = document.querySelector(MAIN).src;
export const pageScript = (name) => import(new URL(name, scripts));
let loading;
const trayAndWords = () => (loading ??= Promise.all([pageScript("tray.js"), pageScript("words.js")]));

// A page from before an update names scripts that are gone.
export const canShow = (html) => html.includes(new URL(scripts).pathname);

// Loads the page's own scripts first, so that it takes taps from the moment that it is seen. It works without them.
export async function prepare(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const own = [...page.querySelectorAll("script[type=module]")].map((script) => import(script.src).catch(reportError));
  const [{ drawn, LOOK }] = await Promise.all([pageScript("page.js"), ...own]);
  const look = LOOK.map((name) => [name, page.documentElement.getAttribute(name)]);
  return { title: page.title, app: page.getElementById("app"), look, drawn };
}

function takeOn(look) {
  const html = document.documentElement;
  for (const [name, value] of look) value ? html.setAttribute(name, value) : html.removeAttribute(name);
  try {
    localStorage.setItem(`companion-language ${html.dataset.root}`, html.lang); // for the shell, which cannot ask Python
  } catch {
    // Then it follows the browser.
  }
}

export function show({ title, app, look, drawn }, how) {
  loadPictures(app);
  takeOn(look);
  document.title = title;
  document.getElementById("app").replaceWith(app);
  scrollTo(0, 0);
  document.dispatchEvent(new CustomEvent("opened", { detail: how }));
  moveFocus(app);
  drawn();
  if (location.hash) location.replace(location.href); // only the browser can make a part the :target
  dispatchEvent(new PageTransitionEvent("pageshow"));
}

// A screen reader says the new page's heading, and Tab goes on from there.
function moveFocus(app) {
  const field = app.querySelector("[autofocus]");
  if (field) return field.focus();
  const heading = app.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

// The browser shows no progress of its own for these pages and files.
export function sayWaiting(started) {
  clearTimeout(slow);
  const say = ([tray, { _ }]) => tray.put("waiting", tray.note("passing", started ? _("One moment…") : _("One moment: the app is starting…")));
  slow = setTimeout(() => trayAndWords().then(say), started ? SLOW_ONCE_STARTED : SLOW);
}

export async function endWaiting() {
  clearTimeout(slow);
  const [tray] = await trayAndWords();
  tray.clear("waiting");
}
