/** Every game. The headless rules, the docs and the contract tests all start from this list. */
import { bot as blastBot } from './candy-blast/rules/bot.js';
import { rules as blastRules } from './candy-blast/rules/rules.js';
import { bot as popBot } from './candy-pop/rules/bot.js';
import { rules as popRules } from './candy-pop/rules/rules.js';
import { bot as fallingBot } from './falling-candy/rules/bot.js';
import { rules as fallingRules } from './falling-candy/rules/rules.js';
import { bot as catchBot } from './food-catch/rules/bot.js';
import { rules as catchRules } from './food-catch/rules/rules.js';
import { bot as snakeBot } from './snake-game/rules/bot.js';
import { rules as snakeRules } from './snake-game/rules/rules.js';

// prettier-ignore
export const catalogue = [
  { rules: snakeRules, bot: snakeBot },
  { rules: blastRules, bot: blastBot },
  { rules: popRules, bot: popBot },
  { rules: fallingRules, bot: fallingBot },
  { rules: catchRules, bot: catchBot },
] as const;
