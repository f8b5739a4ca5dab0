import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restaurant } from '../../src/restaurant/index.js';
import { readGolden } from '../support/golden.js';
import { happened } from './staging.js';

test('a format 1 save opens whole, which pins the deal, the ids and the reshuffles', () => {
  const { save, result, reshuffles, removed } = JSON.parse(readGolden('restaurant-save-1.json'));
  const match = restaurant.load(save);
  assert.deepEqual(match.result, result);
  assert.equal(happened(match, 'reshuffled').length, reshuffles);
  assert.deepEqual(
    match.view(null).players.map((player) => player.removed.map(({ id }) => id).join(' ')),
    removed,
  );
});
