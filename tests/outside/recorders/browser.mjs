// Usage: node browser.mjs CHROMIUM PHASER_SCRIPT TRACE
// Plays phaser_game.js in a browser, clicks the recorder's button, and keeps the download.

import {chromium} from "playwright-core";

const [executablePath, phaser, trace] = process.argv.slice(2);
const browser = await chromium.launch({executablePath, args: ["--disable-gpu", "--disable-quic"]});
try {
    const page = await browser.newPage({offline: true});
    page.on("pageerror", error => console.error(error));
    for (const path of [phaser, "hitscope.js", "phaser_game.js"]) {
        await page.addScriptTag({path});
    }
    await page.waitForFunction('document.title === "game over"');
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save hitboxes").click()]);
    await download.saveAs(trace);
} finally {
    await browser.close();
}
