// What a frame can ask of the browser, besides showing it.
import { checkVoices, speak } from "./caller.js";
import { copy } from "./clipboard.js";
import { download } from "./files.js";
import { share, shareLink } from "./share.js";
import { playSound } from "./sound.js";

/** @type {Record<string, (effect: any, send: Send) => void>} */
export const effects = {
  go({ address, replace }) {
    if (replace) history.replaceState(history.state, "", `#${address}`);
    else history.pushState({ from: location.hash }, "", `#${address}`);
  },
  sound: ({ name }) => playSound(name),
  speak,
  "check-voices": checkVoices,
  print: () => print(),
  copy,
  download,
  share,
  "share-link": shareLink,
};
