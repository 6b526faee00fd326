"""Quiet synthesised sounds, and a light vibration."""

from __future__ import annotations

from typing import Any

import js

from web.browser.bridge import present, result_of
from web.control.ports import Clock, Cue

# Each note is (start, length, first pitch, last pitch), in seconds and hertz.
_NOTES: dict[Cue, tuple[tuple[float, float, int, int], ...]] = {
    "pick": ((0, 0.03, 880, 760),),
    "play": ((0, 0.07, 320, 130),),
    "pass": ((0, 0.06, 190, 170),),
    "turn": ((0.1, 0.14, 660, 660),),
    "deal": tuple([(at * 0.06, 0.04, 420, 240) for at in range(6)]),
    "refuse": ((0, 0.07, 160, 160), (0.1, 0.09, 140, 140)),
    "warn": ((0, 0.1, 784, 784), (0.14, 0.16, 784, 784)),
    "win": (
        (0, 0.16, 523, 523),
        (0.12, 0.16, 659, 659),
        (0.24, 0.16, 784, 784),
        (0.36, 0.4, 1047, 1047),
    ),
    "lose": ((0, 0.18, 392, 392), (0.16, 0.3, 330, 330)),
}
_BUZZ_MS: dict[Cue, int] = {"pick": 6, "turn": 14, "refuse": 30, "warn": 45, "win": 60}
_VOLUME = 0.07


class Sound:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._audio: Any = None
        self._allowed = False  # browsers refuse both until the player has done something
        self._can_buzz = hasattr(js.navigator, "vibrate")
        self._can_sound = hasattr(js.window, "AudioContext")
        for kind in ("click", "keyup"):
            js.document.addEventListener(kind, self._allow)

    def _allow(self, _: object) -> None:
        activation: Any = getattr(js.navigator, "userActivation", None)
        self._allowed = not present(activation) or activation.hasBeenActive
        if self._audio and self._audio.state != "running":
            result_of(self._audio.resume())

    async def cue(self, name: Cue, sound: bool, vibration: bool) -> None:
        await self._clock.after(16)  # the screen answers first
        if not self._allowed:
            return
        if vibration and self._can_buzz and name in _BUZZ_MS:
            js.navigator.vibrate(_BUZZ_MS[name])
        if sound and self._can_sound:
            fresh = self._audio is None
            self._audio = self._audio or js.AudioContext.new()
            if fresh or self._audio.state == "running":  # else notes would pile up, unplayed
                for note in _NOTES[name]:
                    self._note(*note)

    def _note(self, delay: float, length: float, first: int, last: int) -> None:
        audio = self._audio
        start, tone, gain = audio.currentTime + delay, audio.createOscillator(), audio.createGain()
        tone.type = "triangle"
        tone.frequency.setValueAtTime(first, start)
        tone.frequency.exponentialRampToValueAtTime(last, start + length)
        gain.gain.setValueAtTime(_VOLUME, start)
        gain.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(gain).connect(audio.destination)
        tone.start(start)
        tone.stop(start + length)
