import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { installFromDebian, onPath } from '../../lib/cli/browser';

const findFirefox = () =>
  process.env.FIREFOX_PATH ??
  [
    ...onPath('firefox-esr'),
    ...onPath('firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ].find((file) => existsSync(file));

/** On Linux, Firefox has WebGL2 only with a display, even when it is headless. */
const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY;
const isReady = () => findFirefox() && (!needsDisplay || onPath('Xvfb').length > 0);

/** Gives `work` a Firefox, which is installed first on Debian if there is none. */
export async function withFirefox(work) {
  if (!isReady()) await installFromDebian('firefox-esr', 'xvfb', 'libgl1-mesa-dri', 'libegl1');
  if (!isReady()) throw new Error('Install Firefox, or set FIREFOX_PATH. Linux also needs Xvfb.');
  const env = { ...process.env };
  const display = needsDisplay ? spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']) : null;
  try {
    if (display) env.DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      env,
    });
    await work(browser).finally(() => browser.close());
  } finally {
    display?.kill();
  }
}
