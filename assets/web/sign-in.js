// @ts-check
// How the page shows whom it is for. Nothing else knows that this is a link.

/** @returns {Credentials | null} */
export function credentials() {
  const [secret] = /[0-9a-z]+/.exec(location.hash.toLowerCase()) ?? [];
  return secret ? { type: "link", secret } : null;
}

/**
 * Goes on to a link that the server has made for the same person.
 * @param {string} secret
 */
export function switchTo(secret) {
  location.replace(`#${secret}`);
}

// A browser does not load the page again for a link that differs only in its fragment.
addEventListener("hashchange", () => location.reload());
