// Prints the text of the QR code in a picture: node read_code.mjs NODE_MODULES < picture.png
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = `${process.argv[2]}/zxing-wasm/dist`;
const reader = await import(pathToFileURL(`${folder}/es/reader/index.js`));
const wasmBinary = readFileSync(`${folder}/reader/zxing_reader.wasm`);
reader.prepareZXingModule({ overrides: { wasmBinary } });
const [code] = await reader.readBarcodes(new Uint8Array(readFileSync(0)));
process.stdout.write(code.text);
