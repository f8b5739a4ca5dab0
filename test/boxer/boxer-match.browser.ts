import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys, setViewport } from '@web/test-runner-commands';
import '../../src/entries/tags/boxer-match.js';
import {
  all,
  button,
  click,
  eventsOf,
  expectAccessible,
  focused,
  markup,
  mount,
  moves,
  playToEnd,
  text,
  turn,
  until,
} from '../support/elements.js';

const game = (attributes, speed = 'instant') =>
  mount(`<boxer-match length="quick" speed="${speed}" ${attributes}></boxer-match>`);

/** The names on every card that `seat` may not see just now. */
function hiddenNames(match, seat) {
  const seen = JSON.stringify(match.view(seat));
  const names = match.save().options.decks.flatMap((deck) => deck.map(({ name }) => name));
  return names.filter((name) => !seen.includes(`"${name}"`));
}

function expectNoSecrets(element, seat) {
  const shown = markup(element);
  const events = JSON.stringify(element.events);
  const mentions = (haystack) => (name) => new RegExp(`[>" ]${name}[<":,’]`).test(haystack);
  expect(hiddenNames(element.match, seat).filter(mentions(shown))).to.eql([]);
  expect(hiddenNames(element.match, null).filter(mentions(events))).to.eql([]);
  expect(shown + events).not.to.contain('secret-seed');
}

describe('<boxer-match>', () => {
  before(() => setViewport({ width: 360, height: 700 }));
  afterEach(() => emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' }));

  it('lines the boxers up in the order they are tapped', async () => {
    const element = await game('players="human,normal" seed="a"');
    const [a, b, c] = element.match.view(0).players[0].boxers.map(({ name }) => name);
    const card = (name) => moves(element).find((move) => move.textContent.includes(name));
    for (const name of [b, c, b, a]) await click(element, card(name));
    await click(element, 'Fight');
    expect(element.match.view(0).players[0].boxers.map(({ name }) => name)).to.eql([c, a, b]);
  });

  it('plays by keyboard alone, never loses focus, and speaks every beat', async () => {
    const element = await game('seed="a"');
    const spoken = [];
    new MutationObserver((records) =>
      spoken.push(
        ...records.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)),
      ),
    ).observe(all(element, '[role=log]')[0], { childList: true });
    await sendKeys({ press: 'Tab' });
    await playToEnd(element, async () => {
      expect(moves(element)).to.include(focused());
      await sendKeys({ press: 'Enter' });
    });
    expect(focused()).to.equal(button(element, 'Rematch'));
    const beats = element.match.history.filter(({ type }) => type === 'beat-fought');
    expect(spoken.filter((line) => /hit|dodged|blocked|Nobody/.test(line))).to.have.length(
      beats.length,
    );
  });

  for (const seed of ['secret-seed 1', 'secret-seed 2']) {
    it(`shows no hidden card against a bot, with ${seed}`, async () => {
      const element = await game(`players="easy,human" seed="${seed}"`);
      await playToEnd(element, () => {
        expectNoSecrets(element, 1);
        moves(element)[0].click();
      });
    });
  }

  it('keeps both hands secret from handover to handover', async () => {
    const element = await game('players="human,human" seed="secret-seed"', 'normal');
    let holder = null;
    await playToEnd(element, async () => {
      const handover = text(element).match(/Pass to Player (\d)/);
      expectNoSecrets(element, handover ? null : holder);
      holder = handover && handover[1] - 1;
      moves(element)[0].click();
      await element.ready;
      if (!button(element, 'Skip')) return;
      expectNoSecrets(element, null);
      button(element, 'Skip').click();
    });
    expect(button(element, 'Undo')).to.equal(undefined);
  });

  it('teaches 479 against 182, then where damage comes from, then lets go', async () => {
    const element = await game('');
    await click(element, 'Learn');
    await click(element, 'Fight');
    for (const card of ['Ada', 'Esme']) {
      await turn(element);
      expect(moves(element)).to.eql([button(element, card)]);
      await click(element, card);
    }
    await turn(element);
    const dealt = element.match.history.flatMap(
      ({ blows }) => blows?.map((blow) => blow.dealt).join() ?? [],
    );
    expect(dealt).to.eql(['0,0', '0,0', '9,2', '1,8', '9,0', '0,0']);
    expect(text(element)).to.contain('Round 1: 479 against 182');
    expect(moves(element)).to.have.length(5);
    await playToEnd(element);
    await click(element, 'Rematch');
    expect(eventsOf(element, 'game-start').at(-1).players).to.eql(['human', 'normal']);
  });

  it('stands still under reduced motion', async () => {
    const element = await game('players="easy,easy"', 'normal');
    const animations = () => all(element, 'napkin-ring')[0].shadowRoot.getAnimations();
    await until(() => animations().length);
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(animations()).to.be.empty;
  });

  for (const colorScheme of ['light', 'dark']) {
    it(`gives axe nothing to find on any screen, in ${colorScheme}`, async () => {
      await emulateMedia({ colorScheme });
      const element = await game('seed="a"', 'slow');
      const check = async (...labels) => {
        for (const label of labels) await click(element, label);
        await expectAccessible(element);
      };
      await check();
      await click(element, 'Rules');
      await until(() => button(element, 'Close'));
      await check();
      element.players = 'human,human';
      await element.ready;
      await check();
      await check('Show my cards');
      await check('Fight', 'Show my cards', 'Fight', 'Skip', 'Show my cards');
      await click(element, moves(element)[0]);
      await click(element, 'Show my cards');
      await check(moves(element)[0]);
      await check('Log');
      await check('Close', 'Line-ups');
      await click(element, 'Close');
      element.speed = 'instant';
      await playToEnd(element);
      element.load('{');
      await element.ready;
      await check();
    });
  }
});
