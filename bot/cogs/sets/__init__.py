"""SET: /set third, /set check, /set find, and the buttons under a board."""
