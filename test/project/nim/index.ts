import type { Strategy } from '../core/bot.js';
import { defineGame, type Game } from '../core/game.js';
import { rulebook, type Nim } from './game/rulebook.js';

const easy: Strategy<Nim> = (_view, moves, random) => random.pick(moves);
const perfect: Strategy<Nim> = ({ left }, moves) =>
  moves.find(({ count }) => count === left % 3) ?? moves[0];

export const nim: Game<Nim> = defineGame(rulebook, { easy, normal: perfect, hard: perfect });
