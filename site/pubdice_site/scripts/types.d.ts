// What passes between the page and Python, and what Safari adds to the standards.

/** An action for Python. See device.py. */
type Send = (action: string, arg?: string, text?: string) => void;

/** What Python answers. The fields are described in device.py. */
interface Frame {
  html: string;
  title: string;
  language: string;
  playing: boolean;
  audible: boolean;
  pace: number;
  look: Record<string, string>;
  shakes: boolean;
  tumble: number;
  solid: Handful | null;
  slow_die: boolean;
  lifting: boolean;
  in_hand: Handful | null;
  wake_in: number | null;
  picture: { address: string; revision: number } | null;
  focus: string;
  next_up: string[];
  moved_on: boolean;
  pointed: string[];
  announcement: string;
  for_reader: string;
  whisper: string;
  effects: { do: string; early?: boolean }[];
}

/** A frame that is kept for the way back. See page/picture.js. */
interface Picture extends Pick<Frame, "html" | "title" | "look" | "pace"> {
  address: string;
  revision: number;
  trueFor: string;
}

/** Dice, each as its six faces. See play/throwing.py. */
interface Handful {
  dice: number[][];
  marks: string;
}

/** A result to be drawn. See recap/sharing.py. */
interface Poster {
  title: string;
  date: string;
  verdict: string;
  lines: string[];
  rows: {
    name: string;
    initial: string;
    picture: string;
    colour: string;
    computer: string;
    place: number;
    nth: string;
    score: string;
  }[];
  traces: { colour: string; points: [number, number][]; leads: boolean }[];
}

/** What the page says before Python is up, in a language other than English. */
declare var pubdiceWords:
  { code: string; messages: Record<string, string>; pages: Record<string, string> } | undefined;

declare var pubdice: typeof import("./page.js").page;

interface Navigator {
  /** True in an iPad's Home Screen app. */
  standalone?: boolean;
}

interface MotionThatAsks {
  requestPermission?: () => Promise<string>;
}

declare module "morphdom" {
  export default function morphdom(
    from: Node,
    to: Node,
    options: { onBeforeElUpdated(old: HTMLElement, fresh: HTMLElement): boolean },
  ): void;
}

declare module "qrcode-generator" {
  interface Code {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  }
  const qrcode: {
    (version: number, correction: "L" | "M"): Code;
    stringToBytes(text: string): number[];
  };
  export default qrcode;
}

declare module "zxing-wasm/reader" {
  export function prepareZXingModule(options: object): Promise<unknown>;
  export function purgeZXingModule(): void;
  export function readBarcodes(
    picture: ImageData,
    options: { formats: string[]; returnErrors: boolean },
  ): Promise<{ isValid: boolean; text: string }[]>;
}
