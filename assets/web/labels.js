// @ts-check
// The page's language, and the words that it shows by itself.

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;

/** @type {{ language: string, labels: Record<string, string> }} */
const { language, labels } = await (await fetch(`labels.json?lang=${encodeURIComponent(wanted)}`)).json();
document.documentElement.lang = language;

export { language };

/** @param {string} id */
export const label = (id) => labels[id] ?? "…";
