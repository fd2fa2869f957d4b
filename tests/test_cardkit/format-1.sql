PRAGMA user_version = 1;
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
    );
INSERT INTO "games" VALUES(1,'game24',1.79888836552604365346e+09,'1 round, 3 chances','won',1,64,0,'{"seed": 0, "rules": {"chances": 3, "rounds": null, "level": null, "any_hand": false, "own_cards": true}}','deal 3H 4D AC 9S
B + C
A * E
F + D');
INSERT INTO "games" VALUES(2,'game24',1.79888836578722620005e+09,'3 rounds, 3 chances, any hand',NULL,0,NULL,1,'{"seed": 1, "rules": {"chances": 3, "rounds": 3, "level": null, "any_hand": true, "own_cards": false}}','deal 9S 9C 2C 4H
hint
impossible
A + B
undo
A * B
restart
solve
deal 3D 8H 7D 2S
C - D');
INSERT INTO "games" VALUES(3,'rummy',1.79888836659142851829e+09,'classic',NULL,0,NULL,1,'{"seed": 5, "deck": "7D 10D 3H 7H AD 9C KD 9H 7S 4D 3D JH KH 4S 2D AC QH 8C 10S 4C JS 6C 3C 6H JC 9S 4H 5D KS JD 2S QD 5C KC 8H AH 9D 6S 10H 6D 5H QS 2C 3S 8D 2H 5S 10C 8S AS QC 7C", "rules": {"ace_high": false, "jokers": 0}, "opponent": "classic"}','hint
pack
throw 6C
pack
throw 10D
pack
throw 6H
pack
throw AC
pack
throw 9S
pack
throw 3C
pack
throw 5D
pack
throw KS
pack
throw JD
pack
throw 2S
pack
throw QD
pack
throw 5C
pack
throw KC
pack
throw JC
pack
throw AH
pack
throw 9D
pack
throw 6S
pack
throw 9C
pack
throw 6D
pack
throw 8C
pack
throw QS
pack
throw 5H
pack
throw 3S
pack
throw 8D
pack
throw 2H
pack
throw 2C
pack
throw 10C
pack
throw 8S
pack
throw AS
pack
throw QC
pack
throw 7C
restock JS AC 2C 3S 9C 8D AS 5C 3C JC QD 9S QS 2S KC 6H AH 5H 2H 6C JD 8C 5D 8S 9D KS 10C 6S 10D 6D QC
pack
throw JS');
INSERT INTO "games" VALUES(4,'solitaire',1.79888836694607949255e+09,'draw 1, 3 passes',NULL,0,10,1,'{"seed": 42, "deck": "6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S KH 4D 10D KS 7H 5S 4C 3D 5D JS 9C 8S 3H 7S AC 5H 10S 9D KD AH 2C JC KC 2S QD 8H 4S 8D 10H QS 6D 4H 3S 6C 10C JH AD 2H 8C", "rules": {"draw": 1, "passes": 3, "scoring": "standard"}}','1 AC
hint
2 6S 2
3
3
undo 2
redo 1');
CREATE INDEX summaries ON games (program, played, variant, result, is_over, score, had_help);
COMMIT;
