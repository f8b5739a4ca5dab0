import { assign, createMachine, type SnapshotFrom } from 'xstate';
import type { Seat } from '../../core/rulebook.js';
import * as rules from './rules.js';
import type { BoxerSetup } from './setup.js';
import type { Bout, BoxerMove } from './types.js';

/**
 * The phases of a match. Moves reach it already checked against `legalMoves`.
 * XState's `setup()` would bundle every built-in action, which costs a kilobyte.
 */
export const chart = createMachine(
  {
    types: {} as { input: BoxerSetup; context: Bout; events: BoxerMove & { seat: Seat } },
    id: 'boxer',
    context: ({ input }) => rules.deal(input),
    initial: 'lineup',
    states: {
      lineup: {
        on: {
          lineup: {
            actions: assign(({ context, event }) => rules.lineUp(context, event.seat, event.order)),
          },
        },
        always: { guard: 'bothLinedUp', target: 'fight', actions: ['drawHands', 'stepIn'] },
      },
      fight: {
        initial: 'choose',
        states: {
          choose: {
            on: {
              play: {
                actions: assign(({ context, event }) =>
                  rules.chooseCard(context, event.seat, event.card),
                ),
              },
            },
            always: { guard: 'bothChose', target: 'beat', actions: 'reveal' },
          },
          beat: {
            entry: 'fightBeat',
            always: [
              { guard: 'knockout', target: '#boxer.over' },
              { guard: 'beatsLeft', target: 'beat', reenter: true },
              { guard: 'pilesGaveOut', target: '#boxer.over' },
              { target: 'choose', actions: 'drawOne' },
            ],
          },
        },
      },
      over: { type: 'final', entry: 'judge' },
    },
  },
  {
    guards: {
      bothLinedUp: ({ context }) => rules.bothLinedUp(context),
      bothChose: ({ context }) => rules.bothChose(context),
      knockout: ({ context }) => rules.isKnockout(context),
      beatsLeft: ({ context }) => rules.beatsLeft(context),
      pilesGaveOut: ({ context }) => rules.pilesGaveOut(context),
    },
    actions: {
      drawHands: assign(({ context }) => rules.draw(context, rules.HAND_SIZE)),
      stepIn: assign(({ context }) => rules.stepIn(context, [0, 1])),
      reveal: assign(({ context }) => rules.reveal(context)),
      fightBeat: assign(({ context }) => rules.fightBeat(context)),
      drawOne: assign(({ context }) => rules.nextRound(context)),
      judge: assign(({ context }) => rules.judge(context)),
    },
  },
);

export type BoxerState = SnapshotFrom<typeof chart>;
