import { expect } from '@open-wc/testing';
import '../../src/entries/tags/boxer-match.js';
import '../../src/entries/tags/restaurant-table.js';
import {
  all,
  button,
  click,
  eventsOf,
  expectAccessible,
  focused,
  mount,
  moves,
  text,
  turn,
  until,
} from '../support/elements.js';

async function askForHint(element) {
  await click(element, 'Hint');
  await until(() => all(element, '.advice').length, 'no hint was shown');
}

describe('the Hint button', () => {
  it('orders the boxers, then points to a card and says why, without playing it', async () => {
    const element = await mount('<boxer-match players="human,hard" seed="a" speed="instant">');
    await askForHint(element);
    expect(all(element, '.place')).to.have.length(5);
    await click(element, 'Fight!');
    await turn(element);
    await askForHint(element);
    const [hinted] = all(element, '.hint');
    const name = hinted.textContent.trim().split(':')[0];
    expect(text(element)).to.match(new RegExp(`Play ${name} \\(\\d{3}\\)[:,] \\w+`));
    expect(focused()).to.equal(hinted);
    expect(moves(element)).to.have.length(5);
    await expectAccessible(element);

    await click(element, hinted);
    await turn(element);
    expect(element.match.view(0).players[0].played.map((card) => card.name)).to.eql([name]);
    expect(all(element, '.hint, .advice')).to.eql([]);
  });

  it('can be followed through a whole game of Eighty-Sixed', async function () {
    this.timeout(120_000);
    const element = await mount('<restaurant-table players="human,easy" seed="b" speed="instant">');
    for (await turn(element); !element.match.result; await turn(element)) {
      if (button(element, 'Hint').disabled) {
        moves(element)[0].click();
        continue;
      }
      button(element, 'Hint').click();
      await until(() => all(element, '.hint').length, 'nothing was pointed to');
      all(element, '.hint')[0].click();
    }
    expect(eventsOf(element, 'game-error')).to.eql([]);
  });

  it('is dropped when the game is dealt again', async () => {
    const element = await mount('<boxer-match players="human,easy" speed="instant">');
    await askForHint(element);
    await click(element, 'Fight!');
    await turn(element);
    button(element, 'Hint').click();
    await new Promise(requestAnimationFrame);
    element.restart();
    await element.ready;
    expect(all(element, '.advice')).to.eql([]);
    expect(eventsOf(element, 'game-error')).to.eql([]);
  });
});

describe("a page's own bot", () => {
  const STOPS = {
    restart: (element) => element.restart(),
    undo: (element) => element.undo(),
    removal: (element) => element.remove(),
  };

  for (const [cause, stop] of Object.entries(STOPS)) {
    it(`is asked with its own view, and told to stop on ${cause}`, async () => {
      const element = await mount('<boxer-match speed="instant">');
      const questions = [];
      const choose = (view, legalMoves, signal) =>
        view.phase === 'lineup'
          ? legalMoves[0]
          : new Promise(() => questions.push({ view, signal }));
      element.players = ['human', { choose }];
      await click(element, 'Fight!');
      await until(() => questions.length, 'the bot was not asked');
      const { view, signal } = questions.at(-1);
      expect(view.players.map(({ hand }) => hand?.length)).to.eql([undefined, 5]);
      expect(signal.aborted).to.equal(false);
      stop(element);
      expect(signal.aborted).to.equal(true);
    });
  }
});
