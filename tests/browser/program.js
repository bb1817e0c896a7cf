// @ts-check
// Starting `hexroutes demo` among settings that it must ignore, and stopping it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BUILT = fileURLToPath(new URL("../../target/debug/hexroutes", import.meta.url));
const CLOSED_PORT = "http://127.0.0.1:1";

export class Program {
  /** Its working folder, its temporary folder, and where DATABASE_URL points. */
  #folder = mkdtempSync(join(tmpdir(), "hexroutes-browser-"));
  #child = spawn(resolve(process.env.HEXROUTES ?? BUILT), ["demo", "--port", "0"], {
    cwd: this.#folder,
    env: {
      TMPDIR: this.#folder,
      DISCORD_TOKEN: "not-a-token",
      DATABASE_URL: `sqlite:${join(this.#folder, "real.db")}`,
      DISCORD_API_URL: CLOSED_PORT,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });

  /** The page's address, once the bot is ready to play. */
  async address() {
    await once(this.#child, "spawn");
    for await (const line of createInterface(this.#child.stdout)) {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (address) return address;
    }
    throw new Error("The demo ended without printing an address.");
  }

  /** Presses Ctrl-C, and returns the exit code. */
  async interrupt() {
    const exit = once(this.#child, "exit");
    if (this.#child.kill("SIGINT")) await exit;
    return this.#child.exitCode;
  }

  files() {
    return readdirSync(this.#folder);
  }

  discard() {
    this.#child.kill("SIGKILL");
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
