PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    program TEXT NOT NULL,
    played REAL NOT NULL,
    variant TEXT NOT NULL,
    result TEXT,
    is_over INTEGER NOT NULL,
    score INTEGER,
    had_help INTEGER NOT NULL,
    setup TEXT NOT NULL,
    record TEXT NOT NULL
, deal TEXT, kind TEXT NOT NULL DEFAULT '', origin INTEGER, is_late INTEGER NOT NULL DEFAULT 0, seconds REAL, moves INTEGER, winnings INTEGER, day INTEGER);
INSERT INTO "games" VALUES(1,'game24',1.79890726569269156459e+09,'2 rounds, 2 players, own cards',NULL,0,NULL,1,'{"seed": 0, "rules": {"chances": 3, "rounds": 2, "level": null, "any_hand": false, "own_cards": true, "highest": 13, "players": ["red", "\u0416\u0435\u043d\u044f"], "rival": null}}','deal 3H 4D AC 9S
time 1.25
1
time 2.5
A + B
E + C
F + D
time 3.75
2
time 5.0
hint
time 6.25
B + C
A * E
F + D
deal 4H QC 5H 8C
time 7.5
1
time 8.75
undo
time 10.0
2
time 11.25
A + B','3H 4D AC 9S','practice',NULL,0,11.25,7,NULL,NULL);
INSERT INTO "games" VALUES(2,'game24',1.79890726575736594199e+09,'2 rounds, 3 chances, fast rival, up to 9','lost',1,NULL,0,'{"seed": 3, "rules": {"chances": 3, "rounds": 2, "level": null, "any_hand": false, "own_cards": false, "highest": 9, "players": [], "rival": "fast"}}','deal 2S 5D 4S 2H
time 1.25
A + B
time 101.5
rival 6.8
deal AC 9D 9C 6H
time 102.75
solve','2S 5D 4S 2H','',NULL,0,102.75,1,NULL,NULL);
INSERT INTO "games" VALUES(3,'rummy',1.79890726615788555144e+09,'steady, 1 joker, 2 rounds',NULL,0,55,1,'{"seed": 5, "deck": "JD 4C 9H 8D 10C 2D 3H AC 9C 8S 5S 4D QH AD 6D 3D 2C KH JH QC 7H QS 7C 5C JK 10D 10S 4H 5D 3S QD 6H KD 6C AS 8H AH JS 7S 10H 7D 5H KS 3C 4S 9D 2H 6S JC 9S 2S KC 8C", "rules": {"ace_high": false, "jokers": 1, "rounds": 2}, "opponent": "steady"}','hint
pack
throw 2C
discard
throw AC
pack
throw 3H
pack
throw 2C
pack
throw 9H
pack
throw QC
discard
throw 5S
pack
throw KH
pack
throw 4H
pack
throw AD
pack
throw 3S
pack
throw QD
discard
throw JH
pack
throw 6H
pack
throw 6D
deal 5C 6D QS AD 9D 4S 10C QD 10S 9C 2D 10H KC 3C 3D JC 2H 8H QH 5H AC 7S JS 2S QC JD KH 8D JK 6S 8C 7H KS 4C 4D AS 4H 6H JH 8S 7C KD 2C 3S 5S 10D 9S 6C AH 5D 7D 3H 9H
pack
throw 5C
pack','JD 4C 9H 8D 10C 2D 3H AC 9C 8S 5S 4D QH AD 6D 3D 2C KH JH QC 7H QS 7C 5C JK 10D 10S 4H 5D 3S QD 6H KD 6C AS 8H AH JS 7S 10H 7D 5H KS 3C 4S 9D 2H 6S JC 9S 2S KC 8C','',NULL,0,22.5,8,NULL,NULL);
INSERT INTO "games" VALUES(4,'solitaire',1.79890726637383294109e+09,'draw 3, 3 passes, vegas',NULL,0,-37,1,'{"seed": 42, "deck": "6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S KH 4D 10D KS 7H 5S 4C 3D 5D JS 9C 8S 3H 7S AC 5H 10S 9D KD AH 2C JC KC 2S QD 8H 4S 8D 10H QS 6D 4H 3S 6C 10C JH AD 2H 8C", "rules": {"draw": 3, "passes": 3, "scoring": "vegas"}, "only": "winnable"}','3
3
1 AC, 1 2C, 1 AH
hint
2 6S 2
undo 2
redo 1
3','6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S KH 4D 10D KS 7H 5S 4C 3D 5D JS 9C 8S 3H 7S AC 5H 10S 9D KD AH 2C JC KC 2S QD 8H 4S 8D 10H QS 6D 4H 3S 6C 10C JH AD 2H 8C','winnable',NULL,0,11.25,6,-37,NULL);
INSERT INTO "games" VALUES(5,'solitaire',1.79890726638578820227e+09,'draw 3, 3 passes, vegas',NULL,0,-37,1,'{"seed": 42, "deck": "6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S KH 4D 10D KS 7H 5S 4C 3D 5D JS 9C 8S 3H 7S AC 5H 10S 9D KD AH 2C JC KC 2S QD 8H 4S 8D 10H QS 6D 4H 3S 6C 10C JH AD 2H 8C", "rules": {"draw": 3, "passes": 3, "scoring": "vegas"}, "only": "winnable"}','3
3
1 AC, 1 2C, 1 AH
hint
2 6S 2
undo 2
redo 1
2 6S 2','6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S KH 4D 10D KS 7H 5S 4C 3D 5D JS 9C 8S 3H 7S AC 5H 10S 9D KD AH 2C JC KC 2S QD 8H 4S 8D 10H QS 6D 4H 3S 6C 10C JH AD 2H 8C','winnable',4,0,12.5,6,-37,NULL);
CREATE INDEX deals ON games (program, deal);
CREATE INDEX summaries ON games (program, number, played, variant, kind, origin, result, is_over, is_late, had_help, score, seconds, moves, winnings, day);
COMMIT;
