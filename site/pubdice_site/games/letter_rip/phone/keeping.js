// A phone's sheets, kept through a reload. Without storage, they last as long as the page.

const KEY = `pubdice-sheets:${location.pathname}`;
/** So that opening an old round by mistake does not cost the new one its answers. */
const MOST_KEPT = 12;

/**
 * @typedef {object} Sheet
 * @property {string} game
 * @property {number} round
 * @property {number} side 0 until one is chosen.
 * @property {string[]} answers
 * @property {number} deadline
 * @property {boolean} late It was first opened after its deadline.
 * @property {boolean} done
 */

/** @returns {Sheet[]} */
function stored() {
  try {
    const sheets = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return sheets.filter((/** @type {Sheet} */ sheet) => Array.isArray(sheet.answers));
  } catch {
    return [];
  }
}

/** @type {(sheet: Sheet, other: { game: string, round: number }) => boolean} */
const sameRound = (sheet, { game, round }) => sheet.game === game && sheet.round === round;

/**
 * A new round starts blank, for the side that this phone had in the last.
 * @param {import("./invitation.js").Invitation} invitation
 * @returns {Sheet}
 */
export function sheetFor(invitation) {
  const { game, round, pairs, deadline, seconds } = invitation;
  const sheets = stored().filter((sheet) => sheet.game === game);
  const blank = {
    game,
    round,
    side: sheets.at(-1)?.side ?? 0,
    answers: pairs.map(() => ""),
    // A phone whose clock is slow gets no more than the whole time.
    deadline: Math.min(deadline, Date.now() + seconds * 1000),
    late: deadline <= Date.now(),
    done: false,
  };
  return sheets.find((sheet) => sameRound(sheet, invitation)) ?? blank;
}

/** @param {Sheet} sheet */
export function keep(sheet) {
  const others = stored().filter((other) => !sameRound(other, sheet));
  try {
    localStorage.setItem(KEY, JSON.stringify([...others, sheet].slice(-MOST_KEPT)));
  } catch {
    // The sheet is still on the screen, and its code can still be shown.
  }
}
