// @ts-check
// The socket to the server. It reconnects by itself, and repeats what has had no answer.

import { label, language } from "./labels.js";

const PING_EVERY_MS = 5000;
/** A connection that leaves a ping unanswered for this long is taken to be dead. */
const PATIENCE_MS = 4000;
const CONNECT_MS = 8000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(screen: AnyScreen) => void} screen
 * @property {(text: string) => void} trouble With an empty text when it is over.
 * @property {(text: string) => void} ended
 */

export class Connection {
  #credentials;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, { request: PageRequest, settle: (reply: Reply<unknown>) => void }>} */
  #unanswered = new Map();
  /** Two pages of one link must not use the same ids, since the server drops repeats. */
  #nextId = Math.floor(Math.random() * 2 ** 48);
  #retryMs = FIRST_RETRY_MS;
  #clockOffset = 0;
  /** @type {number | undefined} */
  #watchdog;

  /**
   * @param {Credentials} credentials
   * @param {Listener} listener
   */
  constructor(credentials, listener) {
    this.#credentials = credentials;
    this.#listener = listener;
    this.#connect();
    setInterval(() => document.hidden || this.#ping(), PING_EVERY_MS);
    document.addEventListener("visibilitychange", () => this.#ping());
    addEventListener("offline", () => this.#ping());
  }

  /** The server's time, in Unix milliseconds. */
  now() {
    return performance.now() + this.#clockOffset;
  }

  /**
   * Waits for the answer, through any number of lost connections.
   * @template T
   * @param {PageRequest} request
   * @returns {Promise<Reply<T>>}
   */
  ask(request) {
    const id = this.#nextId++;
    const reply = new Promise((settle) => this.#unanswered.set(id, { request, settle }));
    this.#send({ type: "ask", id, request });
    if (request.type === "act") this.#ping();
    return reply;
  }

  /**
   * @template {keyof StudyAnswers} W
   * @param {W} wanted
   * @param {string} record
   * @returns {Promise<Reply<StudyAnswers[W]>>}
   */
  study(wanted, record) {
    return this.ask({ type: "study", record, wanted });
  }

  #connect() {
    const address = new URL(`socket?lang=${language}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#expectAnswer(CONNECT_MS);
    socket.addEventListener("open", () => {
      this.#send(this.#credentials);
      this.#ping();
      for (const [id, { request }] of this.#unanswered) this.#send({ type: "ask", id, request });
    });
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data)));
    socket.addEventListener("close", () => socket === this.#socket && this.#reconnect(label("page-reconnecting")));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "closed") {
      if (!message.isFinal) return this.#reconnect(message.text);
      this.#hangUp();
      return this.#listener.ended(message.text);
    }
    if (message.type === "answer" || message.type === "refused") {
      this.#unanswered.get(message.id)?.settle(message);
      this.#unanswered.delete(message.id);
      return;
    }
    this.#clockOffset = message.now - performance.now();
    if (message.type === "screen") {
      this.#listener.trouble("");
      return this.#listener.screen(message.screen);
    }
    this.#stopWatchdog();
    if (this.#unanswered.size === 0) this.#retryMs = FIRST_RETRY_MS;
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #ping() {
    if (!this.#socket) return;
    this.#send({ type: "ping", isVisible: !document.hidden });
    this.#expectAnswer(PATIENCE_MS);
  }

  /** @param {number} ms */
  #expectAnswer(ms) {
    this.#watchdog ??= setTimeout(() => this.#reconnect(label("page-reconnecting")), ms);
  }

  #stopWatchdog() {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #hangUp() {
    this.#stopWatchdog();
    this.#socket?.close();
    this.#socket = null;
  }

  /** @param {string} reason */
  #reconnect(reason) {
    this.#hangUp();
    this.#listener.trouble(reason);
    // Spread out, so that a restart is not met by every page at once.
    setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
