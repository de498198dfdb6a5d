// One tab plays at a time, since each holds its game in memory and would overwrite the other's.
// A Web Lock says which. Plain http has none, so the playing tab also signs a note in
// localStorage, and answers when another asks whether it is still there.
import { _ } from "../language.js";
import { cover } from "../page/cover.js";
import { note, prefix, token } from "./prefix.js";

const OWNER = "tab";
const ANSWER_MS = 400;
const SETTLE_MS = 200;

const channel = new BroadcastChannel(prefix);
/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
let playing = false;
/** @type {string | null} */
let signature;

const elsewhere = () =>
  cover(
    _("Pub Dice is open in another tab"),
    _("Only one tab plays at a time, so that no move is lost. Your games come with you."),
    _("Play here instead"),
  );

async function giveWay() {
  if (!playing) return;
  playing = false;
  await elsewhere();
  await takeOver();
  // What Python remembers is out of date.
  location.reload();
}

/**
 * Whether the lock was granted. It is held until the page goes, or another tab steals it.
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function lock(options) {
  return new Promise((resolve) => {
    /** @param {Lock | null} granted */
    const hold = (granted) => {
      resolve(Boolean(granted));
      return granted && new Promise(() => {});
    };
    navigator.locks.request(prefix, options, hold).catch(({ name }) => {
      if (name === "AbortError") giveWay();
      else resolve(unanswered());
    });
  });
}

/** @returns {Promise<boolean>} */
function unanswered() {
  return new Promise((resolve) => {
    channel.addEventListener("message", ({ data }) => data === "here" && resolve(false));
    channel.postMessage("anyone?");
    setTimeout(resolve, ANSWER_MS, true);
  });
}

async function free() {
  if (!navigator.locks) return unanswered();
  // After a reload, the last page's lock can take a moment to go.
  return (
    (await lock({ ifAvailable: true })) || pause(ANSWER_MS).then(() => lock({ ifAvailable: true }))
  );
}

function sign() {
  signature = note(OWNER, token()) ?? note(OWNER);
  channel.postMessage("mine");
}

async function takeOver() {
  if (navigator.locks) await lock({ steal: true });
  sign();
  // The other tab's last move may still be on its way to the store.
  await pause(SETTLE_MS);
}

/** Ask before every action: a tab that was asleep has not yet heard that it was replaced. */
export function mayPlay() {
  if (playing && (note(OWNER) ?? signature) !== signature) giveWay();
  return playing;
}

/** Settles once this tab is the one that plays. */
export async function claimTable() {
  if (await free()) sign();
  else {
    const uncover = await elsewhere();
    await takeOver();
    uncover();
  }
  playing = true;
  channel.addEventListener("message", ({ data }) => {
    if (data === "mine") giveWay();
    else if (data === "anyone?" && mayPlay()) channel.postMessage("here");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
