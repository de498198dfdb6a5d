// What a frame can ask of the browser, besides showing it.
import { copy, download } from "./handing.js";
import { share } from "./share.js";
import { playSound } from "./sound.js";

export const effects = {
  go({ address, replace }) {
    if (replace) history.replaceState(history.state, "", `#${address}`);
    else history.pushState({ from: location.hash }, "", `#${address}`);
  },
  sound: ({ name }) => playSound(name),
  speak({ text }) {
    if (!globalThis.speechSynthesis) return;
    const words = new SpeechSynthesisUtterance(text);
    words.lang = "en";
    // Some browsers' default voice is on a server, and names must not leave the tablet.
    const voices = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith("en"));
    words.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
    speechSynthesis.cancel();
    speechSynthesis.speak(words);
  },
  print: () => print(),
  copy,
  download,
  share,
};
