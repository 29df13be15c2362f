BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE daily_boards (
	day DATE NOT NULL, 
	cards JSON NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_boards" VALUES('2026-03-01','[34, 62, 40, 54, 49, 17, 77, 26, 18, 9, 1, 68]');
INSERT INTO "daily_boards" VALUES('2026-03-02','[53, 39, 73, 47, 62, 59, 11, 79, 74, 50, 17, 27]');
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
INSERT INTO "daily_runs" VALUES(1,'2026-03-01','4651e01930dd4403',70.0,0,1);
INSERT INTO "daily_runs" VALUES(1,'2026-03-02','f6c8a9b88bee9ab2',NULL,0,1);
CREATE TABLE daily_schedules (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	zone VARCHAR(64) NOT NULL, 
	hour INTEGER NOT NULL, 
	due_at DOUBLE, 
	tried_day DATE, 
	posted_day DATE, 
	was_refused BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "daily_schedules" VALUES(1456074443980800013,1456074443980800016,'Europe/Berlin',23,1772488800.0,NULL,NULL,0);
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
	message_id BIGINT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_messages" VALUES('4e976b5f83ff2a3f',1456074443980800115);
CREATE TABLE game_players (
	game_id VARCHAR(32) NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_players" VALUES('4651e01930dd4403',1);
INSERT INTO "game_players" VALUES('f6c8a9b88bee9ab2',1);
INSERT INTO "game_players" VALUES('2950cade7bc2e302',1);
INSERT INTO "game_players" VALUES('ec1522a872f87e99',1);
INSERT INTO "game_players" VALUES('4e976b5f83ff2a3f',1);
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
INSERT INTO "games" VALUES('4651e01930dd4403','daily',1,'{"day": "2026-03-01", "is_seen": true, "mode": "daily", "starter": 1, "started_at": 1772366400.0, "table": [34, 62, 40, 54, 49, 17, 77, 26, 18, 9, 1, 68], "stock": [], "taken": [[1, [34, 77, 9]], [1, [34, 18, 68]], [1, [62, 40, 18]], [1, [62, 49, 9]], [1, [40, 54, 26]], [1, [54, 49, 17]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": 1772366470.0, "called_off": false}',19,1,1772366470.0);
INSERT INTO "games" VALUES('f6c8a9b88bee9ab2','daily',1,'{"day": "2026-03-02", "is_seen": true, "mode": "daily", "starter": 1, "started_at": 1772452870.0, "table": [53, 39, 73, 47, 62, 59, 11, 79, 74, 50, 17, 27], "stock": [], "taken": [[1, [53, 47, 50]]], "picks": [[1, [53]]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": null, "called_off": false}',5,0,1772452870.0);
INSERT INTO "games" VALUES('2950cade7bc2e302','race',1,'{"mode": "puzzle", "starter": 1, "started_at": 1772452871.0, "table": [1, 65, 62, 58, 68, 51, 48, 5, 9, 45, 77, 54], "stock": [], "taken": [[1, [1, 65, 45]], [1, [1, 68, 51]], [1, [65, 62, 77]], [1, [62, 58, 54]], [1, [51, 48, 45]], [1, [9, 45, 54]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": 1772452921.0, "called_off": false}',18,1,1772452921.0);
INSERT INTO "games" VALUES('ec1522a872f87e99','race',1,'{"mode": "chain", "starter": 1, "started_at": 1772452922.0, "table": [69, 20, 52, 77, 74, 39, 57, 32, 1, 64, 56, 17], "stock": [54, 4, 47, 26, 25, 18, 59, 42, 76, 48, 58, 79, 5, 53, 0, 24, 80, 29, 49, 23, 40, 30, 21, 50, 70, 7, 44, 22, 9, 62, 37, 65, 11, 72, 46, 27, 71, 60, 61, 35, 13, 8, 67, 36, 75, 55, 43, 10, 15, 6, 63, 31, 33, 14, 34, 19, 2, 3, 73, 28, 78, 51, 41, 12, 68, 45], "taken": [[1, [66, 38, 16]]], "picks": [[1, []]], "locked_until": [], "misses": 0, "hint": [], "hinted": false, "ended_at": null, "called_off": false}',3,0,1772452922.0);
INSERT INTO "games" VALUES('4e976b5f83ff2a3f','maumau',1,'{"rules": "maumau", "seats": [[1, false, 0], [null, false, 0]], "moved_at": 1772452923.0, "deal": {"hands": ["8H AS QD 9H 8S QS", "QC TS"], "stock": "7H TC KS TD QH 7C 9C KH JC 7S JD 9S 8C AC TH KC AH AD JH", "pile": "KD JS 8D 7D 9D", "wish": null, "penalty": 0, "turn": 0, "drawn": null, "said_mau": false, "passes": 0, "step": 5, "log": [[0, "played", "JS", "D", 0], [1, "played", "8D", null, 0], [0, "skipped", "8D", null, 0], [1, "played", "7D", null, 0], [0, "paid", "7D", null, 2], [1, "played", "9D", null, 0]]}}',3,0,1772452923.0);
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
INSERT INTO "records" VALUES(1,'race','puzzle',1,0,6,50.0,NULL);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	colour_blind BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800013,0);
CREATE TABLE users (
	user_id BIGINT NOT NULL, 
	colour_blind BOOLEAN NOT NULL, 
	turn_pings BOOLEAN NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "users" VALUES(1,0,1);
CREATE INDEX ix_games_moved_at ON games (moved_at);
CREATE INDEX ix_game_players_user_id ON game_players (user_id);
CREATE INDEX ix_daily_runs_day_seconds ON daily_runs (day, seconds);
CREATE INDEX ix_daily_members_user_id ON daily_members (user_id);
CREATE INDEX ix_daily_schedules_due_at ON daily_schedules (due_at);
COMMIT;
