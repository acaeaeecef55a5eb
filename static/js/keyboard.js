// Playing by a real keyboard. conveniences.js loads this at the first key, so a phone that is only touched never does.
import { isTyping, usingKeys } from "./keyboard/focus.js";
import { enter, move, setTabStops, type, typeInList } from "./keyboard/groups.js";
import { fill, on } from "./page.js";
import * as tray from "./tray.js";

function escape() {
  const picker = document.activeElement.closest("details[name=cards][open]");
  if (document.querySelector("#tray .note")) return tray.clear("message");
  picker?.querySelector("summary").focus();
  picker?.removeAttribute("open");
}

// True if the key has been dealt with.
function press({ key, repeat }) {
  if (key === "Tab") return setTabStops();
  if (key === "Escape") return escape();
  // Held down, it would go on to press whatever gets the focus next.
  if (key === "Enter") return repeat || enter();
  if (document.activeElement.matches("form[method=post] select")) return typeInList(key);
  return !isTyping() && (move(key) || type(key));
}

const isPlain = (event) => !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing);

// The browser does nothing with a key that a script presses, so this can neither save nor move on by Tab twice.
function pressAgain({ key }) {
  const focused = document.activeElement;
  if (focused.matches("input.count") && /^\d$/.test(key)) fill(focused, focused.value + key);
  else focused.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

// `early` are the keys that came while this was loading. Those typed into a field have done their work.
export function begin(early) {
  addEventListener("keydown", (event) => isPlain(event) && press(event) && event.preventDefault());
  early.filter((event) => isPlain(event) && (event.key === "Tab" || !isTyping(event.target))).forEach(pressAgain);
}

// Numbers typed while a form is being saved are for the next one, and must not change what has just been sent.
let saving;
document.addEventListener("sending", ({ detail: draft }) => (saving = usingKeys && draft ? { draft, keys: [] } : undefined));
document.addEventListener("saved", () => saving && (saving.isSaved = true));
document.addEventListener("sent", () => {
  const ahead = saving?.isSaved ? saving.keys : [];
  saving = undefined;
  ahead.forEach(pressAgain);
});
addEventListener("keydown", (event) => {
  if (!saving || event.target.form?.dataset.draft !== saving.draft || !isPlain(event) || !/^(\d|Enter)$/.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) saving.keys.push(event);
}, true);

// The verdict is there already, and loading the page again would lose the focus.
on("submit", "form[data-keep-in-address]", (form, event) => {
  if (!usingKeys) return;
  event.preventDefault();
  tray.sayAgain();
});
