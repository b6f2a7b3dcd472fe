// Writes the scripts that the crates embed. With --check, it fails instead if what is there is stale.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build, type Plugin } from "esbuild";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
process.chdir(import.meta.dirname);

/** Each bundle but the last defines a global, through which later ones reach it. */
const BUNDLES = [
  { crate: "report", name: "charts", entry: "charts/index.ts", globalName: "interpassCharts" },
  { crate: "report", name: "scene", entry: "scene/index.ts", globalName: "interpassScene" },
  { crate: "studio", name: "studio", entry: "main.tsx", globalName: "" },
];
type Bundle = (typeof BUNDLES)[number];

function fromGlobal({ entry, globalName }: Bundle): Plugin {
  return {
    name: globalName,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`/${entry}$`) }, () => ({ path: globalName, namespace: globalName }));
      bundler.onLoad({ filter: /./, namespace: globalName }, () => ({ contents: `module.exports = ${globalName}` }));
    },
  };
}

/** Its script, and the folders of the packages that are in it. */
async function bundled({ crate, entry, globalName }: Bundle, earlier: Bundle[]) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: [`crates/${crate}/assets/src/${entry}`],
    globalName,
    plugins: earlier.map(fromGlobal),
    bundle: true,
    minify: true,
    target: "es2024",
    // Plotly was written for Node's names.
    define: { global: "window", "define.amd": "false" },
    // Its only style sheet is for maps, which no report draws.
    loader: { ".css": "empty", ".html": "text" },
    legalComments: "none",
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const paths = inputs
    .filter(([path, input]) => input.bytesInOutput > 0 && !path.endsWith(".css"))
    .map(([path]) => path);
  const packages = paths.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return { script: outputFiles[0].text, packages: [...new Set(packages)].toSorted() };
}

interface Manifest {
  name: string;
  version: string;
  license: string;
  author?: string | { name: string };
}

/** A package's licence file, or what its manifest says if it ships none. */
function licenceOf(folder: string): string {
  const read = (file: string) => readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
  const { name, version, license, author = "its authors" } = JSON.parse(read("package.json")) as Manifest;
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const stated = `${license} licence, by ${typeof author === "string" ? author : author.name}`;
  return `${name} ${version}\n\n${files.toSorted().map(read).join("\n\n") || stated}\n`;
}

for (const [rank, bundle] of BUNDLES.entries()) {
  const { script, packages } = await bundled(bundle, BUNDLES.slice(0, rank));
  const [stem, licences] = [
    `crates/${bundle.crate}/assets/bundle/${bundle.name}`,
    packages.map(licenceOf).join("\n---\n\n"),
  ];
  // A report is passed on alone, so each script carries its libraries' licences.
  const notice = `/* Made by \`npm run bundle\`. It includes:\n\n${licences.replaceAll("*/", "* /")}*/\n`;
  for (const [path, text] of Object.entries({ [`${stem}.js`]: notice + script, [`${stem}-LICENSE`]: licences })) {
    if (!check) writeFileSync(path, text);
    else if (readFileSync(path, "utf8") !== text) {
      console.error(`${path} is stale: run \`npm run bundle\` and commit the result`);
      process.exitCode = 1;
    }
  }
}
