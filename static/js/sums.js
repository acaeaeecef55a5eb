// Numbers that are measured against a total: bids may miss it; tricks and pairs must meet it.
import { all, on, whenDrawn } from "./page.js";

function valueOf(row) {
  const text = row.querySelector(":checked, input.count")?.value ?? "";
  return /^\d+$/.test(text.trim()) ? Number(text) : undefined;
}

function update(group, tapped) {
  const total = Number(group.dataset.addsUp);
  const rows = all("[data-share]", group);
  // The last number is filled in, in a style of its own, and follows the others until someone taps it.
  for (const chip of all(".implied", group)) {
    chip.classList.remove("implied");
    if (chip.firstChild !== tapped) chip.firstChild.checked = false;
  }
  const blank = rows.filter((row) => valueOf(row) === undefined);
  const left = total - rows.reduce((sum, row) => sum + (valueOf(row) ?? 0), 0);
  const last = group.dataset.must === "fill" && blank.length === 1 && blank[0].querySelector(`[value="${left}"]`);
  if (last) {
    last.checked = true;
    last.parentNode.classList.add("implied");
  }
  const label = group.querySelector("[data-sum]");
  label.classList.toggle("wrong", !!group.dataset.must && (left < 0 || (left > 0 && !blank.length)));
  if (blank.length === rows.length) return;
  if (last) label.textContent = `So ${blank[0].querySelector(".name").textContent} took ${left}`;
  else if (!left) label.textContent = `Adds up to ${total}`;
  else if (group.dataset.must) label.textContent = left > 0 ? `${left} still to count` : `${-left} too many`;
  else label.textContent = `${Math.abs(left)} ${left > 0 ? "under" : "over"}`;
}

on("input", "[data-adds-up]", (group, event) => update(group, event.target));
whenDrawn(() => all("[data-adds-up]").forEach((group) => update(group)));
