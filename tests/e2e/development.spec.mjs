// The unoptimised build that plain `trunk serve` gives a developer. It is in one piece, so no other test runs its code.
import { fileURLToPath } from "node:url";
import { sums, test } from "./player.mjs";

test("a development build reads a file, plays it and opens the editor", async ({ player, site }) => {
  test.slow();
  site.folder = fileURLToPath(new URL("../../target/development-site", import.meta.url));
  await player.open(sums(2));
  await player.begin();
  await player.playSums(true);
  await player.goHome();
  await player.link("Sums").first().click();
  await player.press("Edit");
  await player.button("Add a question").waitFor();
});
