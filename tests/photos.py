"""Photographs whose every quarter has a colour of its own, to tell which way up they are."""

from PIL import Image

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


def photo(path, size=(600, 600), orientation=1):
    """Red and green above, and blue and yellow below."""
    image, exif = Image.new("RGB", (2, 2)), Image.Exif()
    image.putdata([RED, GREEN, BLUE, YELLOW])
    exif[0x0112], exif[0x010F] = orientation, "Telltale Phone"
    image.resize(size, Image.Resampling.NEAREST).save(path, exif=exif)
    return path


def pure(colour):
    """Without what compression did to it."""
    return tuple(255 * (channel > 127) for channel in colour[:3])
