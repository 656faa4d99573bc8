/** Pages that limit Trusted Types policies, and an iPhone's audio element. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';
import { campaignTag, CODE, openCampaign, REWARD, START } from '../campaign/support.js';
import { gameTag, script } from './all-games.js';

const ENFORCED = "require-trusted-types-for 'script'";

for (const policy of [`${ENFORCED}; trusted-types lit-html`, 'trusted-types other']) {
  test(`a game’s script and campaign.js work together under ${policy}`, async (t) => {
    const host = await openCampaign(t, '', REWARD, {
      scripts: ['snake-game', 'campaign', 'candy-pop'],
      headers: { 'content-security-policy': policy },
    });
    host.assertWarned();
    await host.click(START);
    await host.finish();
    await host.see(CODE, /^CRUNCH20$/);
    host.assertWarned();
    if (policy.includes('lit-html')) assert.deepEqual(host.consoleErrors, []);
  });
}

for (const [page, names, before] of [
  ['does not allow lit-html', 'other', ''],
  ['has a Lit of its own', 'lit-html', `<script>trustedTypes.createPolicy('lit-html', {})</script>`],
]) {
  test(`a page that ${page} gets one warning, which names the policy to allow`, async (t) => {
    const html = (cdn) =>
      before + script(`${cdn}/snake-game.js`) + script(`${cdn}/campaign.js`) + campaignTag('', REWARD);
    const { errors, warnings } = await openPage(t, html, {
      headers: { 'content-security-policy': `${ENFORCED}; trusted-types ${names}` },
    });
    assert.deepEqual([errors, warnings.length], [[], 1]);
    assert.match(warnings[0], /lit-html 'allow-duplicates'/);
  });
}

/** As on iOS, a written volume reads back until the task ends, and then is 1 again. */
function imitateIphone(sessionType) {
  navigator.audioSession = { type: sessionType };
  window.Audio = class {
    paused = true;
    #volume = 1;
    constructor() {
      window.music = this;
    }
    get volume() {
      return this.#volume;
    }
    set volume(value) {
      this.#volume = value;
      queueMicrotask(() => (this.#volume = 1));
    }
    async play() {
      this.paused = false;
    }
    pause() {
      this.paused = true;
    }
    load() {}
    removeAttribute() {}
  };
}

for (const [before, during] of [
  ['auto', 'ambient'],
  ['playback', 'playback'],
]) {
  test(`on an iPhone music-src stops with the run, and an audio session of ${before} is ${during} meanwhile`, async (t) => {
    const html = (cdn) =>
      script(`${cdn}/snake-game.js`) + gameTag('snake-game', 'music-src="/brand.mp3"').replace(' muted', '');
    const host = await openPage(t, html, {
      clock: true,
      prepare: (page) => page.evaluateOnNewDocument(imitateIphone, before),
    });
    const sound = () => host.page.evaluate('[music.paused, navigator.audioSession.type]');
    await host.ready();
    await host.page.click(START);
    await host.advance(500);
    assert.deepEqual(await sound(), [false, during]);
    while (!(await host.events('GameOver')).length) await host.frame(250);
    await host.advance(200);
    assert.deepEqual(await sound(), [true, before]);
  });
}
