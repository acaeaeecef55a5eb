// Small things that belong to no one page.
import { inPocket, on, root } from "./page.js";
import { keep, load } from "./store.js";

// Few pages have a worked example, and always in a fold, so its script waits until that is opened.
document.addEventListener("toggle", ({ target }) => target.open && target.querySelector("[data-example]") && import("./examples.js"), true);
on("click", "[data-print]", () => print());
on("change", "form[data-send-on-change]", (form) => form.submit());
document.addEventListener("toggle", ({ target }) => target.matches("[open][data-show-when-opened]") && target.scrollIntoView({ block: "nearest" }), true);

// A game is dated in the time zone of the phone that starts it.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
document.cookie = `companion_zone=${encodeURIComponent(zone)}; path=${root || "/"}; samesite=lax; max-age=31536000`;

// Only a real keyboard needs its script. A browser that has had one loads it at once, before the signal can go.
function loadKeyboard(...early) {
  const hold = (event) => early.push(event);
  removeEventListener("keydown", awaitKeyboard);
  addEventListener("keydown", hold);
  import("./keyboard.js").finally(() => removeEventListener("keydown", hold)).then(({ begin }) => begin(early), () => {});
}

// A keyboard on the screen has no Tab, and types only into fields.
function awaitKeyboard(event) {
  if (event.key !== "Tab" && event.target.matches("input:not([type=radio], [type=checkbox])")) return;
  if (!inPocket) keep("has-keyboard", true); // the pocket edition has every script already
  loadKeyboard(event);
}

if (load("has-keyboard")) loadKeyboard();
else addEventListener("keydown", awaitKeyboard);
