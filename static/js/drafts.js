// What has been typed or tapped but not yet saved survives a reload, and the page being redrawn.
import { all, on } from "./page.js";
import { drop, keep, keysFrom, load } from "./store.js";

const PREFIX = "draft:";
const KEPT_FOR = 7 * 24 * 3600 * 1000;

export const hasDraft = (form) => !!form && !!load(PREFIX + form.dataset.draft);
export const forgetDraft = (name) => drop(PREFIX + name);

on("input", "form[data-draft] [name]", (field) => {
  const key = PREFIX + field.form.dataset.draft;
  const value = field.type === "checkbox" ? field.checked : field.value;
  keep(key, { at: Date.now(), fields: { ...load(key)?.fields, [field.name]: value } });
});

document.addEventListener("restore", () => {
  for (const form of all("form[data-draft]")) {
    const fields = load(PREFIX + form.dataset.draft)?.fields ?? {};
    for (const field of all("input[name], select[name]", form).filter(({ name }) => name in fields)) {
      const value = fields[field.name];
      if (field.type === "radio") field.checked = field.value === value;
      else if (field.type === "checkbox") field.checked = value;
      else if (field.value !== value) field.value = value;
    }
  }
});

on("submit", "form[data-forget-when-sent]", (form) => forgetDraft(form.dataset.draft));
on("click", "[data-forget-drafts]", () => all("form[data-draft]").forEach((form) => forgetDraft(form.dataset.draft)));

for (const key of keysFrom(PREFIX)) if (Date.now() - load(key)?.at > KEPT_FOR) drop(key);
