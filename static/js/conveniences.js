// Small things that belong to no one page.
import { all, on } from "./page.js";

const DOUBLE_TAP = { milliseconds: 300, pixels: 20 };
let last = { timeStamp: -Infinity };

// The page may be redrawn between the two taps of a double tap, with another button under the finger.
document.addEventListener("click", (event) => {
  if (!event.detail) return; // from the keyboard
  const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
  if (near && event.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.target.closest("form[method=post] button:not([type=button], [data-why]), a[data-in-place]")) last = event;
}, true);

// Enter moves on to the next empty field. It sends the form from the last, or from one left empty.
on("keydown", "input[enterkeyhint=next]", (field, event) => {
  if (event.key !== "Enter" || !field.value) return;
  const fields = all("input[enterkeyhint=next]", field.form);
  const visible = (other) => other.offsetParent && getComputedStyle(other).visibility === "visible";
  const next = fields.slice(fields.indexOf(field) + 1).find((other) => !other.value && visible(other));
  if (!next) return;
  event.preventDefault();
  next.focus();
});

on("click", "[data-print]", () => print());
on("focusin", "[data-select-all], input.count", (field) => field.select());
on("change", "form[data-send-on-change]", (form) => form.submit());
document.addEventListener("toggle", ({ target }) => target.matches("[open][data-show-when-opened]") && target.scrollIntoView({ block: "nearest" }), true);
