import path from 'node:path';
import { Builder, By, Key } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { bundleScript } from '../../lib/build/runtime';
import { installFromDebian, onPath } from '../../lib/cli/harness/browser';
import { canDisplay, DISPLAY_PACKAGES, withDisplay } from './display';

const findDriver = () => onPath('WebKitWebDriver')[0];
const isReady = () => findDriver() && canDisplay();

const CAPABILITIES = {
  browserName: 'MiniBrowser',
  timeouts: { script: 240_000 },
  // Safari has WebGL in workers by default, and WebKitGTK only when asked.
  'webkitgtk:browserOptions': { args: ['--automation', '--features=+AllowWebGLInWorkers'] },
};

/** The part of Puppeteer's page that these tests use, over WebDriver. */
function asTab(driver, close) {
  const keyOf = (name) => Key[name.toUpperCase()] ?? name;
  return {
    close,
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    setViewport: (size) => driver.manage().window().setRect(size),
    // WebDriver would turn a missing property into null, and JSON leaves it missing. Of a
    // rejection, this driver would say only "Could not parse script result".
    evaluate: async (work, argument) => {
      const script = `return Promise.resolve((${work})(...JSON.parse(arguments[0])))
        .then((value) => ({ value }), (thrown) => ({ error: String(thrown) }))
        .then(JSON.stringify)`;
      const { value, error } = JSON.parse(
        await driver.executeScript(script, JSON.stringify([argument])),
      );
      if (error !== undefined) throw new Error(error);
      return value;
    },
    click: (selector) => driver.findElement(By.css(selector)).click(),
    keyboard: {
      down: (name) => driver.actions().keyDown(keyOf(name)).perform(),
      up: (name) => driver.actions().keyUp(keyOf(name)).perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
    },
  };
}

/** A driver serves one session, so each tab is a browser of its own, with empty storage. */
async function openTab(env) {
  const port = await findFreePort();
  const service = new DriverService(findDriver(), {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...env, LIBGL_ALWAYS_SOFTWARE: '1' },
  });
  try {
    const address = await service.start();
    const driver = await new Builder().usingServer(address).withCapabilities(CAPABILITIES).build();
    return asTab(driver, () => driver.quit().finally(() => service.kill()));
  } catch (error) {
    await service.kill();
    throw error;
  }
}

/** Gives `work` a way to open tabs in WebKitGTK, which is installed first on Debian if need be. */
export async function withWebKit(work) {
  if (!isReady()) await installFromDebian('webkit2gtk-driver', ...DISPLAY_PACKAGES);
  if (!isReady())
    throw new Error('Install WebKitWebDriver (webkit2gtk-driver on Debian) and Xvfb.');
  await withDisplay((env) => work(() => openTab(env)));
}

/** Replaces a page's harness with one that uses the stand-ins of webkit.page.ts. */
export async function keepToOneContext(tab) {
  const standIns = { path: path.resolve('tests/stress/webkit.page.ts') };
  const setup = (build) => build.onResolve({ filter: /\/(spare|decode-picture)$/ }, () => standIns);
  const script = await bundleScript({
    entryPoints: ['lib/cli/harness/page.ts'],
    define: { 'process.env.NEXT_PUBLIC_BASE_PATH': '""' },
    plugins: [{ name: 'stand-ins', setup }],
  });
  await tab.evaluate((textContent) => {
    document.body.append(Object.assign(document.createElement('script'), { textContent }));
  }, script);
}
