"""Photo -> cards. Importing this package is cheap: only `reader` and below load OpenCV."""

from importlib.util import find_spec

from bot.vision.errors import NotInstalledError

ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1")
"""The matrices are so small that more threads cost more than they save."""


def require_extra() -> None:
    if not all(map(find_spec, ("cv2", "numpy", "pillow_heif"))):
        raise NotInstalledError
