// @ts-check
// A message's pictures and other files.

import { el, reconcile } from "./dom.js";

const PREVIEW_CHARACTERS = 4000;

/**
 * @param {HTMLElement} parent
 * @param {Message} message
 */
export function showFiles(parent, message) {
  const urlOf = (/** @type {Attachment} */ file) => `/files/${message.channel}/${message.id}/${file.id}`;
  reconcile(
    parent,
    message.files,
    // A picture is known by its place, so that its replacement inherits its frame.
    (file, index) => (file.dimensions ? `picture ${index}` : file.id),
    (file) => (file.dimensions ? el("a", { className: "picture", target: "_blank" }) : card(file, urlOf(file))),
    (child, file) => file.dimensions && showPicture(child, urlOf(file), file.alt ?? file.name, file.dimensions),
  );
}

/**
 * The frame has its size before the picture loads, and keeps the old picture until the new one
 * can be painted.
 * @param {HTMLElement} frame
 * @param {string} url
 * @param {string} alt
 * @param {[number, number]} size
 */
function showPicture(frame, url, alt, [width, height]) {
  if (frame.getAttribute("href") === url) return;
  frame.setAttribute("href", url);
  const picture = el("img", { src: url, alt });
  const show = () => {
    if (frame.getAttribute("href") !== url) return;
    frame.style.setProperty("--width", String(width));
    frame.style.setProperty("--height", String(height));
    frame.replaceChildren(picture);
  };
  if (frame.firstChild) picture.decode().then(show, show);
  else show();
}

/**
 * @param {Attachment} file
 * @param {string} url
 */
function card(file, url) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KB`;
  const caption = el("figcaption", {}, el("a", { href: url, download: file.name }, file.name), ` ${size}`);
  const figure = el("figure", { className: "file" }, caption);
  if (file.name.endsWith(".txt")) {
    fetch(url)
      .then((response) => response.text())
      .then((text) => figure.prepend(el("pre", { tabIndex: 0 }, text.slice(0, PREVIEW_CHARACTERS))))
      .catch(() => caption.append(" (no preview)"));
  }
  return figure;
}
