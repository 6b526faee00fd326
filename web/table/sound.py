"""Quiet synthesised sounds, and a light vibration."""

from __future__ import annotations

from typing import Any

from web import host

# Each note is (start, length, first pitch, last pitch), in seconds and hertz.
_NOTES = {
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
_BUZZ_MS = {"pick": 6, "turn": 14, "refuse": 30, "warn": 45, "win": 60}
_VOLUME = 0.07


class Sound:
    def __init__(self) -> None:
        self._audio: Any = None
        self._allowed = False  # browsers refuse both until the player has done something
        self._can_buzz = hasattr(host.window.navigator, "vibrate")
        self._can_sound = hasattr(host.window, "AudioContext")
        for kind in ("click", "keyup"):
            host.listen(host.document, kind, self._allow)

    def _allow(self, _: object) -> None:
        activation: Any = getattr(host.window.navigator, "userActivation", None)
        self._allowed = not host.present(activation) or activation.hasBeenActive
        if self._audio and self._audio.state != "running":
            host.spawn(host.succeeds(self._audio.resume()))

    def cue(self, name: str, options: dict[str, Any]) -> None:
        host.spawn(self._cue(name, options["sound"], options["vibration"]))

    async def _cue(self, name: str, sound: bool, vibration: bool) -> None:
        await host.pause(16)  # the screen answers first
        if not self._allowed:
            return
        if vibration and self._can_buzz and name in _BUZZ_MS:
            host.window.navigator.vibrate(_BUZZ_MS[name])
        if sound and self._can_sound:
            fresh = self._audio is None
            self._audio = self._audio or host.window.AudioContext.new()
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
