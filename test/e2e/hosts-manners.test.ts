// A game is a guest: it leaves the page's focus, keys, scrolling, layout and battery alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOTS, closeClean, DESCENDANTS, game, GAMES, heard, recorded } from '../support/hosts.js';
import { SCRIPT, useSite } from '../support/pages.js';

const site = useSite();
const SPACE = '<div style="height:3000px"></div>';
const SLOW_BOTS = 'players="easy,easy" speed="slow"';

/** Waits until no timer is pending, which between bots means at rest or over. */
async function restsUnfinished(page) {
  await page.waitForFunction('timers.size === 0');
  assert.deepEqual(await heard(page, 'game-over'), []);
}

/** Lets the game run out, and checks that it is the same game with no move lost or repeated. */
async function finishes(page, element) {
  await page.evaluate('hurry = true');
  await element.evaluate((it) => (it.speed = 'instant'));
  await page.locator('[part=result]').waitFor();
  assert.equal((await heard(page, 'game-start')).length, 1);
  assert.equal(
    (await heard(page, 'game-move')).length,
    await element.evaluate((it) => it.save().moves.length),
  );
}

for (const tag of Object.keys(GAMES)) {
  test(`<${tag}> stops when removed mid-game, and plays on wherever it is put`, async () => {
    const page = await site.open(`${SCRIPT}${game(tag, SLOW_BOTS)}<aside></aside>`, recorded());
    await page.waitForFunction("heard('game-move').length && timers.size");
    const element = await page.$(tag);
    const moves = await element.evaluate((it) => (it.remove(), it.save().moves.length));
    await restsUnfinished(page);
    assert.equal(await element.evaluate((it) => it.save().moves.length), moves);

    await element.evaluate((it) => document.body.append(it));
    await page.waitForFunction(`heard('game-move').length > ${moves}`);
    await element.evaluate((it) => document.querySelector('aside').append(it));
    await finishes(page, element);
    await closeClean(page);
  });

  test(`<${tag}> rests off screen, with no timer or animation running`, async () => {
    const page = await site.open(SCRIPT + game(tag, SLOW_BOTS) + SPACE, recorded());
    await page.waitForFunction("heard('game-move').length && timers.size");
    await page.evaluate('scrollTo(0, 2000)');
    await restsUnfinished(page);
    await page.waitForFunction(`(${DESCENDANTS})(document)
      .flatMap((element) => element.getAnimations())
      .every(({ playState }) => playState !== 'running')`);

    await page.evaluate('scrollTo(0, 0)');
    await finishes(page, await page.$(tag));
    await closeClean(page);
  });

  test(`<${tag}> takes no focus, keys or scrolling from a reader who has not used it`, async () => {
    const games = game(tag, BOTS) + game(tag, 'players="human,easy"') + game(tag);
    const page = await site.open(
      `<div style="height:400px"></div>${games}${SPACE}${SCRIPT}`,
      recorded("addEventListener('focusin', () => events.push({ type: 'focusin' }));"),
    );
    await page.locator('[part=result]').waitFor();
    assert.equal(await page.evaluate('scrollY'), 0);

    // Over a game, the wheel and the keys still move the page.
    await page.mouse.move(180, 600);
    await page.mouse.wheel(0, 500);
    await page.waitForFunction('scrollY === 500');
    for (const key of ['Enter', '1', 'Escape', 'ArrowDown', 'Space'])
      await page.keyboard.press(key);
    await page.waitForFunction('scrollY > 1000');
    assert.deepEqual(await heard(page, 'focusin'), []);
    assert.equal((await heard(page, 'game-start')).length, 2);
    await closeClean(page);
  });

  test(`a swipe that starts on <${tag}> scrolls the page`, async () => {
    const page = await site.open(SCRIPT + game(tag, 'players="human,easy"') + SPACE, {
      hasTouch: true,
      isMobile: true,
    });
    await page.locator('[part=toolbar]').waitFor();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 180, y: 520 });
    for (const y of [480, 400, 320]) await touch('touchMove', { x: 180, y });
    await touch('touchEnd');
    await page.waitForFunction('scrollY > 100');
    await closeClean(page);
  });

  test(`the snippet's min-height keeps the text under <${tag}> still`, async () => {
    const page = await site.open(
      `${game(tag, `${BOTS} style="display:block;min-height:620px"`)}<p id="after">The post goes on.`,
      recorded(),
    );
    await page.evaluate(`
      tops = new Set();
      new ResizeObserver(() => tops.add(after.offsetTop)).observe(document.body)`);
    await page.waitForFunction('tops.size');
    await page.addScriptTag({ url: `${site.cdn.origin}/dist/napkin-games.js` });
    await page.locator('[part=result]').waitFor();
    assert.equal(await page.evaluate('tops.add(after.offsetTop).size'), 1);
    await closeClean(page);
  });
}
