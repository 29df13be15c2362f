"""Pictures: `pictures.py` describes them, and `png.py` draws them."""
