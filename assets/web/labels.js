// @ts-check
// The words that the page shows by itself.

/** @type {Record<string, string>} */
const labels = await (await fetch("labels.json")).json();

/** @param {string} id */
export const label = (id) => labels[id] ?? "…";
