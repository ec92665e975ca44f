// G05, G06 and G07 of Gitea in Midscene, with its defaults, its cache and its report. Its one argument is JSON.
// It prints a line for each journey: the time of the whole, and of the actions alone.
import { writeFileSync } from "node:fs";
import { PlaywrightAgent } from "@midscene/web/playwright";
import { expect } from "@playwright/test";
import { chromium } from "playwright";

const { url, executablePath, args } = JSON.parse(process.argv[2]);

/** The scripted endpoint cannot see, so it is told where the target is. */
async function tellEndpoint(page, selector) {
  await page.waitForLoadState();
  const target = page.locator(selector).first();
  await target.scrollIntoViewIfNeeded();
  writeFileSync("target.json", JSON.stringify(await target.boundingBox()));
}

const open = (path) => ({ act: (page) => page.goto(path) });

const tap = (words, selector, options) => ({
  async act(page, agent) {
    await tellEndpoint(page, selector);
    await agent.aiTap(words, options);
  },
});

const input = (value, words, selector) => ({
  async act(page, agent) {
    await tellEndpoint(page, selector);
    await agent.aiInput(words, { value });
  },
});

/** The endpoint finds every claim true. Playwright confirms that, outside the timing. */
const check = (claim, confirm) => ({ claim, confirm });
const shows = (claim, selector) => check(claim, (page) => expect(page.locator(selector).first()).toBeVisible());
const see = (text) => shows(`I should see "${text}"`, `:text("${text}"):visible`);

const SIGN_IN = [
  open("/user/login"),
  input("alice", 'the "Username or Email Address" field', "#user_name"),
  input("Plum-Tree-42", 'the "Password" field', "#password"),
  tap('the "Sign In" button', 'button:has-text("Sign In")'),
];
const LABELS = '.issue-content-right .dropdown:has-text("Labels")';
const ISSUES = "#issue-list .issue-title";

const JOURNEYS = {
  G05: [
    ...SIGN_IN,
    open("/alice/helpdesk/issues"),
    tap('"New Issue"', 'a:has-text("New Issue")'),
    input("Scanner jams on page two", '"Title"', "#issue_title"),
    input("It happens every morning.", "the comment box", "textarea[name=content]"),
    tap("the place to attach a file", ".dz-button", { fileChooserAccept: "features/files/printer-log.txt" }),
    tap('the "Labels" dropdown', LABELS),
    tap('"bug" in the dropdown', `${LABELS} .item:has-text("bug")`),
    tap('"Create Issue"', 'button:has-text("Create Issue")'),
    shows('the heading should contain "Scanner jams on page two"', 'h1:has-text("Scanner jams on page two")'),
    see("printer-log.txt"),
    shows('the "Labels" section should show "bug"', '.issue-content-right .labels-list :text("bug")'),
  ],
  G06: [
    ...SIGN_IN,
    open("/alice/helpdesk/issues"),
    tap('"VPN drops every hour"', 'a:text("VPN drops every hour")'),
    input("Fixed by the **new router**", '"Leave a comment"', "#comment-form textarea"),
    tap('the "Preview" tab', '#comment-form .tabular .item:has-text("Preview")'),
    see("Fixed by the new router"),
    tap('"Close with Comment"', 'button:has-text("Close with Comment")'),
    see("closed this issue"),
    shows('the "Reopen" button should be visible', 'button:has-text("Reopen")'),
  ],
  G07: [
    ...SIGN_IN,
    open("/alice/webshop/issues"),
    tap('the "Label" filter', "#issue-filters .label-filter"),
    tap('"documentation"', '#issue-filters .label-filter .item:has-text("documentation")'),
    see("4 Open"),
    check('I should not see "Support Apple Pay"', (page) => expect(page.getByText("Support Apple Pay")).toBeHidden()),
    tap('the "Sort" dropdown', '#issue-filters .dropdown:has-text("Sort")'),
    tap('"Oldest" in the dropdown', 'a.item:text("Oldest")'),
    check('the first issue in the list should be "Document the refund API"', (page) =>
      expect(page.locator(ISSUES).first()).toHaveText("Document the refund API"),
    ),
    check('"Explain shipping zones" should appear before "Add a glossary"', (page) =>
      expect(page.locator(ISSUES)).toContainText(["Explain shipping zones", "Add a glossary"]),
    ),
  ],
};

async function millisOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function run(id, steps) {
  let actions = 0;
  let confirming = 0;
  const whole = await millisOf(async () => {
    const page = await browser.newPage({ baseURL: url });
    const agent = new PlaywrightAgent(page, { cache: { id } });
    for (const step of steps) {
      if (step.act) {
        actions += await millisOf(() => step.act(page, agent));
      } else {
        await agent.aiAssert(step.claim);
        confirming += await millisOf(() => step.confirm(page));
      }
    }
    await agent.destroy();
    await page.close();
  });
  console.log(["timing", id, whole - confirming, actions].join("\t"));
}

const browser = await chromium.launch({ executablePath, args });
await run("warm-up", [open("/user/login"), open("/alice/webshop/issues/1")]);
for (const [id, steps] of Object.entries(JOURNEYS)) await run(id, steps);
await browser.close();
