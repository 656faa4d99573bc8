import { html, nothing } from 'lit/html.js';
import { attempt } from '../../browser/scope.js';
import { isPrizeName, PRIZE_NAMES } from '../../core/prizes.js';
import { camelCase } from '../../core/settings.js';
import { sheetFor } from '../../element/shadow.js';
import { copyText } from './clipboard.js';
import { announce, type RewardEvents } from '../events.js';
import type { Flow } from '../flow/steps.js';
import { joinCampaign } from './members.js';
import { partElement, type Behaviour, type Part } from '../part.js';
import type { Won } from '../client/saved.js';
import { rewardSettings } from '../settings.js';
import { rewardStrings } from '../../locales/index.js';
import { rewardStyles } from './styles/reward.js';

function createReward(part: Part<typeof rewardSettings>): Behaviour {
  const { element, values, shadow, warn } = part;
  let flow: Flow | undefined;
  let isCopied = false;
  let isAnnounced = false;

  const prize = (): string => values.for.toLowerCase();
  const key = (): string =>
    values.name ||
    [prize(), values.minScore && `score-${values.minScore}`].filter(Boolean).join('-') ||
    'any-run';
  // An unreadable score falls back to 0, which would give the reward to everyone.
  const isUnreadable = (): boolean => part.isFaulty('minScore') && !values.minScore;
  const isServed = (): boolean => !!flow?.part.values.endpoint;

  function won(): Won | undefined {
    const rewards = flow && !flow.needsLead && flow.step !== 'game' ? flow.store.read().rewards : {};
    return Object.hasOwn(rewards, key()) && (isServed() || !isUnreadable()) ? rewards[key()] : undefined;
  }

  const codeOf = (reward: Won): string => String((isServed() ? reward.code : values.code) ?? '');

  /** A `javascript:` address would run with the code in it. */
  function linkTo(code: string): string | undefined {
    const url = attempt(
      () => new URL(values.href.replace(/\{code\}/gi, encodeURIComponent(code)), element.baseURI),
    );
    return values.href && url && !/^(javascript|data):/.test(url.protocol) ? url.href : undefined;
  }

  function check({ game }: Flow): void {
    if (isServed()) {
      if (!values.name)
        warn({
          message: "With an endpoint, name must match one of the server's rewards.",
          attribute: 'name',
        });
    } else if (prize() && !isPrizeName(prize())) {
      warn({
        message: `for="${values.for}" is not one of ${PRIZE_NAMES.join(', ')}; this reward is never earned.`,
        attribute: 'for',
      });
    } else if (
      prize() &&
      (game as unknown as Record<string, unknown>)?.[camelCase(`${prize()}-visible-probability`)] === 0
    ) {
      warn({
        message: `This reward is never earned: the game's ${prize()}-visible-probability is 0.`,
        attribute: 'for',
      });
    }
    if (values.href && !linkTo(''))
      warn({ message: `href="${values.href}" is not a page's address, and is left out.`, attribute: 'href' });
  }

  async function copy(code: string): Promise<void> {
    isCopied = await copyText(code, shadow.root);
    shadow.update();
  }

  return {
    template(): unknown {
      const reward = won();
      if (!reward) return nothing;
      const { text } = part.language(flow!.game);
      const code = codeOf(reward);
      const excuse =
        isServed() &&
        !code &&
        (reward.code === undefined ? 'waiting' : reward.reason === 'sold-out' ? 'soldOut' : 'alreadyClaimed');
      const link = !excuse && linkTo(code);
      return html`<div class="ticket ${excuse ? 'plain' : ''}" part="reward">
        <div class="name"><slot></slot></div>
        ${excuse ? html`<p role="status" .textContent=${text(excuse)}></p>` : nothing}
        ${
          code
            ? html`<div class="row">
                <code part="code" translate="no" .textContent=${code}></code>
                <button
                  type="button"
                  part="copy"
                  aria-live="polite"
                  @click=${(): unknown => copy(code)}
                  .textContent=${text(isCopied ? 'copied' : 'copy')}
                ></button>
              </div>`
            : nothing
        }
        ${
          link
            ? html`<a
                part="link"
                href=${link}
                target=${window === parent ? nothing : '_blank'}
                @click=${(): void => flow!.track('game_reward_click', { reward: key() })}
                .textContent=${text('redeem')}
              ></a>`
            : nothing
        }
      </div>`;
    },
    rendered(): void {
      if (flow) check(flow);
      const reward = won();
      // By a style sheet, since a `hidden` attribute would differ from markup rendered on a server.
      const view = element.ownerDocument.defaultView!;
      shadow.root.adoptedStyleSheets = [rewardStyles, reward ? '' : ':host{display:none}'].map((css) =>
        sheetFor(view, css),
      );
      if (!reward || isAnnounced || (isServed() && !reward.code && !reward.reason)) return;
      isAnnounced = true;
      if (!reward.seen) {
        flow!.store.update((saved) => (saved.rewards[key()]!.seen = true));
        if (!reward.reason) flow!.track('game_reward', { reward: key() });
      }
      announce(element, 'RewardShown', { reward: key(), code: codeOf(reward) || null });
    },
    connect(scope): void {
      flow = joinCampaign(scope, element, {
        update: shadow.update,
        key,
        earnedBy(prizes, score, hasEnded): string | undefined {
          const hasScore = score >= values.minScore && !isUnreadable();
          return hasScore && (prize() ? prizes.includes(prize()) : hasEnded) ? key() : undefined;
        },
      });
      if (!flow) warn({ message: 'It is not inside a <game-campaign>, and is never shown.' });
    },
  };
}

/** A reward that stays hidden until a prize or a score earns it. */
export class GameReward extends partElement<typeof rewardSettings, RewardEvents>({
  table: rewardSettings,
  strings: rewardStrings,
  styles: rewardStyles,
  create: createReward,
}) {}
