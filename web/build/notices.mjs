import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** The licences of all that ships in the page and the program. @returns {Promise<string>} */
export async function notices() {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const { stdout } = await promisify(execFile)("go", ["run", "./tools/dist", "notices"], { cwd });
  return stdout;
}
