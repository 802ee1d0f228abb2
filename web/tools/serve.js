// `serve.js FOLDER` serves the site until it is stopped.

import { serve } from "./server.js";

/** A browser keeps work by the address, so this is the same each time if it can be. */
const PORT = 8642;

const folder = process.argv[2] ?? ".";
const { address } = await serve(folder, PORT).catch(() => serve(folder, 0));
console.log(`The studio is at ${address}`);
