/** A kiosk page on a small tablet, whose frames and long timers move only by hand. */
import { openCampaign } from '../campaign/support.js';

export const INVITE = 'game-kiosk >>> [part~=invite]';
export const DONE = 'game-kiosk >>> [part~=done]';
export const STAFF = 'game-kiosk >>> [part~=staff]';
export const NOTICE = 'game-kiosk >>> [part~=notice]';
export const DIALOG = 'game-kiosk >>> dialog';
export const DIALOG_BUTTON = 'game-kiosk >>> dialog button';

export const form = (attributes = '', more = '') => `<form slot="lead" ${attributes}>
  <label>Name <input name="name" autocomplete="name"></label>
  <label>Email <input name="email" type="email" autocomplete="email" required></label>
  ${more}<button>Send</button></form>`;

export async function openKiosk(t, attributes, content, options = {}) {
  const host = await openCampaign(t, '', '', {
    scripts: ['kiosk', 'campaign', 'snake-game'],
    // With this seed, a snake that goes straight on eats once.
    markup: `<game-kiosk staff-pin="4711"><game-campaign name="crunch" ${attributes}>
      <snake-game class="game" seed="fair22" max-seconds="5"></snake-game>${content}
    </game-campaign></game-kiosk>`,
    viewport: { width: 480, height: 720 },
    ...options,
    files: { '/page.css': 'body { margin: 0 } h1 { position: absolute; top: -9em }', ...options.files },
  });
  const { page } = host;
  return {
    ...host,
    kiosk: (name) => page.$eval('game-kiosk', (kiosk, name) => kiosk[name], name),
    async type(values) {
      await host.see('form');
      for (const [name, value] of Object.entries(values)) {
        await page.focus(`[name=${name}]`);
        await page.keyboard.sendCharacter(value);
      }
    },
    /** All the markup and every field's value, through shadow roots, whether it is in view or not. */
    everything: () =>
      page.evaluate(function read(root = document.body) {
        const inner = [...root.querySelectorAll('*')].map((each) =>
          each.shadowRoot ? read(each.shadowRoot) : (each.value ?? ''),
        );
        return [root.innerHTML, ...inner].join(' ');
      }),
  };
}
