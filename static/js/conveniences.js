// Small things that belong to no one page.
import { on, root } from "./page.js";

// Few pages have a worked example, and always in a fold, so its script waits until that is opened.
document.addEventListener("toggle", ({ target }) => target.open && target.querySelector("[data-example]") && import("./examples.js"), true);
// Only a real keyboard needs its script. One on the screen has no Tab, and types only into fields.
addEventListener("keydown", function awaitKeyboard(event) {
  if (event.key !== "Tab" && event.target.matches("input:not([type=radio], [type=checkbox])")) return;
  removeEventListener("keydown", awaitKeyboard);
  const early = [event];
  const hold = (later) => early.push(later);
  addEventListener("keydown", hold);
  import("./keyboard.js").then(({ begin }) => begin(early), () => {}).then(() => removeEventListener("keydown", hold));
});
on("click", "[data-print]", () => print());
on("change", "form[data-send-on-change]", (form) => form.submit());
document.addEventListener("toggle", ({ target }) => target.matches("[open][data-show-when-opened]") && target.scrollIntoView({ block: "nearest" }), true);

// A game is dated in the time zone of the phone that starts it.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
document.cookie = `companion_zone=${encodeURIComponent(zone)}; path=${root || "/"}; samesite=lax; max-age=31536000`;
