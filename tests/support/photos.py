"""Make-believe photos: tables from our own renderer, seen at a slant in uneven light."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageOps

from bot.render import render
from bot.replies.pictures import SetPicture


def screenshot(cards, **layout):
    return Image.open(BytesIO(render(SetPicture(tuple(cards), **layout)))).convert("RGB")


def table(cards, *, turn=0, blur=0.8, light="#fff0d8", **layout):
    flat = screenshot(cards, **layout)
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
