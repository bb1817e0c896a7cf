// What the page and the server say to each other. `crates/web/src/protocol.rs` has the server's side.

type Side = "blueberry" | "redington";
/** Such as `c4`. */
type Cell = string;
/** In the notation of records, such as `fleet c4`. */
type Step = string;
type Kind = "fleet" | "blockade" | "sink";

interface CardFace {
  name: string;
  title: string;
}

type Effect =
  | { type: "card"; step: number; card: CardFace; text: string }
  | { type: "die"; step: number; face: number; from: Cell | null };

interface Board {
  rows: string[];
  spots: Cell[];
  placed: Cell[];
  emptied: Cell[];
  route: Cell[];
  deck: CardFace[];
  steps: number;
  effects: Effect[];
}

interface Choice {
  side: Side;
  kind: Kind;
  cells: Cell[];
  alone: Cell[];
  blockades: Cell[];
}

interface Player {
  side: Side;
  name: string;
  company: string;
  isAwaited: boolean;
  deadline: number | null;
  timeLeft: number | null;
}

interface MatchScreen {
  type: "match";
  turn: number;
  board: Board;
  players: Player[];
  ownSide: Side | null;
  prompt: string;
  news: string;
  choice: Choice | null;
  isOwnTurn: boolean;
  isSlow: boolean;
  premove: Cell[];
  buttons: { button: string; label: string }[];
  rematch: string | null;
  record: string | null;
}

interface LiveBoard {
  id: string;
  names: [string, string];
  status: string;
  description: string;
  board: Board;
}

interface TournamentScreen {
  type: "tournament";
  name: string;
  terms: string;
  status: string;
  rows: { place: number; name: string; note: string; points: number; tieBreaks: number[] | null }[];
  explanation: string;
  games: LiveBoard[];
  page: number;
  pages: number;
}

interface StudyScreen {
  type: "study";
  record: string;
  mayShare: boolean;
}

interface PuzzleScreen {
  type: "puzzle";
  name: string;
  title: string;
  side: Side;
  company: string;
  board: Board;
  prompt: string;
  news: string;
  choice: Choice | null;
  hinted: Cell[];
  buttons: { action: string; label: string }[];
}

type AnyScreen = MatchScreen | PuzzleScreen | TournamentScreen | StudyScreen;

interface Line {
  setup: string;
  turns: { side: Side; steps: Step[] }[];
  unfinished: Step[];
}

interface StudyPosition {
  board: Board;
  prompt: string;
  news: string;
  choice: Choice | null;
  outcomes: { step: Step; label: string }[];
  finishesTurnOf: Side | null;
}

interface Advice {
  blueberryChance: number;
  summary: string;
  candidates: { steps: Step[]; chance: number }[];
}

/** The answer to each thing that can be asked about a record. */
interface StudyAnswers {
  line: Line;
  position: StudyPosition;
  advice: Advice;
  link: { url: string };
  post: { url: string };
}

type PageAction = { type: "move" | "premove"; cells: Cell[] } | { type: "press"; button: string };

type PageRequest =
  | { type: "act"; turn: number; action: PageAction }
  | { type: "rematch" }
  | { type: "puzzle"; at: string; action: { type: string; cells?: Cell[] } }
  | { type: "boards"; page: number }
  | { type: "study"; record: string; wanted: keyof StudyAnswers };

type Reply<T> = { type: "answer"; answer: T } | { type: "refused"; text: string };

type ServerMessage =
  | { type: "pong"; now: number }
  | { type: "screen"; now: number; screen: AnyScreen }
  | (Reply<unknown> & { id: number })
  | { type: "closed"; text: string; isFinal: boolean };

type Credentials = { type: "link"; secret: string };

/** A piece that is drawn faintly, because it has not been played. */
interface Ghost {
  cell: Cell;
  kind: Kind;
  side: Side;
}

/** What is drawn on a board besides its position. */
interface Marks {
  /** The cells that can be picked. */
  open?: Cell[];
  /** What picking one of them does. */
  kind?: Kind;
  side?: Side;
  isPremove?: boolean;
  ghosts?: Ghost[];
  suggested?: Cell[];
}

interface ButtonSpec {
  label: string;
  press: () => void;
  style?: "primary" | "quiet" | "danger";
  /** Shown in place of the label, which a screen reader still reads. */
  symbol?: string;
  isDisabled?: boolean;
}
