/** The server that the benchmark measures. Each message moves its clock past a whole run, and asks for its CPU time. */
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { serve } from '../../src/server/http/serve.js';

const RUN_MS = 601_000;

let now = Date.now();
const campaign = parseCampaign(JSON.parse(process.argv[2]!));
const { url } = await serve(campaign, { port: 0, databaseUrl: '', log: { write() {} }, now: () => now });
process.on('message', () => {
  now += RUN_MS;
  const { user, system } = process.cpuUsage();
  process.send!((user + system) / 1000);
});
process.on('disconnect', () => process.exit());
process.send!(url);
