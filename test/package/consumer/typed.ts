// If a type were missing or `any`, the expected errors would not come, and that is an error too.
import 'arcade-elements';
import 'arcade-elements/popup';
import 'arcade-elements/snake-game';
import { createRun, verifyReplay } from 'arcade-elements/rules';
import { createCampaignServer } from 'arcade-elements/server';

const game = document.createElement('snake-game');
game.snakeBaseSpeed = 4;
game.act({ type: 'move-up' });
game.addEventListener('GameOver', ({ detail }) => {
  detail.newBest satisfies boolean;
  // @ts-expect-error The score is a number.
  detail.score satisfies string;
});
// @ts-expect-error The score is read-only.
game.score = 1;

document.querySelector('game-popup')!.addEventListener('PopupOpened', ({ detail }) => detail.trigger.length);

const run = createRun('snake-game', { settings: { snakeBaseSpeed: 10 } });
const verdict = verifyReplay(run.replay());
if (verdict.valid) verdict.score satisfies number;
// @ts-expect-error There is no such game.
createRun('no-game');
// @ts-expect-error There is no such setting.
createRun('snake-game', { settings: { snakeSped: 10 } });
// @ts-expect-error There is no such input.
run.act({ type: 'fly' });

// Nothing but the package is installed, so these types need neither the server's libraries nor Node's.
const server = await createCampaignServer('campaign.json', { log: false });
(await server.fetch(new Request('http://localhost/health'))) satisfies Response;
// @ts-expect-error There is no such option.
await createCampaignServer('campaign.json', { prot: 80 });
