// What the scripts in this folder find already defined, for the type checker.

/** Defined by the script that wasm-bindgen writes for each binary. It gives the module's exports, and starts it only once. */
declare function wasm_bindgen(options?: {
  module_or_path: string | BufferSource | Promise<WebAssembly.Module>;
}): Promise<WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table }>;

declare namespace wasm_bindgen {
  /** In src/browser/words.rs. */
  function addWords(json: string): boolean;
}

/** Defined by parts.js. */
declare const gameParts: { compile(file: string): Promise<WebAssembly.Module> };

/** Defined by language.js. */
declare const gameLanguage: { ready: Promise<void>; wanted: string; catalogue(): string; keep(): Promise<unknown>; say(id: string, count?: number): string };

/** A message of a catalogue, as src/words/catalogue.rs writes it. */
type Pattern = string | Pattern[] | { variants?: [string, Pattern][] };

/** Defined by start.js. */
declare const earlyFiles: File[];

/** Defined by home.js. */
declare const gameHome: { isLive(): boolean };

/** Put at the top of the service worker by the finishing step. Each path has its SHA-256, in base64. */
declare const MANIFEST: { release: string; files: Record<string, string>; pdfFiles: Record<string, string>; languages: Record<string, string> };

/** Put at the top of the PDF worker's loader by the finishing step. */
declare const PDF_WORKER: { release: string; bytes: number; isKept: boolean; glueDigest: string; wasmDigest: string };
