/** Between visitors, the game that plays itself takes turns with today's ranking. */
import type { GameElement } from '../../../element/game-element.js';
import { createDemoGame, type DemoGame } from './demo-game.js';
import type { Ranking, RankingRow } from './ranking.js';

const GAME_TURN_MS = 16_000;
const RANKING_TURN_MS = 8000;

export interface IdleScreen {
  /** Not there until the page's game is. */
  demo?: DemoGame;
  /** Empty during the game's turn. */
  rows: RankingRow[];
  /** Call about once a second while it shows. */
  update(game: GameElement, ranking: Ranking, isStill: boolean): void;
  stop(): void;
}

export function createIdleScreen(onChange: () => void): IdleScreen {
  /** Unset while stopped. An answer that comes after its turn has ended is dropped. */
  let turn: { endsAt: number } | undefined;

  function beginTurn(rows: RankingRow[]): void {
    screen.rows = rows;
    turn = { endsAt: Date.now() + (rows.length ? RANKING_TURN_MS : GAME_TURN_MS) };
    if (rows.length) screen.demo!.element.pause();
    onChange();
  }

  const screen: IdleScreen = {
    rows: [],
    update(game, ranking, isStill): void {
      if (screen.demo?.element.localName !== game.localName) {
        screen.stop();
        screen.demo = createDemoGame(game);
      }
      const { demo } = screen;
      if (!turn || (screen.rows.length && Date.now() >= turn.endsAt)) {
        demo.copySettings();
        beginTurn([]);
      } else if (Date.now() >= turn.endsAt) {
        const asking = (turn = { endsAt: Infinity });
        void ranking.today().then((rows) => turn === asking && beginTurn(rows));
      }
      if (isStill) demo.element.pause();
      else if (!screen.rows.length && demo.element.isConnected) demo.play();
    },
    stop(): void {
      turn = undefined;
      screen.rows = [];
      screen.demo?.stop();
    },
  };
  return screen;
}
