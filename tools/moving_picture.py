"""Makes the README's moving picture from the real window's frames: a drag with sight shading, and a shot.

The window's clock is moved on a frame at a time, so the picture is the same on a slow machine.
"""

import time
from unittest import mock

from pictures import PICTURES, SMALL, GameScreen, User, frame_of, game_under_way
from PIL import Image, ImageDraw

from battlemap.geometry.plane import between

FRAME = 0.08
MOST_BYTES = 1_500_000
ARROW = (0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)
"""The pointer, which the system draws and the window does not."""
PATH = (21.6, 19.5), (23.2, 20.6), (21.4, 22.5)


class Film:
    def __init__(self):
        self.now, self.frames = time.monotonic(), []

    def run(self, user, seconds):
        for _ in range(round(seconds / FRAME)):
            self.now += FRAME
            user.window.step()
            user.window.worker.finish()
            user.window.step()
            user.window.draw()
            frame, (x, y) = frame_of(user), user.at
            ImageDraw.Draw(frame).polygon([(x + dx, y + dy) for dx, dy in ARROW], "white", "black")
            self.frames.append(frame)

    def glide(self, user, start, end, seconds):
        count = round(seconds / FRAME)
        for step in range(1, count + 1):
            user.point(between(start, end, step / count))
            self.run(user, FRAME)

    def save(self, path):
        """With one palette for all, a frame need only hold what has changed."""
        samples = self.frames[:: len(self.frames) // 6]
        strip = Image.new("RGB", (SMALL[0], SMALL[1] * len(samples)))
        for row, frame in enumerate(samples):
            strip.paste(frame, (0, row * SMALL[1]))
        palette = strip.quantize(255, kmeans=2)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)


def play(film):
    match = game_under_way(seed=10, quick_rules=True)  # With this seed, the shot hits.
    user = User(lambda window: GameScreen(window, match), SMALL)
    user.is_patient = False
    target = match.state.things["orange-1"].at
    user.click(PATH[0])
    user.press("l")
    user.scroll((26, 22), 4)
    user.point(PATH[0])
    film.run(user, 1)
    film.frames.clear()  # The view has settled.
    film.run(user, 0.6)
    user.down(PATH[0])
    film.glide(user, *PATH[:2], 0.7)
    film.glide(user, *PATH[1:], 0.7)
    film.run(user, 0.5)
    user.up()
    film.glide(user, PATH[-1], target, 0.6)
    film.run(user, 1.3)
    user.click(target)
    film.run(user, 2.1)
    film.frames += film.frames[-1:] * 25  # Time to read the dice.


def main():
    film, path = Film(), PICTURES / "play.gif"
    with mock.patch("time.monotonic", lambda: film.now):
        play(film)
    film.save(path)
    print(f"{path.name}: {len(film.frames) * FRAME:.1f} s, {path.stat().st_size:,} bytes")
    if path.stat().st_size > MOST_BYTES:
        raise SystemExit("That is too large for the README")


if __name__ == "__main__":
    main()
