import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const { CHROME_PATH, FIREFOX_PATH, PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;

const onPath = (...commands) =>
  commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
const onWindows = (program) => [PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, program));
const firstFound = (paths) => paths.find((path) => path && existsSync(path));

/** The path of a Chrome or Chromium on this machine, or undefined. `CHROME_PATH` comes first. */
export function findBrowser() {
  return firstFound([
    CHROME_PATH,
    ...onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...onWindows('Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ]);
}

/** The path of a Firefox on this machine, or undefined. `FIREFOX_PATH` comes first. */
export function findFirefox() {
  return firstFound([
    FIREFOX_PATH,
    ...onPath('firefox', 'firefox-esr'),
    '/snap/bin/firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ]);
}
