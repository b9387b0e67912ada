// Fails if the first download, which every visitor pays for, grows past its budget.
import { firstDownload } from "./release.mjs";

// docs/performance.md says what fills the page.
const BUDGET = 220_000;
const sizes = firstDownload();
const total = Object.values(sizes).reduce((sum, size) => sum + size);
for (const [file, size] of Object.entries(sizes)) console.log(`${String(size).padStart(8)}  ${file}`);
console.log(`${String(total).padStart(8)}  bytes gzipped, of ${BUDGET}`);
process.exitCode = total > BUDGET ? 1 : 0;
