// Prints a script's lines from a browser runtime, which finds standard input in the file /input:
// node tests/transcript.mjs micropython|pyodide tests/transcript.py
import fs from "node:fs";

const python =
  process.argv[2] === "pyodide"
    ? await (await import("pyodide")).loadPyodide()
    : await (
        await import("@micropython/micropython-webassembly-pyscript/micropython.mjs")
      ).loadMicroPython();

const sources = fs
  .readdirSync("bigtwo", { recursive: true })
  .filter((path) => /\.(py|bin|json|txt)$/.test(path));
for (const path of sources) {
  const target = `${python.FS.cwd()}/bigtwo/${path}`;
  python.FS.mkdirTree(target.slice(0, target.lastIndexOf("/")));
  python.FS.writeFile(target, fs.readFileSync(`bigtwo/${path}`));
}
python.FS.writeFile("/input", fs.readFileSync(0));
python.runPython(fs.readFileSync(process.argv[3], "utf8"));
python.runPython("transcript = lines()");
for (;;) {
  python.runPython("line = next(transcript, 0)");
  const line = python.globals.get("line");
  if (line === 0) break;
  if (line) console.log(line);
}
