"""/stats: a player's own record, and a server's standings in the races and at Mau-Mau."""
