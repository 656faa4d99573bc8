/** What every game's rules promise. A game joins by being in the catalogue. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/core/math.js';
import { writeMoves } from '../../src/core/moves.js';
import { parseSettings } from '../../src/core/parse.js';
import { PRIZE_NAMES, PRIZE_PREFIXES, prizeSettings } from '../../src/core/prizes.js';
import { openReplay } from '../../src/core/replay.js';
import { capitalize, mapValues } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';
import { namesOf, play, quietRun, attachBot, stepTimes } from '../support/play.js';

const TICKS = 420;

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });

const junk = fc.anything({ maxDepth: 1, withBigInt: true, withNullPrototype: true, withBoxedValues: true });

const extremesOf = (setting) =>
  ({ number: [setting.min, setting.max], flag: [false, true], choice: setting.choices })[setting.kind] ?? [
    '',
  ];

function anyValue(setting) {
  const { kind, min, max } = setting;
  const inRange = kind === 'number' ? [fc.nat(1000).map((share) => min + ((max - min) * share) / 1000)] : [];
  return fc.oneof(fc.constant(undefined), fc.constantFrom(...extremesOf(setting)), ...inRange, junk);
}

const assertPlain = (value) => assert.deepEqual(JSON.parse(JSON.stringify(value)), value);

/** Plays with the bot, and with whatever `meddle` adds before each tick. */
function playFor(game, options, meddle) {
  const run = quietRun(game.rules.tag, options);
  const beforeTick = attachBot(game, run);
  const events = [];
  for (let tick = 0; tick < TICKS; tick++) {
    meddle?.(run, tick);
    beforeTick();
    events.push(...run.step());
    if (tick % 60 === 0) assertPlain(run.snapshot());
  }
  return { run, events };
}

/** Only inputs that counted are in a replay, so this also shows that the illegal ones changed nothing. */
function assertKeepsContract({ rules }, { run, events }) {
  const [snapshot, replay] = [run.snapshot(), run.replay()];
  assertPlain({ snapshot, replay, events });
  for (const { detail } of events) {
    assert.ok(
      detail.game === rules.tag && Number.isInteger(detail.score) && Number.isInteger(detail.elapsedMs),
    );
  }
  assert.equal(namesOf(events).indexOf('GameOver'), snapshot.over ? events.length - 1 : -1);

  const detailsOf = (name) => events.filter((event) => event.name === name).map(({ detail }) => detail);
  assert.equal(
    detailsOf('ScoreChanged').reduce((sum, { points }) => sum + points, 0),
    snapshot.score,
  );
  assert.deepEqual(verifyReplay(replay), {
    valid: true,
    score: snapshot.score,
    prizes: [...new Set(detailsOf('PrizeCollected').map(({ prize }) => prize))],
    reason: detailsOf('GameOver')[0]?.reason ?? null,
    ticks: snapshot.tick,
  });
  const again = openReplay(replay, [rules]).run;
  assert.deepEqual(
    stepTimes(again, replay.ticks),
    events.filter(({ name }) => name !== 'GameWarning'),
  );
  assert.deepEqual([again.snapshot(), again.replay()], [snapshot, replay]);
}

/** Inputs that the bot gave, and so well formed, though at another moment they may be illegal. */
function inputsOf(game) {
  const run = quietRun(game.rules.tag, { seed: 'inputs' });
  const inputs = [];
  const beforeTick = attachBot(game, run, { act: (input) => (inputs.push(input), run.act(input)) });
  for (let tick = 0; tick < 1800; tick++, run.step()) beforeTick();
  return inputs;
}

function scribbleOn(value) {
  for (const key of Object.keys(value)) {
    if (value[key] && typeof value[key] === 'object') scribbleOn(value[key]);
    value[key] = null;
  }
}

