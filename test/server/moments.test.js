import assert from 'node:assert/strict';
import test from 'node:test';
import { stockDays } from '../../src/odds/stock.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { countStillToUnlock, momentsOf } from '../../src/server/domain/moments.js';

function scheduleOf(release, startsAt, endsAt = startsAt) {
  const file = { name: 'a', game: 'snake-game', timeZone: 'Europe/Warsaw', startsAt, endsAt };
  const campaign = parseCampaign({ ...file, rewards: [{ name: 'box', release }] });
  return { ...campaign, secret: 'one', reward: 'box', release: campaign.rewards[0].release };
}
const all = (schedule) => [...momentsOf(schedule, -Infinity, Infinity)];

test('windows follow the clocks, run past midnight, and end with the campaign', () => {
  for (const [release, day, count] of [
    [{ count: 2, per: 'hour' }, '2027-03-28', 46],
    [{ count: 2, per: 'hour' }, '2027-10-31', 50],
    [{ count: 7, per: 'day' }, '2027-10-31', 7],
    [{ count: 5, per: 'day', between: '02:00-03:00' }, '2027-03-28', 0],
    [{ count: 2, per: 'hour', between: '8:30-10:00' }, '2027-03-03', 4],
    [{ count: 4, per: 'day', between: '22:00-02:00' }, '2027-03-03', 4],
  ]) {
    const schedule = scheduleOf(release, day);
    const moments = all(schedule);
    assert.equal(moments.length, count, JSON.stringify(release));
    // Asking from each moment up to the next, as a running server does, finds the same ones.
    moments.forEach((moment, at) =>
      assert.deepEqual([...momentsOf(schedule, moments[at - 1] ?? -Infinity, moment)], [moment]),
    );
  }
});

test('the codes that a schedule still needs are its moments to come', () => {
  const schedule = scheduleOf({ count: 5, per: 'hour', between: '08:00-18:00' }, '2027-03-01', '2027-03-28');
  const count = (time) => countStillToUnlock(schedule, Date.parse(time));
  assert.equal(count('2027-01-01T00:00Z'), all(schedule).length);
  assert.equal(count('2027-01-01T00:00Z'), 1400);
  assert.equal(count('2027-03-28T16:36+02:00'), 7);
  assert.equal(count('2027-03-29T00:00+02:00'), 0);
  assert.equal(countStillToUnlock({ ...schedule, endsAt: undefined }, 0), 0);
});

test('another secret or reward has other moments', () => {
  const schedule = scheduleOf({ count: 5, per: 'day' }, '2027-03-03');
  const moments = [schedule, { ...schedule, secret: 'two' }, { ...schedule, reward: 'bag' }].flatMap(all);
  assert.equal(new Set(moments).size, 15);
});

test('a stock lasts as long as demand or the schedule allows, whichever is longer', () => {
  const schedule = scheduleOf({ count: 5, per: 'hour', between: '08:30-18:00' }, '2027-03-03');
  const plan = { codes: 20 * all(schedule).length, playsPerDay: 400 };
  const earned = { share: 0.25, low: 0.0625, high: 0.5 };
  assert.deepEqual(stockDays(plan, earned), { expected: 10, low: 5, high: 40 });
  assert.deepEqual(stockDays(plan, earned, schedule.release), { expected: 20, low: 20, high: 40 });
});
