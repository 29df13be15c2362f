BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE daily_boards (
	day DATE NOT NULL, 
	cards JSON NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_boards" VALUES('2026-03-02','[58, 77, 4, 69, 70, 32, 57, 74, 55, 23, 50, 31]');
INSERT INTO "daily_boards" VALUES('2026-03-03','[47, 37, 1, 64, 29, 4, 44, 46, 41, 75, 26, 45]');
INSERT INTO "daily_boards" VALUES('2026-03-01','[34, 0, 45, 18, 62, 68, 28, 13, 27, 24, 40, 80]');
CREATE TABLE daily_excused_days (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	PRIMARY KEY (user_id, day)
);
CREATE TABLE daily_members (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "daily_members" VALUES(1456074443980800014,1);
CREATE TABLE daily_runs (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	game_id VARCHAR(32), 
	seconds DOUBLE, 
	misses INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_runs" VALUES(1,'2026-03-01','9f7758e555e2dae0',82.0,0,1);
INSERT INTO "daily_runs" VALUES(1,'2026-03-02','2558436d2f0e6b4a',NULL,0,1);
CREATE TABLE daily_schedules (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	zone VARCHAR(64) NOT NULL, 
	hour INTEGER NOT NULL, 
	due_at DOUBLE, 
	tried_day DATE, 
	posted_day DATE, 
	was_refused BOOLEAN NOT NULL, earliest_day DATE, language VARCHAR(16) DEFAULT 'en' NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "daily_schedules" VALUES(1456074443980800014,1456074443980800017,'Europe/Berlin',23,1772488800.0,NULL,NULL,0,'2026-03-02','de');
CREATE TABLE daily_shares (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	guild_id BIGINT NOT NULL, 
	PRIMARY KEY (user_id, day, guild_id)
);
INSERT INTO "daily_shares" VALUES(1,'2026-03-01',1456074443980800014);
CREATE TABLE daily_streaks (
	user_id BIGINT NOT NULL, 
	last_day DATE NOT NULL, 
	length INTEGER NOT NULL, 
	longest INTEGER NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "daily_streaks" VALUES(1,'2026-03-01',1,1);
CREATE TABLE game_messages (
	game_id VARCHAR(32) NOT NULL, 
	message_id BIGINT NOT NULL, channel_id BIGINT, ping_id BIGINT, ping_seat INTEGER, guild_id BIGINT, language VARCHAR(16) DEFAULT 'en' NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_messages" VALUES('744a7243e6fd5132',1456074443980800075,1456074443980800017,NULL,NULL,1456074443980800014,'en');
INSERT INTO "game_messages" VALUES('1ee1e4fa60c74f5d',1456074443980800086,1456074443980800017,NULL,NULL,1456074443980800014,'en');
INSERT INTO "game_messages" VALUES('66c4f78df5169705',1456074443980800099,1456074443980800017,NULL,NULL,1456074443980800014,'de');
CREATE TABLE game_players (
	game_id VARCHAR(32) NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_players" VALUES('9f7758e555e2dae0',1);
INSERT INTO "game_players" VALUES('2558436d2f0e6b4a',1);
INSERT INTO "game_players" VALUES('744a7243e6fd5132',1);
INSERT INTO "game_players" VALUES('744a7243e6fd5132',1456074443980800020);
INSERT INTO "game_players" VALUES('1ee1e4fa60c74f5d',1);
INSERT INTO "game_players" VALUES('1ee1e4fa60c74f5d',1456074443980800020);
INSERT INTO "game_players" VALUES('66c4f78df5169705',1);
INSERT INTO "game_players" VALUES('66c4f78df5169705',1456074443980800020);
INSERT INTO "game_players" VALUES('b3ce1aa68b14962b',1);
INSERT INTO "game_players" VALUES('b3ce1aa68b14962b',1456074443980800020);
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
INSERT INTO "games" VALUES('9f7758e555e2dae0','daily',3,'{"mode": "daily", "starter": 1, "started_at": 1772366400.0, "table": [34, 0, 45, 18, 62, 68, 28, 13, 27, 24, 40, 80], "stock": [], "taken": [[1, [34, 18, 68]], [1, [0, 40, 80]], [1, [45, 62, 13]], [1, [18, 62, 40]], [1, [68, 28, 24]], [1, [13, 27, 80]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": 1772366482.0, "called_off": false, "ended_by": null, "target": null, "free_misses_used": [], "pick_counts": [[1, 18]], "hinted_by": [], "day": "2026-03-01", "is_seen": true}',21,1,1772452883.0);
INSERT INTO "games" VALUES('2558436d2f0e6b4a','daily',3,'{"mode": "daily", "starter": 1, "started_at": 1772452882.0, "table": [58, 77, 4, 69, 70, 32, 57, 74, 55, 23, 50, 31], "stock": [], "taken": [[1, [58, 4, 31]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": null, "called_off": false, "ended_by": null, "target": null, "free_misses_used": [], "pick_counts": [[1, 3]], "hinted_by": [], "day": "2026-03-02", "is_seen": true}',6,0,1772452883.0);
INSERT INTO "games" VALUES('744a7243e6fd5132','race',4,'{"mode": "classic", "starter": 1, "started_at": 1772452882.0, "table": [46, 26, 43, 67, 52, 38, 74, 25, 21, 30, 73, 77], "stock": [64, 71, 27, 18, 7, 49, 36, 0, 48, 2, 39, 20, 5, 50, 33, 41, 11, 29, 34, 53, 79, 8, 47, 56, 44, 54, 22, 75, 12, 70, 57, 80, 59, 23, 58, 9, 6, 62, 60, 63, 40, 31, 3, 14, 37, 65, 68, 51, 66, 10, 16, 32, 24, 13, 72, 42, 69, 17, 19, 76, 45, 15, 78, 35, 55, 1], "taken": [[1, [4, 28, 61]]], "picks": [[1456074443980800020, [46, 26]], [1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": 1772452882.0, "called_off": false, "ended_by": null, "target": 1, "free_misses_used": [], "pick_counts": [[1456074443980800020, 2], [1, 3]], "hinted_by": []}',7,1,1772452883.0);
INSERT INTO "games" VALUES('1ee1e4fa60c74f5d','race',4,'{"mode": "classic", "starter": 1, "started_at": 1772452882.0, "table": [16, 66, 44, 34, 63, 4, 49, 14, 55, 53, 31, 33], "stock": [1, 0, 19, 62, 74, 30, 45, 48, 9, 56, 22, 75, 38, 15, 35, 41, 51, 57, 8, 25, 47, 72, 21, 12, 59, 50, 71, 7, 40, 2, 17, 61, 67, 64, 58, 68, 26, 32, 36, 46, 73, 60, 13, 24, 42, 70, 54, 43, 23, 11, 69, 5, 76, 78, 27, 77, 28, 10, 3, 79, 20, 18, 6, 37, 80, 65], "taken": [[1456074443980800020, [52, 39, 29]]], "picks": [[1456074443980800020, []], [1, [16]]], "locked_until": [], "misses": 0, "hint": [], "hinted": true, "ended_at": null, "called_off": false, "ended_by": null, "target": 5, "free_misses_used": [[1, 2]], "pick_counts": [[1456074443980800020, 3], [1, 1]], "hinted_by": [1]}',7,0,1772452883.0);
INSERT INTO "games" VALUES('66c4f78df5169705','maumau',5,'{"rules": {"base": "maumau", "owner": "server", "lowest": "6", "effects": {"7": "draw 2", "8": "skip", "J": "wild", "A": "play again", "K": "draw 4"}, "no_finish_on": ["J"], "wild_on_wild": false, "stacking": true, "play_after_penalty": true, "draw_until_fits": true, "say_mau": true, "dealt": 5, "dealt_to_two": 5}, "seats": [[1, false, 0], [1456074443980800020, false, 0]], "moved_at": 1772452883.0, "deal": {"hands": ["KH AD JS 9H TD", "7S 6D AS AH AC"], "stock": "KD QD TS 6H KS 8S 9S 9C TH QS 7C 8D 7H QH 8H 7D TC JC JH 6S 8C 9D KC 6C JD", "pile": "QC", "wish": null, "penalty": 0, "turn": 0, "drawn": "QD", "said_mau": false, "passes": 0, "step": 1, "log": [], "direction": 1}, "invited": [], "invited_at": 0.0}',5,0,1772452883.0);
INSERT INTO "games" VALUES('b3ce1aa68b14962b','set_table',1,'{"asker": 1, "arrangement": {"places": [40, 41, null, 3, 4, 5, 6, 7, 8, 9, 10, 11], "layout": [3, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], false], "unsure": [4], "may_lack": false, "vocabulary": [], "is_unknown_deck": false}, "is_private": false, "is_from_a_photo": true, "is_for_claims": false, "reveal": 0, "takers": [1456074443980800020], "changes": 1, "changed_by": 1456074443980800020, "before": [{"places": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], "layout": [3, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], false], "unsure": [4], "may_lack": false, "vocabulary": [], "is_unknown_deck": false}, []]}',0,0,1772452883.0);
CREATE TABLE hidden_members (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "hidden_members" VALUES(1456074443980800014,1);
CREATE TABLE names (
	user_id BIGINT NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	PRIMARY KEY (user_id)
);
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
INSERT INTO "records" VALUES(1,'race','classic',1,1,1,NULL,NULL);
INSERT INTO "records" VALUES(1456074443980800020,'race','classic',1,0,0,NULL,NULL);
CREATE TABLE server_names (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "server_names" VALUES(1456074443980800014,1,'north');
INSERT INTO "server_names" VALUES(1456074443980800014,1456074443980800020,'south');
CREATE TABLE server_records (
	guild_id BIGINT NOT NULL, 
	period VARCHAR(10) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	user_id BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, period, kind, user_id)
);
INSERT INTO "server_records" VALUES(1456074443980800014,'all','race',1,1,1);
INSERT INTO "server_records" VALUES(1456074443980800014,'all','race',1456074443980800020,1,0);
INSERT INTO "server_records" VALUES(1456074443980800014,'2026-03-02','race',1,1,1);
INSERT INTO "server_records" VALUES(1456074443980800014,'2026-03-02','race',1456074443980800020,1,0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	colour_blind BOOLEAN NOT NULL, had_bot BOOLEAN DEFAULT 0 NOT NULL, house_rules JSON, language VARCHAR(16), left_at DOUBLE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800014,0,1,'{"base": "maumau", "owner": "server", "lowest": "6", "effects": {"7": "draw 2", "8": "skip", "J": "wild", "A": "play again", "K": "draw 4"}, "no_finish_on": ["J"], "wild_on_wild": false, "stacking": true, "play_after_penalty": true, "draw_until_fits": true, "say_mau": true, "dealt": 5, "dealt_to_two": 5}','de',NULL);
INSERT INTO "servers" VALUES(1456074443980800777,0,1,NULL,NULL,1772452883.0);
CREATE TABLE users (
	user_id BIGINT NOT NULL, 
	colour_blind BOOLEAN NOT NULL, 
	turn_pings BOOLEAN NOT NULL, board_text BOOLEAN DEFAULT 0 NOT NULL, house_rules JSON, language VARCHAR(16), 
	PRIMARY KEY (user_id)
);
INSERT INTO "users" VALUES(1,0,0,0,'{"base": "basic", "owner": "user", "lowest": "2", "effects": {"A": "wild", "2": "draw 2"}, "no_finish_on": [], "wild_on_wild": true, "stacking": false, "play_after_penalty": false, "draw_until_fits": false, "say_mau": false, "dealt": 7, "dealt_to_two": 7}','de');
CREATE INDEX ix_games_moved_at ON games (moved_at);
CREATE INDEX ix_game_players_user_id ON game_players (user_id);
CREATE INDEX ix_daily_runs_day_seconds ON daily_runs (day, seconds);
CREATE INDEX ix_daily_members_user_id ON daily_members (user_id);
CREATE INDEX ix_daily_schedules_due_at ON daily_schedules (due_at);
CREATE INDEX ix_server_names_user_id ON server_names (user_id);
CREATE INDEX ix_server_records_user_id ON server_records (user_id);
CREATE INDEX ix_hidden_members_user_id ON hidden_members (user_id);
COMMIT;
