BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE daily_boards (
	day DATE NOT NULL, 
	cards JSON NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_boards" VALUES('2026-03-01','[34, 62, 40, 54, 49, 17, 77, 26, 18, 9, 1, 68]');
INSERT INTO "daily_boards" VALUES('2026-03-02','[53, 39, 73, 47, 62, 59, 11, 79, 74, 50, 17, 27]');
CREATE TABLE daily_excused_days (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_excused_days" VALUES(1,'2026-03-02');
INSERT INTO "daily_excused_days" VALUES(1,'2026-03-03');
CREATE TABLE daily_members (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "daily_members" VALUES(1456074443980800013,1);
CREATE TABLE daily_runs (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	game_id VARCHAR(32), 
	seconds DOUBLE, 
	misses INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_runs" VALUES(1,'2026-03-01','9cf42416dc5da0da',70.0,0,1);
INSERT INTO "daily_runs" VALUES(1,'2026-03-02','2bf11471e805100a',NULL,0,1);
CREATE TABLE daily_schedules (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	zone VARCHAR(64) NOT NULL, 
	hour INTEGER NOT NULL, 
	due_at DOUBLE, 
	tried_day DATE, 
	posted_day DATE, 
	was_refused BOOLEAN NOT NULL, earliest_day DATE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "daily_schedules" VALUES(1456074443980800013,1456074443980800016,'Europe/Berlin',23,1772575200.0,NULL,NULL,0,'2026-03-03');
CREATE TABLE daily_streaks (
	user_id BIGINT NOT NULL, 
	last_day DATE NOT NULL, 
	length INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "daily_streaks" VALUES(1,'2026-03-03',1,1);
CREATE TABLE game_messages (
	game_id VARCHAR(32) NOT NULL, 
	message_id BIGINT NOT NULL, channel_id BIGINT, ping_id BIGINT, ping_seat INTEGER, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_messages" VALUES('6a28e63a0b410876',1456074443980800081,1456074443980800016,NULL,NULL);
INSERT INTO "game_messages" VALUES('1b3edb51b4884b71',1456074443980800093,1456074443980800016,NULL,NULL);
INSERT INTO "game_messages" VALUES('76da330f2319d320',1456074443980800105,1456074443980800016,NULL,NULL);
CREATE TABLE game_players (
	game_id VARCHAR(32) NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_players" VALUES('9cf42416dc5da0da',1);
INSERT INTO "game_players" VALUES('2bf11471e805100a',1);
INSERT INTO "game_players" VALUES('6a28e63a0b410876',1);
INSERT INTO "game_players" VALUES('6a28e63a0b410876',1456074443980800020);
INSERT INTO "game_players" VALUES('1b3edb51b4884b71',1);
INSERT INTO "game_players" VALUES('1b3edb51b4884b71',1456074443980800019);
INSERT INTO "game_players" VALUES('76da330f2319d320',1);
INSERT INTO "game_players" VALUES('76da330f2319d320',1456074443980800019);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	format INTEGER NOT NULL, 
	state JSON NOT NULL, 
	version INTEGER NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	moved_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('9cf42416dc5da0da','daily',1,'{"mode": "daily", "starter": 1, "started_at": 1772366400.0, "table": [34, 62, 40, 54, 49, 17, 77, 26, 18, 9, 1, 68], "stock": [], "taken": [[1, [34, 77, 9]], [1, [34, 18, 68]], [1, [62, 40, 18]], [1, [62, 49, 9]], [1, [40, 54, 26]], [1, [54, 49, 17]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": 1772366470.0, "called_off": false, "ended_by": null, "target": null, "claimed_at": null, "interrupted": [], "day": "2026-03-01", "is_seen": true}',19,1,1772366470.0);
INSERT INTO "games" VALUES('2bf11471e805100a','daily',1,'{"mode": "daily", "starter": 1, "started_at": 1772452870.0, "table": [53, 39, 73, 47, 62, 59, 11, 79, 74, 50, 17, 27], "stock": [], "taken": [[1, [53, 47, 50]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": null, "called_off": false, "ended_by": null, "target": null, "claimed_at": null, "interrupted": [], "day": "2026-03-02", "is_seen": true}',4,0,1772452870.0);
INSERT INTO "games" VALUES('6a28e63a0b410876','race',2,'{"mode": "classic", "starter": 1, "started_at": 1772452870.0, "table": [0, 24, 48, 65, 62, 9, 38, 77, 54, 5, 45, 58], "stock": [79, 15, 66, 32, 56, 47, 20, 49, 34, 41, 36, 35, 18, 33, 26, 57, 52, 74, 63, 40, 37, 19, 28, 44, 8, 76, 43, 70, 61, 72, 10, 16, 73, 27, 2, 11, 13, 12, 75, 21, 67, 78, 69, 31, 22, 23, 39, 60, 14, 53, 30, 55, 64, 7, 71, 6, 42, 80, 46, 25, 50, 3, 29, 59, 17, 4], "taken": [[1, [1, 68, 51]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [24, 38, 58], "hinted": false, "ended_at": 1772452870.0, "called_off": true, "ended_by": 1456074443980800020, "target": null, "claimed_at": 1772452870.0, "interrupted": []}',4,1,1772452870.0);
INSERT INTO "games" VALUES('1b3edb51b4884b71','race',2,'{"mode": "classic", "starter": 1, "started_at": 1772452870.0, "table": [47, 16, 75, 36, 62, 33, 65, 77, 53, 27, 55, 68], "stock": [51, 54, 11, 4, 8, 13, 9, 14, 46, 1, 6, 79, 59, 30, 49, 70, 25, 41, 57, 63, 0, 5, 67, 39, 3, 71, 60, 34, 43, 22, 48, 50, 26, 7, 64, 21, 61, 44, 15, 74, 78, 73, 56, 38, 76, 20, 2, 12, 40, 58, 72, 10, 29, 32, 24, 23, 37, 18, 31, 69, 17, 66, 80, 45, 28, 19], "taken": [[1, [52, 35, 42]]], "picks": [[1456074443980800019, [47]], [1, [16]]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": null, "called_off": false, "ended_by": null, "target": 5, "claimed_at": 1772452870.0, "interrupted": [[1456074443980800019, []]]}',5,0,1772452870.0);
INSERT INTO "games" VALUES('76da330f2319d320','maumau',4,'{"rules": {"base": "maumau", "base_title": "Mau-Mau", "owner": "server", "lowest": "7", "wild": "J", "draw_two": "7", "skip": "8", "reverse": "A", "wild_on_wild": false, "stacking": true, "say_mau": true, "dealt": 5, "dealt_to_two": 5, "penalty": 2, "mau_penalty": 2}, "seats": [[1, false, 1], [1456074443980800019, false, 0], [null, false, 0]], "moved_at": 1772452961.0, "deal": {"hands": ["9S TH AC JS", "8S KD 7H TS 9C", "TD 7D TC 7C"], "stock": "KC JD JC 7S JH 9H QS 8C AH AD QC QD 9D AS KS KH", "pile": "QH 8H 8D", "wish": null, "penalty": 0, "turn": 1, "drawn": null, "said_mau": false, "passes": 0, "step": 2, "log": [[0, "hurried", "QH", null, 0], [0, "played", "8H", null, 0], [1, "skipped", "8H", null, 0], [2, "played", "8D", null, 0], [0, "skipped", "8D", null, 0]], "direction": -1}, "invited": [], "invited_at": 0.0, "has_named_rules": false}',4,0,1772452800.0);
CREATE TABLE names (
	user_id BIGINT NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "names" VALUES(1,'north');
INSERT INTO "names" VALUES(1456074443980800020,'moderator');
INSERT INTO "names" VALUES(1456074443980800019,'south');
CREATE TABLE records (
	user_id BIGINT NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	mode VARCHAR(16) NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	sets INTEGER NOT NULL, 
	best_alone DOUBLE, 
	best_together DOUBLE, 
	PRIMARY KEY (user_id, kind, mode)
);
INSERT INTO "records" VALUES(1,'race','classic',1,0,1,NULL,NULL);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	colour_blind BOOLEAN NOT NULL, had_bot BOOLEAN DEFAULT 0 NOT NULL, house_rules JSON, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800013,0,1,'{"base": "maumau", "base_title": "Mau-Mau", "owner": "server", "lowest": "7", "wild": "J", "draw_two": "7", "skip": "8", "reverse": "A", "wild_on_wild": false, "stacking": true, "say_mau": true, "dealt": 5, "dealt_to_two": 5, "penalty": 2, "mau_penalty": 2}');
CREATE TABLE users (
	user_id BIGINT NOT NULL, 
	colour_blind BOOLEAN NOT NULL, 
	turn_pings BOOLEAN NOT NULL, board_text BOOLEAN DEFAULT 0 NOT NULL, house_rules JSON, 
	PRIMARY KEY (user_id)
);
INSERT INTO "users" VALUES(1,0,1,1,'{"base": "basic", "base_title": "Basic", "owner": "user", "lowest": "2", "wild": "A", "draw_two": "2", "skip": null, "reverse": null, "wild_on_wild": true, "stacking": false, "say_mau": false, "dealt": 7, "dealt_to_two": 7, "penalty": 2, "mau_penalty": 2}');
CREATE INDEX ix_games_moved_at ON games (moved_at);
CREATE INDEX ix_game_players_user_id ON game_players (user_id);
CREATE INDEX ix_daily_runs_day_seconds ON daily_runs (day, seconds);
CREATE INDEX ix_daily_members_user_id ON daily_members (user_id);
CREATE INDEX ix_daily_schedules_due_at ON daily_schedules (due_at);
COMMIT;
