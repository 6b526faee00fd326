"""Paper for the cards, plucked notes for what matters, and a light vibration. All synthesised."""

from __future__ import annotations

from typing import Any

from pyscript import document, window

from web.browser.bridge import present, result_of
from web.control.ports import Clock, Cue

# Paper is noise through one resonance, of this sharpness, in bursts that die away. A burst is
# (seconds, hertz, loudness): low is a knuckle on the cloth, and high is the snap of a card.
_PAPER: dict[Cue, tuple[float, tuple[tuple[float, int, float], ...]]] = {
    "pick": (0.9, ((0.035, 3400, 0.2),)),
    "sort": (0.8, ((0.04, 2600, 0.2), (0.04, 3000, 0.16), (0.09, 2300, 0.2))),
    "play": (0.7, ((0.2, 1500, 0.04), (0.018, 2800, 0.3), (0.12, 700, 0.9))),
    "slap": (0.7, ((0.2, 1500, 0.05), (0.02, 2400, 0.6), (0.2, 320, 2.2))),
    "heavy": (0.9, ((0.4, 1500, 0.05), (0.025, 1900, 0.8), (0.03, 130, 1), (0.55, 130, 5))),
    "pass": (2.5, ((0.11, 240, 2.2), (0.11, 210, 1.8))),
    "sweep": (0.6, ((0.05, 1300, 0.1), (0.4, 1900, 0.2))),
    "deal": (0.8, tuple([(0.055, 2200 + at % 3 * 500, 0.35) for at in range(12)])),
    "refuse": (2, ((0.18, 150, 3.5),)),
    "warn": (0.7, ((0.2, 1500, 0.04), (0.12, 700, 0.9))),
}
# A note is (seconds from now, steps up the pentatonic scale). A play's sounds as the cards land.
_NOTES: dict[Cue, tuple[tuple[float, int], ...]] = {
    "play": ((0.2, 0),),
    "slap": ((0.2, 0), (0.2, -5)),
    "heavy": ((0.42, -5), (0.42, 0), (0.54, 3)),
    "warn": ((0.2, 4), (0.36, 4)),
    "win": ((0, 3), (0.12, 4), (0.24, 5), (0.36, 7), (0.6, 8), (0.72, 7), (0.84, 10), (0.84, 5)),
    "lose": ((0, 4), (0.2, 2), (0.44, -1)),
}
_SCALE = (0, 2, 4, 7, 9)  # in semitones
_KEY_HERTZ = 294
_HIGHEST_RISE = 7
_RING_SECONDS = 0.16
_BUZZ_MS: dict[Cue, int] = {"pick": 6, "turn": 14, "refuse": 30, "warn": 45, "heavy": 50, "win": 60}
_NOISE_SAMPLES = 16_384
_GLIDE_SECONDS = 0.006  # a filter whose pitch jumps rings far too loudly
_VOLUME = 0.6 / 128  # the noise runs from -128 to 127


class Sound:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._audio: Any = None
        self._noise: Any = None
        self._allowed = False  # browsers refuse both until the player has done something
        self._can_buzz = present(getattr(window.navigator, "vibrate", None))
        self._can_sound = hasattr(window, "AudioContext")
        for kind in ("click", "keyup"):
            document.addEventListener(kind, self._allow)

    def _allow(self, _: object) -> None:
        if not self._allowed:
            activation: Any = getattr(window.navigator, "userActivation", None)
            self._allowed = not present(activation) or activation.hasBeenActive
        if self._audio and self._audio.state != "running":
            result_of(self._audio.resume())

    async def cue(self, name: Cue, rise: int, sound: bool, vibration: bool) -> None:
        await self._clock.painted()  # the screen answers first
        if not self._allowed:
            return
        if vibration and self._can_buzz and name in _BUZZ_MS:
            window.navigator.vibrate(_BUZZ_MS[name])
        if sound and self._can_sound:
            fresh = self._audio is None
            if fresh:
                self._open()
            if fresh or self._audio.state == "running":  # else sounds would pile up, unplayed
                self._sound(name, min(rise, _HIGHEST_RISE))

    def _sound(self, name: Cue, rise: int) -> None:
        if name in _PAPER:
            self._rustle(*_PAPER[name])
        for delay, step in _NOTES.get(name, ()):
            octave, degree = divmod(step + rise, len(_SCALE))
            self._pluck(delay, _KEY_HERTZ * 2 ** (octave + _SCALE[degree] / 12))

    def _pluck(self, delay: float, hertz: float) -> None:
        """A string is bright as it is struck, and mellows as it dies away."""
        audio = self._audio
        string, tone, out = audio.createOscillator(), audio.createBiquadFilter(), audio.createGain()
        at = audio.currentTime + delay
        string.type, string.frequency.value = "sawtooth", hertz
        tone.frequency.value, out.gain.value = 7 * hertz, 0.11
        tone.frequency.setTargetAtTime(hertz, at, _RING_SECONDS / 3)
        out.gain.setTargetAtTime(0, at, _RING_SECONDS)
        string.connect(tone).connect(out).connect(audio.destination)
        string.start(at)
        string.stop(at + 7 * _RING_SECONDS)

    def _open(self) -> None:
        self._audio = audio = window.AudioContext.new()
        self._noise = audio.createBuffer(1, _NOISE_SAMPLES, audio.sampleRate)
        samples = window.crypto.getRandomValues(window.Int8Array.new(_NOISE_SAMPLES))
        self._noise.getChannelData(0).set(samples)

    def _rustle(self, sharpness: float, bursts: tuple[tuple[float, int, float], ...]) -> None:
        audio = self._audio
        source = audio.createBufferSource()
        source.buffer, source.loop = self._noise, True
        band, out = audio.createBiquadFilter(), audio.createGain()
        band.type, band.Q.value = "bandpass", sharpness
        pitch, level, at = band.frequency, out.gain, audio.currentTime
        pitch.value, level.value = bursts[0][1], 0
        source.connect(band).connect(out).connect(audio.destination)
        source.start()
        for seconds, hertz, loudness in bursts:
            pitch.setTargetAtTime(hertz, at, _GLIDE_SECONDS)
            level.setValueAtTime(loudness * _VOLUME, at)
            level.setTargetAtTime(0, at, seconds / 4)
            at += seconds
        source.stop(at)
