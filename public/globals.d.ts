// What the scripts in this folder find already defined, for the type checker.

/** Defined by the script that wasm-bindgen writes for each binary. */
declare function wasm_bindgen(options: { module_or_path: string | BufferSource | Promise<Response | WebAssembly.Module> }): Promise<unknown>;

/** Put at the top of the service worker by the finishing step. */
declare const MANIFEST: { release: string; files: string[]; pdfFiles: string[] };

/** Put at the top of the PDF worker's loader by the finishing step. */
declare const PDF_WORKER: { release: string; bytes: number; isKept: boolean };
