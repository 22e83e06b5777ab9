// Run a script on MicroPython's WebAssembly build: node micropython.mjs SCRIPT FOLDER [CORE]
// The script sees the portable core, or else CORE, and FOLDER's files in the folder named by sys.argv[1].
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadMicroPython } from "../../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const core = fileURLToPath(new URL("../../wordglass/core", import.meta.url));
const [script, folder, source = core] = process.argv.slice(2);
const python = await loadMicroPython({ heapsize: 16 << 20 });

function copy(from, to, ending) {
  const paths = readdirSync(from, { recursive: true });
  for (const name of paths.filter((path) => path.endsWith(ending))) {
    python.FS.mkdirTree(dirname(join(to, name)));
    python.FS.writeFile(join(to, name), readFileSync(join(from, name)));
  }
}

copy(source, "/lib/wordglass/core", ".py");
for (const ending of [".json", ".pack"]) copy(folder, "/data", ending);
python.FS.writeFile("/lib/__future__.py", "annotations = None\n");
python.runPython("import sys; sys.argv[:] = ['', '/data']");
python.runPython(readFileSync(script, "utf8"));
