import { html, type TemplateResult } from 'lit';
import { sum } from '../../core/lists.js';
import type { Scene } from '../../ui/scene.js';
import type { Voice } from '../../ui/voice.js';
import { describe } from '../elements/describe.js';
import { latestRound } from '../elements/round.js';
import type { Boxing } from '../game/rulebook.js';
import type { BoxerHappening } from '../game/types.js';
import { scorekeeperMessages } from './messages.js';

/** The log, cut before each reveal. The first part is the boxers' entrance. */
function byRound(log: readonly BoxerHappening[]): BoxerHappening[][] {
  const rounds: BoxerHappening[][] = [[]];
  for (const told of log) {
    if (told.type === 'cards-revealed') rounds.push([]);
    rounds.at(-1)!.push(told);
  }
  return rounds;
}

/** What is being acted out; between rounds, what the players need to keep their cards in step. */
export function call({ happening, log, view }: Scene<Boxing>, voice: Voice): string {
  if (happening) return describe(happening, voice);
  const say = voice.words(scorekeeperMessages);
  const last = log.at(-1);
  if (last?.type === 'final-bell') {
    const how =
      last.result.reason === 'knockout'
        ? say.byKnockout(view.round)
        : say.onPoints(Math.max(...last.hp), Math.min(...last.hp));
    return `${describe(last, voice)}\n${how}`;
  }
  const beats = latestRound(log)?.beats;
  if (!beats) return say.typeDigits;
  const dealt = voice.names.map((name, seat) =>
    say.dealtInAll(
      name,
      sum(beats, (blows) => blows[seat].dealt),
    ),
  );
  const falls = byRound(log)
    .at(-1)!
    .filter(({ type }) => type === 'floored');
  return [...dealt, ...falls.map((fall) => describe(fall, voice))].join(' ');
}

/** The newest round first. */
export function roundByRound(log: readonly BoxerHappening[], voice: Voice): TemplateResult[] {
  return byRound(log)
    .reverse()
    .flat()
    .map((told) =>
      told.type === 'cards-revealed'
        ? html`<h3>${describe(told, voice)}</h3>`
        : html`<p>${describe(told, voice)}</p>`,
    );
}
