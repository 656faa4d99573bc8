import { expect } from '@open-wc/testing';
import { createAudio } from '../../../src/browser/audio/audio.js';
import { sharedEffects } from '../../../src/browser/audio/effects.js';
import { notes, overChords } from '../../../src/browser/audio/notation.js';
import { createRandom } from '../../../src/core/random.js';
import { catalogue } from '../../../src/games/catalogue.js';

const RATE = 32000;
const FRAME = 0.1;
const SILENT = 0.001;
const AUDIBLE = 0.02;
/** The largest step from one sample of an envelope to the next that is still a ramp. */
const CLICK = 0.012;

const real = { AudioContext: window.AudioContext, Audio: window.Audio };
const { random } = Math;
const games = await Promise.all(
  catalogue.map(async ({ rules: { tag } }) => ({
    tag,
    ...(await import(`../../../src/games/${tag}/view/sounds.ts`)),
  })),
);

const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const largestStep = (samples) => peak(samples.map((sample, index) => sample - (samples[index - 1] ?? 0)));
const setGesture = (hasBeenActive) =>
  Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive }, configurable: true });

function setUp(sounds, overrides) {
  const options = { muted: false, music: true, musicSrc: '', effects: true, ...overrides };
  const errors = [];
  return {
    options,
    errors,
    audio: createAudio(
      sounds,
      () => options,
      (url) => errors.push(url),
    ),
  };
}

/** Makes each new AudioContext an offline one whose state the test controls, and returns the list of them. */
function useOfflineContexts(seconds = 1, overrides = {}) {
  const contexts = [];
  window.AudioContext = function () {
    const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
    const become = (state) => async () => void (context.state = state);
    Object.defineProperty(context, 'state', { value: 'suspended', writable: true });
    contexts.push(context);
    return Object.assign(
      context,
      { resume: become('running'), suspend: become('suspended'), close: become('closed') },
      overrides,
    );
  };
  return contexts;
}

/** With every wave held at 1 and every filter open, the output is the envelopes alone, and a click is a step. */
function constantSource() {
  return Object.assign(this.createConstantSource(), { frequency: this.createGain().gain });
}
const ENVELOPES_ONLY = {
  createOscillator: constantSource,
  createBufferSource: constantSource,
  createBiquadFilter() {
    return Object.assign(this.createGain(), { frequency: this.createGain().gain });
  },
};

/** Renders what the player would hear, calling `onFrame` as the frame loop would. */
async function render(sounds, seconds, onFrame, overrides) {
  const contexts = useOfflineContexts(seconds, overrides);
  const { audio, options } = setUp(sounds);
  const { suspend, resume } = OfflineAudioContext.prototype;
  audio.unlock();
  const [context] = contexts;
  const frames = Array.from({ length: Math.floor(seconds / FRAME) - 1 }, (_, frame) =>
    suspend.call(context, frame * FRAME).then(() => {
      onFrame({ audio, options, frame });
      return resume.call(context);
    }),
  );
  const [buffer] = await Promise.all([context.startRendering(), ...frames]);
  return Object.assign(buffer.getChannelData(0), { finalState: context.state });
}

const playTune = ({ audio }) => audio.update(true, 1);
const playEffect =
  (name) =>
  ({ audio, frame }) =>
    frame === 3 && audio.play(name, 1);

