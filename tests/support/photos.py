"""Make-believe photos: drawn tables, seen at a slant in uneven light."""

import random
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.render.pictures import SetPicture
from bot.render.png import render


def screenshot(cards, **layout):
    return Image.open(BytesIO(render(SetPicture(tuple(cards), **layout)))).convert("RGB")


def printed(cards, outlines, *, speckled=False, size=(21, 44)):
    """Three to a row, from a deck with these three shapes, given as polygons from -1 to 1."""
    sheet = Image.new("RGB", (740, 20 + 160 * -(-len(cards) // 3)), "#35503f")
    halftone = Image.new("L", sheet.size)
    if speckled:
        grains = Image.frombytes("L", sheet.size, random.Random(0).randbytes(740 * sheet.height))
        halftone = grains.filter(ImageFilter.GaussianBlur(0.6)).point(lambda v: 255 * (v > 137))
    else:
        for y in range(0, sheet.height, 4):
            halftone.paste(255, (0, y, sheet.width, y + 1))
    for place, card in enumerate(cards):
        number, colour, shading, shape = card.features
        ink = ("#d8232a", "#14854a", "#4b2a85")[colour]
        x, y = 130 + place % 3 * 240, 90 + place // 3 * 160
        ImageDraw.Draw(sheet).rounded_rectangle((x - 110, y - 70, x + 110, y + 70), 10, "white")
        for step in range(-number, number + 1, 2):
            points = [(x + step * 28 + u * size[0], y + v * size[1]) for u, v in outlines[shape]]
            mask = Image.new("L", sheet.size)
            ImageDraw.Draw(mask).polygon(points, 255 * (shading < 2))
            mask = ImageChops.darker(mask, halftone) if shading == 1 else mask
            ImageDraw.Draw(mask).line([*points, points[0]], 255, 2)
            sheet.paste(ink, mask=mask)
    return sheet


def table(cards, *, turn=0, blur=0.8, light="#fff0d8", **layout):
    return photographed(screenshot(cards, **layout), turn=turn, blur=blur, light=light)


def photographed(flat, *, turn=0, blur=0.8, light="#fff0d8"):
    flat = ImageOps.expand(flat, 110, flat.getpixel((0, 0)))
    slant = (1, 0.1, -40, 0, 1.15, -20, 0, 0.00016)
    felt = flat.getpixel((0, 0))
    photo = flat.transform(
        flat.size, Image.Transform.PERSPECTIVE, slant, Image.Resampling.BICUBIC, fillcolor=felt
    ).rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor=felt)
    shade = ImageOps.colorize(Image.linear_gradient("L"), "#808088", light).resize(photo.size)
    return ImageChops.multiply(photo, shade).filter(ImageFilter.GaussianBlur(blur))


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def jpeg(image, **options):
    return saved(image, "JPEG", quality=75, **options)
