/** Finds and starts the Chromium that tests and screenshots run in. */
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

const HOW_TO_INSTALL = `No Chromium or Chrome was found. Install one:
  Debian   sudo apt-get install chromium
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
or set CHROME_PATH to the browser's executable.`;

const isRoot = process.getuid?.() === 0;

/** Compositing on a software GPU takes most of a test's time. WebGL works without it. */
export const SOFTWARE_COMPOSITING = '--disable-gpu-compositing';

/** Left to that software GPU, a 2D frame takes about five times as long. */
export const SOFTWARE_CANVAS = '--disable-accelerated-2d-canvas';

export const BROWSER_FLAGS = [
  SOFTWARE_COMPOSITING,
  // Each window would otherwise load the address bar's pop-ups as pages, and start a process that it never uses.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  SOFTWARE_CANVAS,
  // A scroll that is still gliding would spoil the next one that a test asks for.
  '--disable-smooth-scrolling',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const inFolders = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

const onPath = (...names: string[]): string[] => inFolders(process.env.PATH?.split(delimiter) ?? [], names);

function installedBrowser(): string | undefined {
  const { HOME, PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const macApps = MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`);
  return [
    ...onPath(...COMMANDS),
    ...inFolders(['/', HOME], macApps),
    ...inFolders([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], WINDOWS_PROGRAMS),
  ].find(isProgram);
}

/** Only as root, where apt needs no password. */
function installDebianChromium(): string | undefined {
  if (!isRoot || !onPath('apt-get').some(isProgram)) return undefined;
  console.error('No browser was found. Installing chromium with apt-get.');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [
    ['update'],
    ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
  ]) {
    spawnSync('apt-get', args, { env, stdio: 'inherit' });
  }
  return installedBrowser();
}

export function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which is not a program.`);
  const path = chosen || installedBrowser() || installDebianChromium();
  if (!path) throw new Error(HOW_TO_INSTALL);
  return path;
}

export const launchBrowser = (flags = BROWSER_FLAGS): Promise<Browser> =>
  puppeteer.launch({ executablePath: findBrowser(), args: [...flags] });
