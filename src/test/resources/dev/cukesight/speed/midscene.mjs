// The benchmark's flows in Midscene, with its defaults and its report. Prints a line for each timing.
// Its one argument is JSON.
import { writeFileSync } from "node:fs";
import { PlaywrightAgent } from "@midscene/web/playwright";
import { chromium } from "playwright";

const { shop, priming, executablePath, args, claims } = JSON.parse(process.argv[2]);
const browser = await chromium.launch({ executablePath, args });

const TAPS = [
  ['"Add to cart" in the "Speckled Mug" section', 'article:has-text("Speckled Mug") button'],
  ['"Cart"', "a[aria-label=Cart]"],
  ['"Go to checkout"', "text=Go to checkout"],
];

async function onANewPage(id, work) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(shop);
  const agent = new PlaywrightAgent(page, { cache: { id } });
  await work(page, agent);
  await agent.destroy();
  await page.close();
}

async function timed(name, work) {
  const start = performance.now();
  await work();
  console.log(`timing\t${name}\t${performance.now() - start}`);
}

await onANewPage("actions", async (page, agent) => {
  await timed("actions", async () => {
    for (const [words, selector] of TAPS) {
      // The scripted endpoint cannot see, so it is told where the target is.
      if (priming) writeFileSync("target.json", JSON.stringify(await page.locator(selector).boundingBox()));
      await agent.aiTap(words);
    }
  });
  await page.waitForSelector("#postcode");
});

if (!priming) {
  await onANewPage("claims", async (page, agent) => {
    for (const [, selector] of TAPS) await page.click(selector);
    for (const field of ["email", "street", "city", "postcode"]) await page.fill(`#${field}`, "shopper@example.com");
    await page.click("text=Place order");
    await page.waitForSelector(".confirmation");
    await timed("claims", async () => {
      for (const claim of claims) await agent.aiAssert(claim);
    });
    await timed("batched", async () => {
      const answers = await agent.aiQuery(Object.fromEntries(claims.map((claim, at) => [`claim${at}`, `boolean, whether ${claim}`])));
      if (!claims.every((_, at) => answers[`claim${at}`] === true)) throw new Error(JSON.stringify(answers));
    });
  });
}
await browser.close();
