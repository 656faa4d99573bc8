/** A browser that opens each subject's page on a phone's screen. */
import type { Page } from 'puppeteer-core';
import {
  BROWSER_FLAGS,
  launchBrowser,
  SOFTWARE_CANVAS,
  SOFTWARE_COMPOSITING,
} from '../../scripts/browser.js';
import { pageOf, serveScripts, subjectMarkup } from './site.js';
import { bundle } from './subjects.js';

export interface PageOptions {
  /** The module of in-page/ that runs before the page's own script. */
  probe: 'load' | 'play' | 'stepper';
  attributes?: string;
  withoutSnippet?: boolean;
  prepare?(page: Page): Promise<unknown>;
}

export interface Tab {
  page: Page;
  /** Calls an export of the probe. */
  call<Result = void>(name: string, ...args: unknown[]): Promise<Result>;
  close(): Promise<void>;
}

export type Open = (name: string, options: PageOptions) => Promise<Tab>;

export const CPU_SLOWDOWN = 4;

const PHONE = { width: 390, height: 700, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export async function withBrowser<Result>(
  scripts: string[],
  action: (open: Open) => Promise<Result>,
  { gpuCanvas = false, gpuCompositing = true } = {},
): Promise<Result> {
  const site = await serveScripts(scripts);
  // Software compositing would make the engines read back every WebGL frame.
  const dropped = [gpuCompositing && SOFTWARE_COMPOSITING, gpuCanvas && SOFTWARE_CANVAS];
  const browser = await launchBrowser(BROWSER_FLAGS.filter((flag) => !dropped.includes(flag)));

  const open: Open = async (name, options) => {
    // A tab, since a new window keeps the browser busy for seconds. It must count as seen, or its game would pause.
    const page = await browser.newPage();
    await page.emulateFocusedPage(true);
    const failed = new Promise<never>((_, reject) => page.once('pageerror', reject));
    failed.catch(() => undefined);
    const url = site.publish(name, pageOf(subjectMarkup(name, options.attributes), options.withoutSnippet));
    await page.setViewport(PHONE);
    await page.evaluateOnNewDocument(`${await bundle(`in-page/${options.probe}.ts`)}; window.bench = bench;`);
    await options.prepare?.(page);
    await page.goto(url);
    return {
      page,
      call: (method, ...args) =>
        Promise.race([
          failed,
          page.evaluate(`bench.${method}(...${JSON.stringify(args)})`),
        ]) as Promise<never>,
      close: () => page.close(),
    };
  };

  try {
    console.log(await browser.version());
    return await action(open);
  } finally {
    site.close();
    await browser.close();
  }
}
