// The JSON that crates/sandbox/src/page exchanges with this page. Ids are snowflakes; times are Unix ms.

type Id = string;

interface Person {
  id: Id;
  name: string;
  role: string;
}

interface Setup {
  title: string;
  bot: Person;
  personas: Person[];
  /** Everyone who can appear, including those whose seat cannot be taken. */
  names: Record<Id, string>;
  channel: Id;
  shortcuts: string[];
  languages: [locale: string, name: string][];
}

interface Seat {
  user: Id;
  channel: Id;
}

interface View extends Seat {
  /** Whether this persona may delete messages and threads here. */
  moderates: boolean;
  locale: string;
  channels: Channel[];
  commands: Command[];
  messages: Message[];
}

interface Channel {
  id: Id;
  guild: Id | null;
  name: string;
  parent: Id | null;
  latest: Id | null;
  latest_ping: Id | null;
}

interface Message {
  id: Id;
  channel: Id;
  author: Id;
  content: string;
  files: Attachment[];
  rows: (Button | Menu)[][];
  embeds: Embed[];
  reply_to: Id | null;
  origin: { user: Id; command: string | null } | null;
  only_for: Id | null;
  loading: boolean;
  mentioned: Id[];
  created: number;
  edited: number | null;
}

interface Attachment {
  id: Id;
  name: string;
  alt: string | null;
  size: number;
  dimensions: [number, number] | null;
}

interface Embed {
  title?: string;
  description?: string;
  fields?: { name: string; value: string }[];
  footer?: { text: string };
}

interface Face {
  label?: string;
  emoji?: { name: string } | null;
}

interface Button extends Face {
  type: 2;
  style: number;
  custom_id?: string;
  url?: string;
  disabled: boolean;
}

interface Menu {
  type: 3;
  custom_id: string;
  options: (Face & { value: string; description: string | null; default: boolean })[];
  placeholder: string | null;
  max_values: number | null;
  disabled: boolean;
}

interface Command {
  name: string;
  description: string;
  options: CommandOption[];
}

interface CommandOption extends Command {
  type: number;
  required: boolean;
  autocomplete: boolean;
  choices: Choice[];
}

interface Choice {
  name: string;
  value: string | number;
}

interface Upload {
  name: string;
  bytes: number[];
}

type Arg = { text: string } | { user: Id } | { channel: Id } | { file: Upload };

type Act =
  | { kind: "say"; text: string; reply_to: Id | null; ping: boolean; file: Upload | null }
  | { kind: "command"; name: string; args: [string, Arg][] }
  | { kind: "suggest"; name: string; args: [string, Arg][]; option: string; typed: string }
  | { kind: "press"; message: Id; button: string }
  | { kind: "pick"; message: Id; menu: string; values: string[] }
  | { kind: "edit"; message: Id; text: string }
  | { kind: "dismiss"; message: Id }
  | { kind: "delete"; message: Id }
  | { kind: "delete_thread" }
  | { kind: "skip_ahead"; minutes: number }
  | { kind: "set_locale"; locale: string }
  | { kind: "shortcut"; index: number };

/** What every part of the page can see and do. */
interface App {
  setup: Setup;
  /** The personas and the bot. */
  people: Person[];
  view: View;
  nameOf(user: Id): string;
  /** Acts from the present seat. A failure is shown to the visitor, and yields false. */
  act(act: Act): Promise<boolean>;
  warn(text: string): void;
  /** Opens a channel, and scrolls to a message in it if one is named. */
  open(channel: Id, message?: Id): void;
  become(user: Id): void;
  replyTo(message: Message): void;
  edit(message: Message): void;
  type(text: string): void;
}
