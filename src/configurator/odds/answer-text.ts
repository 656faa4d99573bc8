/** The answer of the odds backwards, in words. */
import type { Answer, ScoreOdds } from '../../odds/target.js';
import { grouped, margin, percent } from '../../odds/wording.js';

export interface AnswerText {
  headline: string;
  detail: string;
  /** The scores that the user may take. */
  choices: ScoreOdds[];
}

const points = (score: number): string => `${grouped(score)} ${score === 1 ? 'point' : 'points'}`;

export const scoreTitle = (score: number): string => (score ? points(score) : 'any score');

const winsAt = ({ score, wins }: ScoreOdds): string =>
  `With ${scoreTitle(score)}, ${percent(wins.share)} of the simulated plays win (margin ${margin(wins)}).`;

/** `prize` is the title of the prize that the reward needs too, such as "gold prize". */
export function answerText(answer: Exclude<Answer, { kind: 'needs-runs' }>, prize?: string): AnswerText {
  const withPrize = prize ? ` That counts only plays that also take the ${prize}.` : '';
  if (answer.kind === 'out-of-reach')
    return {
      headline: 'No score lets that many win',
      detail: `${winsAt(answer)} ${prize ? `The reward also needs the ${prize}: make it come sooner or more often, or give the reward for the score alone.` : 'The others end below zero.'}`,
      choices: [],
    };
  if (answer.kind === 'tie') {
    const { easier, harder } = answer;
    return {
      headline: 'No score comes close to that',
      detail: `Many runs end on the same score. ${winsAt(easier)} ${harder ? winsAt(harder) : 'No run scored more.'}${withPrize} A longer run spreads the scores out.`,
      choices: harder ? [easier, harder] : [easier],
    };
  }
  const { score, lowest, highest } = answer;
  const range =
    lowest < highest ? ` The right score could lie from ${grouped(lowest)} to ${grouped(highest)}.` : '';
  return {
    headline: score ? `Ask for ${points(score)}` : 'Ask for no score',
    detail: `${winsAt(answer)}${withPrize}${range}`,
    choices: [answer],
  };
}