describe('sound', () => {
  beforeEach(() => {
    setGesture(true);
    // The noise of drums and crashes is random, and moves a peak by a tenth.
    Math.random = createRandom('sound').next;
  });
  afterEach(() => {
    Object.assign(window, real);
    Math.random = random;
    delete navigator.userActivation;
  });

  it('reads note lists and chord patterns', () => {
    const rounded = (steps) =>
      steps.map((note) => note && [note.length, ...note.frequencies.map(Math.round)]);
    expect(rounded(notes('A4 - | . Bb3+C#5'))).to.eql([[2, 440], undefined, undefined, [1, 233, 554]]);
    expect(rounded(overChords('A Am', 3, '1358'))).to.eql([
      [1, 220, 277, 330, 440],
      [1, 220, 262, 330, 440],
    ]);
  });

  for (const { tag, sounds } of games) {
    describe(tag, function () {
      this.timeout(60_000);
      const { bpm, stepsPerBar, parts } = sounds.tune;
      const length = Math.max(...parts.map(({ steps }) => steps.length));
      const bar = (stepsPerBar * 30) / bpm;
      const loop = (length * 30) / bpm;
      const names = Object.keys({ ...sharedEffects, ...sounds.effects });

      it('has 16 whole bars or more, in three parts or more that end together', () => {
        expect(length / stepsPerBar).to.be.at.least(16);
        expect(length % stepsPerBar).to.equal(0);
        expect(parts.length).to.be.at.least(3);
        for (const { steps } of parts) expect(length % steps.length).to.equal(0);
      });

      it('has a tune that is audible in every bar and sits under the effects', async () => {
        const tune = await render(sounds, loop, playTune);
        for (let at = 0; at < loop - FRAME; at += bar)
          expect(peak(between(tune, at, at + bar))).to.be.above(AUDIBLE);
        for (const name of ['end', 'prize']) {
          expect(peak(await render(sounds, 3, playEffect(name))), name).to.be.above(peak(tune) * 2);
        }
      });

      it('loops in time, with no gap and no click', async () => {
        const tune = await render(sounds, loop + 3 * bar, playTune, ENVELOPES_ONLY);
        const first = between(tune, bar, 2 * bar);
        const again = between(tune, loop + bar, loop + 3 * bar);
        expect(peak(first.map((sample, index) => sample - again[index]))).to.be.below(peak(first) / 20);
        for (let at = loop - 0.2; at < loop + 0.2; at += 0.05)
          expect(peak(between(tune, at, at + 0.05))).to.be.above(SILENT);
        expect(largestStep(tune)).to.be.below(CLICK);
      });

      for (const name of names) {
        it(`plays ${name} audibly, with no clip or click, and lets it end`, async () => {
          const effect = await render(sounds, 5, playEffect(name));
          expect(peak(effect)).to.be.within(AUDIBLE, 0.95);
          expect(peak(between(effect, 4.8, 5))).to.be.below(SILENT);
          expect(largestStep(await render(sounds, 5, playEffect(name), ENVELOPES_ONLY))).to.be.below(CLICK);
        });
      }

      it('does not clip with every effect at once over the tune', async () => {
        const all = await render(sounds, 3, ({ audio, frame }) => {
          audio.update(true, 1.3);
          if (frame === 5) names.forEach((name) => audio.play(name, 1));
        });
        expect(peak(all)).to.be.within(AUDIBLE, 0.99);
      });
    });
  }

  describe('the player', () => {
    const { sounds } = games[0];

    /** Sounds that only write down what they are asked to play. The tune climbs, four notes a second. */
    function recorder() {
      const played = [];
      const pitches = [];
      const steps = Array.from({ length: 64 }, (_, index) => ({ frequencies: [index], length: 1 }));
      const tune = {
        bpm: 120,
        stepsPerBar: 8,
        parts: [{ voice: (sound) => played.push(sound), volume: 1, steps }],
      };
      return { played, pitches, tune, effects: { end: (out, at, pitch) => pitches.push(pitch) } };
    }

    function useEverything(audio) {
      audio.unlock();
      audio.play('end');
      audio.update(true, 1);
    }

    it('is tested by a measure that does catch a click', async () => {
      const bare = (out, at) => {
        const source = out.context.createOscillator();
        source.connect(new GainNode(out.context, { gain: AUDIBLE })).connect(out);
        source.start(at);
      };
      const clicking = { ...sounds, effects: { bare } };
      expect(largestStep(await render(clicking, 1, playEffect('bare'), ENVELOPES_ONLY))).to.be.above(CLICK);
    });

    for (const [how, silence] of Object.entries({
      'the music stops': ({ audio }) => audio.update(false, 1),
      'music is turned off': ({ audio, options }) => ((options.music = false), audio.update(true, 1)),
      'it is muted': ({ audio, options }) => ((options.muted = true), useEverything(audio)),
      'it sleeps': ({ audio }) => audio.suspend(),
    })) {
      it(`fades without a click when ${how}`, async () => {
        const heard = await render(
          sounds,
          2,
          (now) => (now.frame < 6 ? playTune : silence)(now),
          ENVELOPES_ONLY,
        );
        expect(peak(between(heard, 0.5, 0.6))).to.be.above(AUDIBLE);
        expect(peak(between(heard, 0.85, 2))).to.be.below(SILENT);
        expect(largestStep(heard)).to.be.below(CLICK);
      });
    }

    it('suspends the context after a sleep', async () => {
      const heard = await render(sounds, 2, ({ audio, frame }) => frame === 1 && audio.suspend());
      expect(heard.finalState).to.equal('suspended');
    });

    it('keeps its place over a stall and a pause, with no burst, and rewinds', async () => {
      const recording = recorder();
      await render(recording, 6, ({ audio, frame }) => {
        if (frame === 58) audio.rewind();
        if (frame < 10 || frame > 30) audio.update(frame < 40 || frame > 45, 1);
      });
      const { played } = recording;
      expect(played.pop().frequency).to.equal(0);
      expect(played.length).to.be.within(10, 16);
      played.forEach(({ frequency, at }, index) => {
        expect(frequency).to.equal(index);
        expect(at - (played[index - 1]?.at ?? -1)).to.be.above(0.24);
      });
    });

    it('follows the tempo, and varies the pitch unless given one', async () => {
      const recording = recorder();
      await render(recording, 1, ({ audio, frame }) => {
        audio.update(true, 1.25);
        audio.play('end', frame ? undefined : 2);
      });
      const [given, ...varied] = recording.pitches;
      expect(recording.played[1].at - recording.played[0].at).to.be.closeTo(0.2, 1e-6);
      expect(given).to.equal(2);
      expect(new Set(varied).size).to.be.above(1);
      for (const pitch of varied) expect(pitch).to.be.closeTo(1, 0.05);
    });

    it('makes no context before a gesture or while muted, and closes the one it makes', () => {
      const contexts = useOfflineContexts();
      const { audio, options } = setUp(sounds);
      setGesture(false);
      useEverything(audio);
      setGesture(true);
      options.muted = true;
      useEverything(audio);
      expect(contexts).to.have.length(0);
      options.muted = false;
      useEverything(audio);
      expect(contexts.map(({ state }) => state)).to.eql(['running']);
      audio.dispose();
      expect(contexts.map(({ state }) => state)).to.eql(['closed']);
    });

    for (const [how, refuse] of Object.entries({
      missing: () => (window.AudioContext = undefined),
      throwing: () =>
        (window.AudioContext = function () {
          throw new Error('No device');
        }),
    })) {
      it(`survives a ${how} AudioContext, and tries again at the next gesture`, () => {
        const recording = recorder();
        const { audio } = setUp(recording);
        refuse();
        useEverything(audio);
        audio.suspend();
        expect(recording.played).to.have.length(0);
        useOfflineContexts();
        useEverything(audio);
        expect(recording.played).to.have.length(1);
      });
    }

    it('waits out a refusal or an interruption, and resumes at the next gesture', () => {
      const recording = recorder();
      const contexts = useOfflineContexts(1, { resume: () => Promise.reject(new Error('Not allowed')) });
      const { audio } = setUp(recording);
      useEverything(audio);
      contexts[0].state = 'interrupted';
      useEverything(audio);
      expect(recording.played).to.have.length(0);
      contexts[0].resume = async () => void (contexts[0].state = 'running');
      useEverything(audio);
      expect(recording.played).to.have.length(1);
    });

    describe('with music-src', () => {
      let elements;
      beforeEach(() => {
        elements = [];
        useOfflineContexts();
        window.Audio = function (url) {
          elements.push(new real.Audio(url));
          return elements.at(-1);
        };
      });

      it('loops the file in place of the tune, pauses it on mute, and lets it go', () => {
        const recording = recorder();
        const { audio, options } = setUp(recording, { musicSrc: '/brand.mp3' });
        audio.unlock();
        const calls = [];
        Object.assign(elements[0], {
          play: async () => calls.push('play'),
          pause: () => calls.push('pause'),
        });
        audio.update(true, 1);
        audio.update(true, 1);
        options.muted = true;
        audio.update(true, 1);
        expect(calls).to.eql(['play', 'pause']);
        expect(elements[0]).to.include({ loop: true, crossOrigin: null });
        expect(recording.played).to.have.length(0);
        audio.dispose();
        expect(elements.map(({ src }) => src)).to.eql(['']);
      });

      it('reports a broken file once, and plays the tune', async () => {
        const recording = recorder();
        const musicSrc = 'data:audio/mpeg,not-music';
        const { audio, errors } = setUp(recording, { musicSrc });
        useEverything(audio);
        await new Promise((resolve) => elements[0].addEventListener('error', resolve));
        useEverything(audio);
        useEverything(audio);
        expect(errors).to.eql([musicSrc]);
        expect(elements).to.have.length(1);
        expect(recording.played).to.have.length(1);
      });
    });
  });
});
