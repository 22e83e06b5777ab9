/**
 * Return a whole sentence with its values filled in, as `tr` in wordglass/core/sentences.py does.
 * @param {string | [one: string, several: string]} sentence
 * @param {Record<string, string | number>} values
 */
export function tr(sentence, values = {}) {
  const template = typeof sentence === "string" ? sentence : sentence[values.count === 1 ? 0 : 1];
  return template.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}
