// A QR code as a picture.
import qrcode from "qrcode-generator";

const QUIET_ZONE = 4;
/** Past this many bytes, a sturdier code would be too fine for a camera. */
const LONG = 330;

// The library's own encoder keeps only the low byte of each character.
qrcode.stringToBytes = (text) => [...new TextEncoder().encode(text)];

/** @param {string} text */
export function drawCode(text) {
  const code = qrcode(0, qrcode.stringToBytes(text).length > LONG ? "L" : "M");
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  let squares = "";
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++) {
      if (code.isDark(row, column))
        squares += `M${column + QUIET_ZONE} ${row + QUIET_ZONE}h1v1h-1z`;
    }
  }
  const side = count + 2 * QUIET_ZONE;
  const holder = document.createElement("template");
  holder.innerHTML = `<svg viewBox="0 0 ${side} ${side}" width="100%" height="100%"
    shape-rendering="crispEdges" aria-hidden="true"><path fill="#fff" d="M0 0h${side}v${side}H0z"/>
    <path fill="#000" d="${squares}"/></svg>`;
  return holder.content;
}
