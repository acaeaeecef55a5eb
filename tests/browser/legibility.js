// Reads the page as it is laid out. Returns the size of each piece of text, and what is wrong with any of them.
({ mayBreak, mayBeCut }) => {
  const SLACK = 1.5;
  const pageWidth = document.documentElement.clientWidth;
  const faults = new Set();
  const sizes = [];
  const placed = [];
  const named = (node) => [node.parentElement, node].map((each) => each.classList[0] ?? each.localName).join(" > ");
  const report = (fault, node, text) => faults.add(`${fault}: "${text}" in ${named(node)}`);
  const remembered = (find, known = new Map()) => (node) => known.get(node) ?? known.set(node, find(node)).get(node);
  const ancestors = remembered((node) => (node ? [node, ...ancestors(node.parentElement)] : []));
  const boxOf = remembered((node) => node.getBoundingClientRect());
  const styleOf = remembered((node) => {
    const { display, overflowX, position } = getComputedStyle(node);
    return { display, overflowX, position };
  });
  const scrolls = (node) => styleOf(node).overflowX === "auto";
  const isPinned = (node) => ["fixed", "sticky"].includes(styleOf(node).position);

  function isSeen(node) {
    const drawn = ancestors(node).find((each) => styleOf(each).display !== "contents");
    const onlySpoken = ancestors(node).some((each) => boxOf(each).width === 1 && boxOf(each).height === 1);
    return drawn.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !onlySpoken && !node.closest(".confetti, .fan");
  }

  function sizeOf(node) {
    return parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
  }

  // A line's box is taller than its letters, and lines that are set close share some of it.
  function inked({ left, right, top, bottom, height }) {
    return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  }

  function isOutside(line, box) {
    return Math.max(box.left - line.left, line.right - box.right, box.top - line.top, line.bottom - box.bottom) > SLACK;
  }

  function checkFrames(node, word, lines) {
    for (const frame of ancestors(node)) {
      const style = styleOf(frame);
      if (scrolls(frame)) return;
      if (["inline", "contents"].includes(style.display) || !lines.some((line) => isOutside(line, boxOf(frame)))) continue;
      if (style.overflowX !== "visible") return report("clipped", node, word);
      if (frame.matches("body, td, th, a, button, .button, .chip, .card, .avatar, .tag, .panel, .note, .tabs, .waiting")) return report("overflows", node, word);
    }
  }

  function checkWord(node, word, range) {
    const lines = [...range.getClientRects()].filter((line) => line.width).map(inked);
    const width = lines.reduce((sum, line) => sum + line.right - line.left, 0);
    const isBroken = lines.some((line) => line.top >= lines[0].bottom);
    const couldFit = /^[\d.,]+$/.test(word) || (width < 0.7 * pageWidth && !mayBreak.includes(word));
    if (isBroken && couldFit && !node.matches(".address")) report("broken", node, word);
    if (node.closest(".fanned") || (mayBeCut && node.closest(mayBeCut))) return; // a fanned hand overlaps by design
    checkFrames(node, word, lines);
    const layer = ancestors(node).find((each) => isPinned(each) || scrolls(each));
    placed.push(...lines.map((line) => ({ ...line, node, word, layer })));
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const node = text.parentElement;
    if (!text.data.trim() || !isSeen(node)) continue;
    sizes.push([`"${text.data.trim().slice(0, 30)}" in ${named(node)}`, sizeOf(node)]);
    for (const { 0: word, index } of text.data.matchAll(/[^\s\-–/\u00ad]+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      checkWord(node, word, range);
    }
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const field of [...document.querySelectorAll("select, input:not([type=radio], [type=checkbox])")].filter(isSeen)) {
    sizes.push([`the field ${field.name}`, sizeOf(field)]);
    if (!field.matches(".count, [type=number]")) continue; // other fields scroll, or open
    const style = getComputedStyle(field, field.value ? null : "::placeholder");
    const shown = field.value || field.placeholder;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - 2 * parseFloat(getComputedStyle(field).paddingLeft);
    if (pen.measureText(shown).width > room + SLACK) report("clipped", field, shown);
  }

  placed.sort((one, other) => one.top - other.top);
  placed.forEach((one, at) => {
    for (const other of placed.slice(at + 1)) {
      if (other.top > one.bottom) break;
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.layer === other.layer && across > SLACK && down > SLACK) report("overlaps", one.node, `${one.word}" and "${other.word}`);
    }
  });
  for (const [text, size] of sizes) if (size < 11.95) faults.add(`under 12 px: ${text}`);
  if (document.documentElement.scrollWidth > pageWidth) faults.add("the page scrolls sideways");
  return { sizes: Object.fromEntries(sizes), faults: [...faults] };
}
