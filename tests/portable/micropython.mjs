// Run a script on MicroPython's WebAssembly build: node micropython.mjs SCRIPT FOLDER
// The script sees the portable core, and FOLDER's files in the folder named by sys.argv[1].
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [script, folder] = process.argv.slice(2);
const source = fileURLToPath(new URL("../../wordglass", import.meta.url));
const python = await loadMicroPython({ heapsize: 16 << 20 });

function copy(from, to, wanted) {
  python.FS.mkdirTree(to);
  for (const name of readdirSync(from).filter(wanted)) {
    python.FS.writeFile(`${to}/${name}`, readFileSync(join(from, name)));
  }
}

for (const part of ["", "game", "vt", "app"]) {
  copy(join(source, part), `/lib/wordglass/${part}`, (name) => name.endsWith(".py"));
}
copy(folder, "/data", () => true);
python.FS.writeFile("/lib/__future__.py", "annotations = None\n");
python.runPython("import sys; sys.argv[:] = ['', '/data']");
python.runPython(readFileSync(script, "utf8"));
