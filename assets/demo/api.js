// @ts-check
// Talking to the demo's server.

const RECONNECT_MS = 1000;

/** @returns {Promise<Setup>} */
export async function fetchSetup() {
  return (await fetch("/api/setup")).json();
}

/**
 * Rejects with a sentence for the visitor.
 * @param {Seat} seat
 * @param {Act} act
 * @returns {Promise<Choice[]>}
 */
export async function send({ user, channel }, act) {
  const response = await fetch("/api/act", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ seat: { user, channel }, act }),
  }).catch(() => Promise.reject(new Error("The demo is not running.")));
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).choices;
}

/**
 * Follows the view from a seat, and returns the function that moves to another.
 * @param {Seat} seat
 * @param {{ onView(view: View, now: number): void, onLink(isUp: boolean): void }} listener
 */
export function follow(seat, { onView, onLink }) {
  let socket = connect();

  function connect() {
    const opening = new WebSocket(`ws://${location.host}/api/live`);
    opening.onopen = () => {
      onLink(true);
      opening.send(JSON.stringify(seat));
    };
    opening.onmessage = (event) => {
      /** @type {{ view: View, now: number }} */
      const { view, now } = JSON.parse(event.data);
      if (view.user === seat.user && view.channel === seat.channel) onView(view, now);
    };
    opening.onclose = () => {
      onLink(false);
      setTimeout(() => (socket = connect()), RECONNECT_MS);
    };
    return opening;
  }

  return (/** @type {Seat} */ next) => {
    seat = next;
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(seat));
  };
}
