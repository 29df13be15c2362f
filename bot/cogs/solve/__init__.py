"""One door for every puzzle: /solve, the message menu and `kibitz solve`."""
