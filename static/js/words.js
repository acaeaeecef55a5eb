// Marked text. A page in any language but English has loaded its catalogue first (companion/web/script_words.py).
// The pocket edition may change language while its scripts stay loaded, so no module keeps what these return.
const catalogue = () => self.catalogues?.[document.documentElement.lang] ?? {};
const filled = (pattern, values) => pattern.replace(/\{(\w+)\}/g, (whole, name) => values[name]);

export const _ = (english, values) => filled(catalogue().texts?.[english] ?? english, values);

export function ngettext(one, several, count, values) {
  const { plurals, form } = catalogue();
  const size = Math.abs(count);
  return filled(plurals?.[one]?.[form(size)] ?? (size === 1 ? one : several), { count, ...values });
}
