import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serveFolder } from '../../../scripts/serve.js';
import { catalogue } from '../../../src/games/catalogue.js';
import { serve, visit } from '../../support/pages.js';
import { download, openConfigurator, scratch, square } from './support.js';

for (const { tag } of catalogue.map(({ rules }) => rules))
  test(`${tag} is branded, downloaded, hosted and played`, async (t) => {
    const editor = await openConfigurator(t, `?game=${tag}`, { phone: true });
    await editor.fill('#text-title', 'Crunch time');
    await editor.fill('#game-accent', '#0055aa');
    await editor.drop('#logo-image', { 'Our logo.svg': square('red') });
    await editor.waitForThumbnails(1);
    await editor.press('Play');
    await editor.fill('#max-seconds', '12');
    const { name, root } = await download(editor, join(scratch, tag));
    assert.equal(name, `${tag}.zip`);
    assert.deepEqual(editor.errors, []);
    await editor.page.close();

    const hosted = await visit(t, await serve(t, serveFolder(root)), {
      clock: true,
      viewport: { width: 320, height: 480 },
    });
    await hosted.ready();
    const game = await hosted.page.$eval(tag, (game) => [
      game.textTitle,
      game.theme.accent,
      game.maxSeconds,
      game.logoImage,
    ]);
    assert.deepEqual(game.slice(0, 3), ['Crunch time', 'rgb(0, 85, 170)', 12]);
    assert.equal(readFileSync(join(root, game[3]), 'utf8'), square('red'));
    await hosted.until(
      (tag) => document.querySelector(tag).shadowRoot.querySelector('img[src*=our-logo]')?.naturalWidth,
      tag,
    );
    await hosted.play({ selector: tag, until: 'ScoreChanged' });
    assert.ok((await hosted.page.$eval(tag, (game) => game.score)) > 0);
    assert.deepEqual([hosted.errors, await hosted.events('GameWarning')], [[], []]);
  });
