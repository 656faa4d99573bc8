/** One note, as a voice is asked to play it. Times are seconds on the audio clock. */
export interface Sound {
  out: AudioNode;
  at: number;
  seconds: number;
  frequency: number;
  volume: number;
  /** The pitch slides by this ratio over the note. */
  slide?: number;
}

export type Voice = (sound: Sound) => void;

/** Short enough to be heard as a strike, long enough not to click. */
const ATTACK_SECONDS = 0.006;
/** A note has faded to 0.1% after this many time constants, and can be stopped unheard. */
const DECAY_TIME_CONSTANTS = 7;

function setPitch(param: AudioParam, { at, seconds, frequency, slide = 1 }: Sound): void {
  param.setValueAtTime(frequency, at).exponentialRampToValueAtTime(frequency * slide, at + seconds);
}

/** Rises over `attack`, stays until `hold`, then dies away with the time constant `decay`. */
function envelope(
  sound: Sound,
  source: AudioScheduledSourceNode,
  decay: number,
  attack: number,
  hold = 0,
): GainNode {
  const { out, at, volume } = sound;
  const node = out.context.createGain();
  const release = at + Math.max(attack, hold);
  node.gain.value = 0;
  node.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(volume, at + attack)
    .setTargetAtTime(0, release, decay);
  node.connect(out);
  source.start(at);
  source.stop(release + decay * DECAY_TIME_CONSTANTS);
  return node;
}

function wave(sound: Sound, type: OscillatorType, decay: number, attack = ATTACK_SECONDS, hold = 0): void {
  const source = sound.out.context.createOscillator();
  source.type = type;
  setPitch(source.frequency, sound);
  source.connect(envelope(sound, source, decay, attack, hold));
}

function overtone(sound: Sound, multiple: number, share: number): Sound {
  return { ...sound, frequency: sound.frequency * multiple, volume: sound.volume * share };
}

let noiseBuffer: AudioBuffer | undefined;

function noise(sound: Sound, decay: number, attack: number): void {
  const { context } = sound.out;
  const source = context.createBufferSource();
  const filter = context.createBiquadFilter();
  if (!noiseBuffer) {
    noiseBuffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noiseBuffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  source.buffer = noiseBuffer;
  source.loop = true;
  filter.type = 'bandpass';
  setPitch(filter.frequency, sound);
  source.connect(filter).connect(envelope(sound, source, decay, attack));
}

/** A plucked string or a harp. */
export function pluck(sound: Sound): void {
  wave(sound, 'triangle', 0.06 + sound.seconds / 5);
  wave(overtone(sound, 2, 0.3), 'sine', 0.04);
}

/** A celesta; higher up, a small bell. */
export function bell(sound: Sound): void {
  wave(sound, 'sine', 0.14 + sound.seconds / 4);
  wave(overtone(sound, 4, 0.22), 'sine', 0.05);
}

/** The octave above is what a phone's speaker can play. */
export function bass(sound: Sound): void {
  wave(sound, 'triangle', 0.06, 0.012, sound.seconds * 0.6);
  wave(overtone(sound, 2, 0.4), 'sine', sound.seconds / 3);
}

/** A bright, held synthesiser note. */
export function lead(sound: Sound): void {
  wave(sound, 'triangle', 0.04, 0.012, sound.seconds * 0.7);
  wave(overtone(sound, 1, 0.2), 'square', sound.seconds / 3);
}

/** A pure, held tone: with a slide, a whistle or a bubble. */
export function whistle(sound: Sound): void {
  wave(sound, 'sine', 0.025, 0.01, sound.seconds * 0.7);
}

/** A kick or a thud, falling from the note. */
export function drum(sound: Sound): void {
  wave({ ...sound, seconds: 0.12, slide: 0.35 }, 'sine', 0.06);
}

/** Struck noise around the note: a shaker at `C9`, a snare at `C7`, a crash when long and low. */
export function rattle(sound: Sound): void {
  noise(sound, sound.seconds / 8, ATTACK_SECONDS);
}

/** Noise that swells and fades. */
export function whoosh(sound: Sound): void {
  noise(sound, sound.seconds / 5, sound.seconds / 2);
}
