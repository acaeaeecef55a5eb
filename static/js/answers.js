// A form marked data-answers asks the server after every tap, and shows the reply in place.
import { LIVE, all, make, morph, on, parse, request, whenDrawn, whenOpened } from "./page.js";
import { _ } from "./words.js";

const PATIENCE = 400; // milliseconds that an old verdict may stand beside new cards
let latest = 0;
let unanswered; // the form whose reply is still to come

// A blank is sent only to keep a later field of the same name in its place.
function filledIn(form) {
  const fields = [...new FormData(form)].filter(([name]) => name !== "csrf_token");
  return new URLSearchParams(fields.filter(([name], at) => fields.slice(at).some(([other, value]) => other === name && value)));
}

// An old verdict must not pass for the answer to this question.
function withdrawVerdict(words) {
  document.getElementById("verdict")?.classList.remove("good", "bad");
  document.getElementById("answer")?.replaceChildren(make("div", { className: "verdict-words" }, words));
  for (const part of all("#why, .verdict-pin")) part.remove();
}

async function ask(form) {
  const mine = ++latest;
  unanswered = form;
  const fields = filledIn(form);
  if ("keepInAddress" in form.dataset) history.replaceState(null, "", `?${fields}`);
  const slow = setTimeout(() => mine === latest && withdrawVerdict(_("Checking…")), PATIENCE);
  const reply = await request(`${form.dataset.answers}?${fields}`, LIVE);
  clearTimeout(slow);
  if (mine !== latest) return;
  const pieces = reply.ok ? [...parse(reply.text).body.children] : [];
  if (!pieces.length || !pieces.every(({ id }) => document.getElementById(id))) {
    withdrawVerdict(_("No connection, so no answer yet."));
    return void setTimeout(() => mine === latest && ask(form), 2000);
  }
  unanswered = null;
  for (const piece of pieces) morph(document.getElementById(piece.id), piece);
  for (const fold of all("details[data-refused]", form)) fold.open = true;
  document.dispatchEvent(new Event("answered"));
}

on("input", "form[data-answers]", ask);
whenOpened(() => latest++);
// A reply that is still on its way may be from an older table than the page now shows.
whenDrawn(() => all("form[data-answers]").filter((form) => form === unanswered || "draft" in form.dataset).forEach(ask));
