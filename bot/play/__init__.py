"""Games that last: load one, apply a move, save it. Nothing here knows Discord."""
