// Usage: node browser.mjs CHROMIUM FOLDER
// Works FOLDER/passing.html and looks at FOLDER/auto.svg, and prints what the browser showed as JSON.
// It leaves a screenshot of each in both themes in FOLDER.

import {pathToFileURL} from "node:url";
import {chromium} from "playwright-core";

const [executablePath, folder] = process.argv.slice(2);
const browser = await chromium.launch({executablePath, args: ["--disable-gpu", "--disable-quic"]});
const answers = {errors: [], requests: 0};

async function open(name, options) {
    const page = await browser.newPage({offline: true, ...options});
    page.on("pageerror", error => answers.errors.push(String(error)));
    page.on("request", request => answers.requests += request.url().endsWith(name) ? 0 : 1);
    await page.goto(pathToFileURL(`${folder}/${name}`).href);
    return page;
}

const styleOf = (page, selector, property) =>
    page.locator(selector).first().evaluate((element, name) => getComputedStyle(element)[name], property);
const textsOf = page => page.locator("#frame text").allTextContents();
const frameOf = async page => Number(await page.getByRole("slider").inputValue());

try {
    const page = await open("passing.html");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    answers.frames = [await textsOf(page)];
    while (answers.frames.length <= Number(await page.getByRole("slider").getAttribute("max"))) {
        await page.keyboard.press("ArrowRight");
        answers.frames.push(await textsOf(page));
    }
    await page.keyboard.press("Home");
    await page.keyboard.press("Space");
    await page.waitForFunction('document.getElementById("slider").value === "3"');
    await page.getByRole("button", {name: "Pause"}).click();
    const paused = await frameOf(page);
    await page.waitForTimeout(500);
    answers.playsAndPauses = paused >= 3 && await frameOf(page) === paused;

    const phone = await open("passing.html", {viewport: {width: 360, height: 640}, hasTouch: true, isMobile: true});
    await phone.getByRole("slider").tap();
    answers.phone = {
        frameAfterTap: await frameOf(phone),
        width: await phone.evaluate("document.documentElement.scrollWidth"),
    };
    await phone.screenshot({path: `${folder}/phone.png`});
    answers.withoutScripts = await textsOf(await open("passing.html", {javaScriptEnabled: false}));

    for (const colorScheme of ["light", "dark"]) {
        answers[colorScheme] = {};
        for (const name of ["passing.html", "auto.svg"]) {
            const themed = await open(name, {colorScheme, viewport: {width: 900, height: 680}});
            answers[colorScheme][name] = {
                background: await styleOf(themed, ".background", "fill"),
                a: await styleOf(themed, ".shape.stroke-a", "stroke"),
            };
            await themed.screenshot({path: `${folder}/${name}-${colorScheme}.png`});
        }
    }
} finally {
    await browser.close();
}
console.log(JSON.stringify(answers));
