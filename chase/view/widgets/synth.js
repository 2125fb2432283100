// The synthesiser of a notebook and of a published page. It plays what console.py hands it.

class Synth {
  static LOUDNESS = { square: 0.07, sawtooth: 0.08, triangle: 0.22, sine: 0.25, noise: 0.45 };
  static audio = null; // one for the whole page: a browser allows only a few
  files = new Map();
  sounding = new Set();

  constructor({ store, muted, onError = () => {} }) {
    Object.assign(this, { store, usual: muted, onError });
  }

  get muted() {
    try {
      return JSON.parse(localStorage.getItem(this.store)) ?? this.usual;
    } catch {
      return this.usual; // a sandboxed frame has no storage
    }
  }

  set muted(muted) {
    this.usual = muted;
    try {
      localStorage.setItem(this.store, muted);
    } catch {}
    muted ? this.hush() : this.wake();
  }

  // A browser lets a page make sound only once this is called from a key, a click or a touch.
  wake() {
    if (this.muted) return;
    Synth.audio ??= new AudioContext();
    if (Synth.audio.state !== "running") Synth.audio.resume().catch(() => {});
  }

  play(sounds) {
    for (const { file, data } of sounds) if (data) this.files.set(file, { data });
    if (!sounds.length || this.muted) return;
    this.wake();
    for (const sound of sounds) {
      if (sound.file) this.playFile(sound);
      else for (const note of sound.notes) this.playNote(note, sound);
    }
  }

  hush() {
    for (const source of this.sounding) source.stop();
    this.sounding.clear();
  }

  playNote([start, length, pitch, endPitch], { voice, volume }) {
    const { audio } = Synth, from = audio.currentTime + 0.01 + start, to = from + length;
    const source = voice === "noise" ? this.hiss() : audio.createOscillator();
    const tone = voice === "noise" ? audio.createBiquadFilter() : source;
    const higher = voice === "noise" ? 4 : 1; // noise has no pitch, so a filter makes it dull or bright
    if (tone === source) source.type = voice;
    else source.connect(tone);
    tone.frequency.setValueAtTime(pitch * higher, from);
    tone.frequency.exponentialRampToValueAtTime(endPitch * higher, to);
    const level = audio.createGain(), loud = volume * Synth.LOUDNESS[voice];
    level.gain.setValueAtTime(0, from); // a note that began or ended at once would click
    level.gain.linearRampToValueAtTime(loud, from + Math.min(0.005, length / 4));
    level.gain.linearRampToValueAtTime(0.7 * loud, from + 0.75 * length);
    level.gain.linearRampToValueAtTime(0, to);
    tone.connect(level).connect(audio.destination);
    this.begin(source, from);
    source.stop(to);
  }

  hiss() {
    const { audio } = Synth;
    if (!Synth.noise) {
      Synth.noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      const samples = Synth.noise.getChannelData(0);
      samples.forEach((_, index) => (samples[index] = 2 * Math.random() - 1));
    }
    return Object.assign(audio.createBufferSource(), { buffer: Synth.noise, loop: true });
  }

  async playFile({ file, name, volume }) {
    const { audio } = Synth, kept = this.files.get(file);
    if (!kept) return;
    kept.buffer ??= audio
      .decodeAudioData(Uint8Array.from(atob(kept.data), (letter) => letter.charCodeAt(0)).buffer)
      .catch(() => void this.onError(`This browser cannot play ${name}. Export it again, as a .wav or an .mp3.`));
    const buffer = await kept.buffer;
    if (!buffer) return;
    const source = Object.assign(audio.createBufferSource(), { buffer }), level = audio.createGain();
    level.gain.value = volume;
    source.connect(level).connect(audio.destination);
    this.begin(source, audio.currentTime);
  }

  begin(source, when) {
    source.onended = () => this.sounding.delete(source);
    this.sounding.add(source);
    source.start(when);
  }
}
