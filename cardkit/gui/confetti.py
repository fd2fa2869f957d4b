"""A shower of suits, for a win."""

from math import sin
from random import Random
from time import monotonic

from cardkit.cards import SUIT_SYMBOLS
from cardkit.gui.pen import CHALK, GOLD, SKY, Pen
from cardkit.gui.scene import FRAME, Scene

TAG = "confetti"
FLAKES = 70
SECONDS = 3.5  # By then the slowest flake has left the window.
INKS = (GOLD, GOLD, CHALK, SKY, "#ff6b6b", "#ff9de0")


def shower(scene: Scene, seed: int) -> None:
    """It ends by itself, or at `sweep`."""
    canvas, rng, began = scene.canvas, Random(seed), monotonic()
    pen, suits = Pen(canvas, TAG, 0, 0, scene.scale), list(SUIT_SYMBOLS.values())
    # Places and speeds are in shares of the window.
    flakes = {
        pen.sign(0, 0, rng.choice(suits), rng.choice((22, 32)), rng.choice(INKS)): (
            rng.random(),
            rng.uniform(-0.6, -0.05),
            rng.uniform(1.7, 2.8) / SECONDS,
        )
        for _ in range(FLAKES)
    }

    def fall() -> None:
        seconds, width, height = monotonic() - began, canvas.winfo_width(), canvas.winfo_height()
        if seconds > SECONDS:
            canvas.delete(*flakes)
        elif canvas.type(min(flakes)):
            for flake, (x, y, speed) in flakes.items():
                sway = 0.02 * sin(4 * seconds + flake)
                canvas.coords(flake, (x + sway) * width, (y + speed * seconds) * height)
            canvas.tag_raise(TAG)
            canvas.after(2 * FRAME, fall)

    fall()


def sweep(scene: Scene) -> None:
    scene.canvas.delete(TAG)