for (const game of catalogue) {
  const { rules } = game;
  const types = Object.keys(rules.inputs);
  const anySettings = fc.record(mapValues(rules.settings, anyValue));
  const anyOptions = fc.record({ seed: fc.nat(), settings: anySettings });
  const wellFormed = fc.constantFrom(...inputsOf(game));
  const withBadFields = fc
    .tuple(wellFormed, fc.oneof(fc.integer(), junk))
    .map(([input, value]) => ({ ...mapValues(input, () => value), type: input.type }));
  const anyInput = fc.oneof(wellFormed, withBadFields, fc.record({ type: fc.constantFrom(...types) }), junk);
  const scheduleOf = (input) => fc.array(fc.tuple(fc.nat(TICKS), input), { maxLength: 80, size: 'max' });
  const giving = (schedule) => (run, tick) =>
    schedule.forEach(([at, input]) => at === tick && run.act(input));

  describe(rules.tag, () => {
    test('has the shared settings, and every default is allowed and described', () => {
      for (const name of ['maxSeconds', ...Object.keys(prizeSettings)])
        assert.ok(name in rules.settings, name);
      for (const [name, { about }] of Object.entries(rules.settings)) assert.match(about, /\.$/, name);
      const { values, warnings } = parseSettings(
        rules.settings,
        mapValues(rules.settings, (each) => each.default),
      );
      assert.deepEqual([...warnings, ...(rules.reconcile?.(values) ?? [])], []);
    });

    test('with any settings and inputs, live play equals its replay', () => {
      holds(60, anyOptions, scheduleOf(anyInput), (options, schedule) => {
        assertKeepsContract(game, playFor(game, options, giving(schedule)));
      });
    });

    test('plays at every extreme, one at a time and all at once', () => {
      const alone = Object.entries(rules.settings).flatMap(([name, setting]) =>
        extremesOf(setting).map((value) => ({ [name]: value })),
      );
      const together = [0, -1].map((end) =>
        mapValues(rules.settings, (setting) => extremesOf(setting).at(end)),
      );
      for (const settings of [...alone, ...together])
        assertKeepsContract(game, playFor(game, { seed: 'a', settings }));
    });

    test('mended settings are allowed, and need no more mending', () => {
      holds(200, anySettings, (settings) => {
        const { values } = parseSettings(rules.settings, settings);
        rules.reconcile?.(values);
        const again = parseSettings(rules.settings, values);
        assert.deepEqual([...again.warnings, ...(rules.reconcile?.(again.values) ?? [])], []);
        assert.deepEqual(again.values, values);
      });
    });

    test('malformed inputs, and changes to a snapshot or replay, change nothing', () => {
      const outcome = ({ run, events }) => [run.snapshot(), run.replay(), events];
      const malformed = fc
        .oneof(junk, fc.record({ type: junk }))
        .filter((input) => !types.includes(input?.type));
      holds(10, fc.nat(), scheduleOf(malformed), (seed, schedule) => {
        const meddled = playFor(game, { seed }, (run, tick) => {
          giving(schedule)(run, tick);
          if (tick % 30 === 0) scribbleOn([run.snapshot(), run.replay()]);
        });
        assert.deepEqual(outcome(meddled), outcome(playFor(game, { seed })));
      });
    });

    test('a replay with forged inputs plays out to a whole score', () => {
      const value = fc.oneof(
        fc.integer({ min: -2, max: 120 }),
        fc.integer({ min: -999_999_999, max: 999_999_999 }),
      );
      const move = fc.record({
        tick: fc.integer({ min: 1, max: TICKS }),
        type: fc.nat(types.length - 1),
        value,
      });
      holds(40, anyOptions, fc.array(move, { maxLength: 200, size: 'max' }), (options, moves) => {
        const inputs = writeMoves(moves.sort((one, other) => one.tick - other.tick));
        const verdict = verifyReplay({ ...quietRun(rules.tag, options).replay(), ticks: TICKS, inputs });
        assert.ok(verdict.valid && Number.isInteger(verdict.score), verdict.error);
      });
    });

    test('a replay with junk in any field is played or refused with a reason', () => {
      const replay = quietRun(rules.tag, { seed: 'a' }).replay();
      const withJunk = (record) =>
        fc
          .tuple(fc.constantFrom(...Object.keys(record)), junk)
          .map(([key, value]) => ({ ...record, [key]: value }));
      const withBadSetting = withJunk(replay.settings).map((settings) => ({ ...replay, settings }));
      holds(300, fc.oneof(junk, withJunk(replay), withBadSetting), (forged) => {
        const { valid, error } = verifyReplay(forged);
        if (!valid) assert.match(error, /^(A replay|Its?|Input) /);
      });
    });

    test('ends once, by its time at the latest', () => {
      const played = playFor(game, { seed: 'a', settings: { maxSeconds: 5 } });
      assertKeepsContract(game, played);
      assert.ok(played.run.snapshot().over && played.run.snapshot().tick <= 300);
    });

    PRIZE_PREFIXES.forEach((prefix, index) => {
      test(`${PRIZE_NAMES[index]} can be taken, and is kept`, () => {
        const settings = {
          maxSeconds: 30,
          [`${prefix}VisibleProbability`]: 10,
          [`${prefix}ScoreIncrement`]: 77,
        };
        const wins = range(4)
          .map((seed) => play(game, { seed, settings }))
          .filter(({ ending }) => ending.prizes.length);
        assert.ok(wins.length > 0);
        for (const { run, events, ending } of wins) {
          const [own, shared] = events.slice(namesOf(events).indexOf(`${capitalize(prefix)}Collected`));
          assert.deepEqual(
            [shared.name, own.detail.points, ending.prizes],
            ['PrizeCollected', 77, [PRIZE_NAMES[index]]],
          );
          assertKeepsContract(game, { run, events });
        }
      });
    });
  });
}
