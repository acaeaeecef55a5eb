// A form marked data-answers asks the server after every tap, and shows the reply in place.
import { LIVE, all, morph, on, parse, request, whenDrawn } from "./page.js";

let latest = 0;

async function ask(form) {
  const mine = ++latest;
  const fields = new URLSearchParams([...new FormData(form)].filter(([name, value]) => value && name !== "csrf_token"));
  if ("keepInAddress" in form.dataset) history.replaceState(null, "", `?${fields}`);
  const reply = await request(`${form.dataset.answers}?${fields}`, LIVE);
  if (mine !== latest) return;
  const fresh = reply.ok && parse(reply.text).body.firstElementChild;
  if (fresh) return morph(document.getElementById(fresh.id), fresh);
  // An old verdict must not pass for the answer to this question.
  all(".verdict").forEach((verdict) => Object.assign(verdict, { className: "verdict", textContent: "No connection, so no answer yet." }));
  document.getElementById("why")?.remove();
  setTimeout(() => mine === latest && ask(form), 2000);
}

on("input", "form[data-answers]", ask);
whenDrawn(() => all("form[data-answers][data-draft]").forEach(ask));
