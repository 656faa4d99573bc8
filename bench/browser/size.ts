/** Each script's gzipped size, against the build's limits. */
import { gzipSync } from 'node:zlib';
import { SCRIPT_NAMES } from '../../scripts/build/scripts.js';
import { weigh } from '../../scripts/build/sizes.js';
import { MODULE_NAMES } from '../../scripts/build/modules.js';
import { printTable } from './report.js';
import { isPeer, labelOf, scriptOf } from './subjects.js';

export async function run(): Promise<boolean> {
  const rows = [];
  for (const name of [...SCRIPT_NAMES, ...MODULE_NAMES, 'floor', 'pixi', 'phaser']) {
    const script = Buffer.from(await scriptOf(name));
    const text = (gzipSync(script, { level: 9 }).length / 1000).toFixed(1);
    const { fits, report } = weigh(`${name}.js`, script);
    const limit = /([\d.]+) kB$/.exec(report)![1]!;
    rows.push(
      isPeer(name) ? [labelOf(name), text, ''] : [labelOf(`${name}.js`), { text, isMet: fits }, limit],
    );
  }
  return printTable(['Script', 'Gzipped, kB', 'Limit, kB'], rows);
}
