// What the scripts of the Code page share, and what they use from the boot script.

/** A Reporter says how far a stage of some work has got, from 0 to 1. */
type Reporter = (stage: string, fraction: number) => void;

/** A Bundle is some files, unpacked, by name. */
type Bundle = Record<string, ArrayBuffer>;

/** An Ending says how a request to the sandbox ended, with the reply or a message. */
type Ending = [how: "replied" | "silent" | "too-deep" | "ended" | "failed", text: string];

/** A Language is a driver that has been set up in the sandbox. */
interface Language {
  start(text: string, args: string[], limit: number): Ending;
  ask(request: string, limit: number): Ending;
}

interface Window {
  wordLadder: {
    data: Record<string, { url: string; size: number; pack?: string }>;
    wasmExec: string;
    keepPack(pack: string): Promise<void>;
    code?: object;
  };
}

/** BOOTSTRAP is the text of bootstrap.js, which the build supplies. */
declare const BOOTSTRAP: string;

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare function importScripts(url: string): void;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
