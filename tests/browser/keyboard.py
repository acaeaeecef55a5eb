"""A browser that is driven by keys alone, and what a screen reader would hear from it."""

from playwright.sync_api import expect

# Why the focus cannot be seen, if it cannot. A chip and a row of the pad draw the ring for their unseen input.
UNSEEN = """async () => {
  await new Promise(requestAnimationFrame);
  const node = document.activeElement;
  if (node === document.body) return "the focus is lost";
  const ring = node.matches(".chip > input") ? node.nextElementSibling : node.closest(".on-pad") ?? node;
  if (getComputedStyle(ring).outlineStyle === "none") return `no ring: ${node.outerHTML.slice(0, 200)}`;
  const { x, width, top, bottom, height } = ring.getBoundingClientRect();
  const onTop = [top + 3, bottom - 3].map((y) => document.elementFromPoint(x + Math.min(width / 2, 12), y));
  const isBar = (other) => /fixed|sticky/.test(getComputedStyle(other).position);
  const barOf = (other) => other && (isBar(other) ? other : barOf(other.parentElement));
  const covered = onTop.some((other) => !other || (!ring.contains(other) && barOf(other)?.contains(ring) === false));
  return covered && height < innerHeight / 2 ? `covered: ${node.outerHTML.slice(0, 200)}` : null;
}"""
LOADED = """import(new URL("keyboard.js", document.querySelector("[src$='/js/main.js']").src)).then(() => {})"""
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
  const live = changes.filter(({ target }) => target.closest?.("[aria-live], output"));
  heard.push(...live.flatMap((change) => [...change.addedNodes]).map((node) => node.textContent).filter(Boolean));
}).observe(document, { subtree: true, childList: true });"""


class Keyboard:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self.page.add_init_script(LISTEN)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.sees_the_focus()

    def sees_the_focus(self):
        fault = self.page.evaluate(UNSEEN)
        assert not fault, fault

    def type(self, text):
        self.page.keyboard.type(text)

    def reach(self, target, most=12, key="Tab"):
        expect(target).to_be_attached()
        for _ in range(most):
            if target.evaluate("node => node === document.activeElement"):
                break
            self.press(key)
        expect(target).to_be_focused(timeout=1000)

    def begin(self):
        """The first key on a page fetches the keyboard's script, which is there before a person's second."""
        self.press("Tab")
        self.page.evaluate(LOADED)

    def back_to(self, target, most=12):
        self.reach(target, most, "Shift+Tab")

    def open(self, target, most=12):
        self.reach(target, most)
        with self.phone.another_page():
            self.page.keyboard.press("Enter")

    def save(self, text="\n"):
        """Type something that ends in an entry, and wait until the page shows it."""
        before = self.phone.find("#app").get_attribute("data-stamp")
        self.type(text)
        expect(self.phone.find("#app")).not_to_have_attribute("data-stamp", before)
        self.sees_the_focus()

    def hears(self, *lines):
        expect(self.phone.find("#voice > p")).to_have_text(list(lines))

    def heard(self):
        """All that has been said since this was last asked."""
        return self.page.evaluate("heard.splice(0)")
