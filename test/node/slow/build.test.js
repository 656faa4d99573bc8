import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { weigh } from '../../../scripts/build/sizes.js';
import { ROOT } from '../../../scripts/paths.js';

/** Builds `source` with the project's own Vite configuration, as the script of <snake-game>. */
async function scriptOf(t, source) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-build-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const input = join(folder, 'element.ts');
  writeFileSync(input, source);
  const { output } = await build({
    root: ROOT,
    mode: 'snake-game',
    build: { write: false, rolldownOptions: { input } },
  });
  return output[0].code;
}

const plainText = (strings, ...values) => String.raw({ raw: strings }, ...values);

/** Runs a script in a bare imitation of a page, and returns what it passed to `report`. */
function reportsOf(script, page = { customElements: new Map() }) {
  const reports = [];
  runInNewContext(
    script,
    Object.assign(page, { css: plainText, html: plainText, report: (value) => reports.push(value) }),
  );
  return JSON.parse(JSON.stringify(reports));
}

test('styles lose their layout and keep their meaning', async (t) => {
  const script = await scriptOf(
    t,
    `report(css\`
      /* It's a comment. */
      .a :hover, .b > .c {
        content: ' ; /* a */  b 0.5';
        --a: var(--b, 10.5px);
        margin: calc(1px + 2px) 3px;
        color: rgb(0 0 0 / 0.333);
      }
      @media (width > 1px) and (hover: none) { a { top: 0; } }
    \`);
    report(css\`a { top: \${2}px; }\`);`,
  );
  assert.deepEqual(reportsOf(script), [
    `.a :hover,.b>.c{content:" ; /* a */  b 0.5";--a:var(--b,10.5px);margin:calc(1px + 2px) 3px;color:rgb(0 0 0/.333)}@media(width>1px)and (hover:none){a{top:0}}`,
    'a { top: 2px; }',
  ]);
});

test('a fragment of a style sheet stays as it is written', async (t) => {
  const script = await scriptOf(t, 'report(css`.a > .b`); report(css`0 1px red`);');
  assert.deepEqual(reportsOf(script), ['.a > .b', '0 1px red']);
});

test('markup keeps one space for each line break', async (t) => {
  const script = await scriptOf(
    t,
    'report(html`<b\n   id=${"x"} part="a" class="b c"\n>a</b><!-- why -->\n    ${html`<i>b</i>`}`);',
  );
  assert.deepEqual(reportsOf(script), ['<b id=x part=a class="b c">a</b> <i>b</i>']);
});

const MARKER_FILE = JSON.stringify(join(ROOT, 'src/core/docs-only.ts'));

test('text marked as documentation is dropped, and real fields named about or group stay', async (t) => {
  const script = await scriptOf(
    t,
    `import { docsOnly as docs } from ${MARKER_FILE};
    report({ about: docs('For the reference.'), min: 1 });
    report({ group: 'board', about: docs('A setting.'), max: 2 });
    report({ about: 'us', group: 'b' });`,
  );
  assert.doesNotMatch(script, /For the reference/);
  assert.deepEqual(reportsOf(script), [{ min: 1 }, { max: 2 }, { about: 'us', group: 'b' }]);
});

test('another function with the marker’s name is never taken for it', async (t) => {
  const own = `{ const docsOnly = (text) => text; report(docsOnly('kept')); }`;
  assert.deepEqual(reportsOf(await scriptOf(t, own)), ['kept']);
  const both = `import { docsOnly } from ${MARKER_FILE}; report(docsOnly('a')); ${own}`;
  await assert.rejects(scriptOf(t, both), /may only be called/);
});

test('a script is ASCII, adds no global, and can be joined to others', async (t) => {
  const script = await scriptOf(
    t,
    `export const text = 'é ابدأ 🐍'; report(text); report(html\`é\`); report(/^[🐍]$/u.test('🐍'));`,
  );
  assert.match(script, /^[\n -~]+$/);
  const page = { customElements: new Map() };
  const once = ['é ابدأ 🐍', 'é', true];
  assert.deepEqual(reportsOf(`report(0) // no line break${script}${script}(report)(1)`, page), [
    0,
    ...once,
    ...once,
    1,
  ]);
  assert.deepEqual(Object.keys(page), ['customElements', 'css', 'html', 'report']);
});

test('a script runs in strict mode, as its modules did', async (t) => {
  const script = await scriptOf(t, 'report((function () { return typeof this; })());');
  assert.deepEqual(reportsOf(script), ['undefined']);
});

test('a script does not run when its tag is taken, or outside a browser', async (t) => {
  const script = await scriptOf(t, 'report(1);');
  assert.deepEqual(reportsOf(script), [1]);
  assert.deepEqual(reportsOf(script, { customElements: new Map([['snake-game', class {}]]) }), []);
  assert.deepEqual(reportsOf(script, {}), []);
});

test('each script has its size limit', () => {
  const incompressible = (outputLength) => createHash('shake256', { outputLength }).digest();
  const limits = {
    'snake-game.js': 56_000,
    'campaign.js': 30_000,
    'arcade.js': 140_000,
    'arcade-3d.js': 165_000,
    'arcade-models.js': 85_000,
    'arcade-extras.js': 12_000,
  };
  for (const [file, limit] of Object.entries(limits)) {
    assert.equal(weigh(file, incompressible(limit - 100)).fits, true, file);
    assert.equal(weigh(file, incompressible(limit)).fits, false, file);
  }
});
