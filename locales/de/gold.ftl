title = Koboldgold
teamTitle = Koboldgold: Teamjagd
pitch = Finde das Koboldgold per Detektor.
difficulty =
    .easy = Leicht
    .medium = Mittel
    .classic = Klassisch
kind =
    .replay = nachgespielt
    .ranked = gewertet
    .unranked = ungewertet
button =
    .guess = Raten
    .history = Verlauf
    .review = Analyse
    .close = Schließen
    .easier = Auf { $difficulty }
    .playAgain = Nochmal
    .start = Jagd starten
    .replay = Nachspielen
tries = { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }

hunter = { $kind ->
        [team] Alle hier dürfen raten.
       *[solo] **{ $who }** ist auf der Jagd.
    }
story =
    .playing = Ein Kobold hat hier sein Gold versteckt, bei x, y und z von 0 bis { $most }. { hunter }
    .noClock = ⏳ **Noch { $left } Sekunden** ({ tries }). Keine Uhr läuft: Nur Raten kostet Zeit.
    .timeLeft = ⏳ **Noch { $left } Sekunden** ({ tries })
    .lastGuess = Letzter Tipp von **{ $who }**.
    .won = 🎉 **Glückwunsch!** **{ $who }** findet das Gold bei **{ $room }** in **{ $used } Sekunden**, mit **{ $left } Sekunden** Restzeit.
    .lost = 💨 **PUFF! Das Gold ist weg!** { $kind ->
        [team] Das Team hat **{ $used } Sekunden** gesucht.
       *[solo] **{ $who }** hat **{ $used } Sekunden** gesucht.
    } Es lag bei **{ $room }**.
    .quit = 🏳️ { $kind ->
        [team] Das Team
       *[solo] **{ $who }**
    } gab nach { $used } Sekunden auf. Das Gold lag bei **{ $room }**.
    .expired = 💤 { $kind ->
        [team] Das Team
       *[solo] **{ $who }**
    } kam nicht zurück, und der Kobold ist weitergezogen. Das Gold lag bei **{ $room }**.
    .stopped = 🛑 Diese Jagd wurde vorzeitig beendet und zählt nicht. Das Gold lag bei **{ $room }**.
gameId = Spiel-ID `{ $id }`: Andere können die Jagd mit `/gold start id:` nachspielen
signal = { FIXED($signal, digits: 1) }
distance = ca. { $away ->
        [one] **{ $away } Raum**
       *[other] **{ $away } Räume**
    } weg
reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ wärmer · { distance }
    .colder = 📡 **{ signal }** ▼ kälter · { distance }
    .same = 📡 **{ signal }** = gleich · { distance }
guessIn = 🧭 Such in **{ $ranges }**
choose =
    .first = 👉 Wähl unten einen der vier Räume. Du erfährst, wie weit das Gold weg ist, und wählst dann einen Raum in etwa dem Abstand.
    .later = 👉 Das Gold ist **{ $away }** von ★, deinem wärmsten Tipp. Welcher Raum ist etwa { $away } von ★?
    .alsoFrom = Zweiter Hinweis: Von Tipp #{ $number } ist das Gold { $away } entfernt.
distancesKey = So weit sind das Gold und jeder Raum von deinen Tipps.
par =
    .goal = ⛳ Par: { tries }.
    .under = ⛳ **{ tries }**: { $by } unter Par!
    .level = ⛳ **{ tries }**: genau Par!
    .over = ⛳ **{ tries }**: { $by } über Par ({ $par }).
column =
    .signal = Signal
    .away = Abst.
    .rooms = Räume
    .gain = Nutzen
remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = Gold!
    .outside = ✗
history =
    .title = 📜 Verlauf
    .key = ▲ wärmer als der Tipp davor · ▼ kälter · ★ am wärmsten
noGuess = In dieser Jagd wurde nicht geraten.

review =
    .title = 🔍 Analyse
    .key = Wie viele der { NUMBER($rooms) } **Räume** jeder Tipp übrig ließ und welchen Anteil er ausschloss (**Nutzen**).
    .outside = ✗ markiert einen Tipp außerhalb der Bereiche, der nicht treffen konnte.
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = Tipp { $number } brachte am meisten: Er schloss { PERCENT($gain) } der übrigen Räume aus.
    .perfect = Die genauen Signalwerte verraten noch mehr: Perfektes Spiel braucht 3 Versuche, selten 4.
    .offers = ✓ Den goldnächsten der vier Räume hast du **{ $hits } von { $count }** Mal gewählt. Sonst zeigt → ihn.

form =
    .first = Wo ist das Gold?
    .later = Am wärmsten: { $room } (ca. { $away } weg)
    .x = x (quer): { $range }
    .y = y (nach hinten): { $range }
    .z = z (nach oben): { $range }
    .allThree = x oder alle drei Zahlen mit Leerzeichen

drawn =
    .ready = bereit
    .first = Signal
    .warmer = wärmer
    .colder = kälter
    .same = gleich
    .found = GOLD!
    .timeLeft = noch { $left } s
alt =
    .building = Ein Gebäude mit { $size } mal { $size } mal { $size } Räumen und ein Detektor.
    .guess = Tipp { $number } von { $tries }, bei { $room }, ergibt { signal }.
    .gold = Das Gold lag bei { $room }.
    .offers = Vom wärmsten Tipp sind es { $away } bis zum Gold, und bis zu den angebotenen Räumen: { $distances }.
    .second = Vom zweitwärmsten sind es { $away } bis zum Gold, und bis zu diesen Räumen: { $distances }.

noHunt = Du hast hier keine laufende Jagd. `/gold start` beginnt eine.
dailyElsewhere = Du hast hier keine laufende Jagd. `/gold daily` holt deine Tagesjagd hierher.
notPlayed =
    .repeat = Dieser Tipp hat die Jagd schon beendet. `/gold start` beginnt eine neue.
    .tooLate = Die Teamjagd ist eben zu Ende gegangen. `/gold start` beginnt eine neue.
    .unclear = Nicht gespielt: Die letzte Jagd hier ist vorbei. `/gold show` holt deine andere.
refusal =
    .notYours = Diese Jagd gehört **{ $who }**. `/gold start` beginnt deine eigene.
    .othersTurn = Dein Anteil an den Versuchen ist verbraucht. Der Rest ist für dein Team reserviert. Wenn es noch { $wait } lang nicht rät, darfst du weitermachen.
    .teamStillOn = Andere jagen noch. Aufgeben darf daher nur, wer die Teamjagd gestartet hat.
    .notInTeam = Aufgeben darf nur, wer die Teamjagd gestartet oder mitgeraten hat.
    .over = Diese Jagd ist vorbei. `/gold start` beginnt eine neue.
    .notOver = Das geht erst nach der Jagd.
    .notWhole = „{ $typed }“ ist keine ganze Zahl: **{ $axis }** geht von 0 bis { $most }. Kein Versuch verbraucht.
    .outside = „{ $typed }“ liegt außerhalb: **{ $axis }** geht von 0 bis { $most }. Kein Versuch verbraucht.
    .notThree = „{ $typed }“? Gib drei Zahlen für x, y, z an, etwa `10 20 30`. Kein Versuch verbraucht.
    .conflict = „{ $typed }“ passt nicht zusammen. Bei drei Zahlen in x bleiben y und z leer.
    .alreadyTried = **{ $room }** war schon Tipp { $number }. Nimm einen neuen Raum in den Bereichen.
    .unknownId = Das ist keine Spiel-ID. Kopier die acht Zeichen vom Brett einer beendeten Jagd.
    .idOfOtherDifficulty = Diese Spiel-ID gehört zur Stufe **{ $difficulty }**. Lass zum Nachspielen `difficulty` weg.

ask =
    .switchTitle = Zu einer anderen Jagd wechseln?
    .switchFree = Du hast hier eine Jagd auf **{ $difficulty }**, noch ohne Tipp. Der Wechsel kostet nichts.
    .switchForfeit = Du hast hier eine Jagd auf **{ $difficulty }** (noch { tries }). Wechselst du, zählt sie als Niederlage.
    .switchTeam = Hier läuft eine Teamjagd auf **{ $difficulty }** (noch { tries }). Ein Wechsel beendet sie für alle.
    .switch = Wechseln
    .quitTitle = Diese Jagd aufgeben?
    .quitOwn = Deine Jagd auf **{ $difficulty }** steht weiter oben (noch { tries }).
    .quitElsewhere = Deine private Jagd auf **{ $difficulty }** war zuletzt in einem anderen Kanal (noch { tries }).
    .quitTeam = Die Teamjagd hat noch { tries }. Damit endet sie für alle.
    .stay = Weiterspielen
    .switched = Gewechselt: Deine neue Jagd steht unten.
    .gaveUp = Du hast aufgegeben.
    .gone = Diese Jagd ist schon vorbei.

ranking =
    .rule = Meiste Siege, dann wenigste Versuche pro Sieg
    .howToJoin = Spiel dafür mit `/gold start` eine eigene klassische Jagd zu Ende.
    .noWin = noch kein Sieg in { $hunts ->
        [one] { FIXED($hunts) } Jagd
       *[other] { FIXED($hunts) } Jagden
    }
    .onlyWin = **1 Sieg**, { tries }
    .wins = **{ $wins ->
        [one] { FIXED($wins) } Sieg
       *[other] { FIXED($wins) } Siege
    }**, im Schnitt { FIXED($mean, digits: 1) } Versuche
career =
    .next = Nächste Jagd: { $list }
    .triesOn = { tries } auf { $difficulty }

help =
    .title = 💰 Koboldgold: So wird gespielt
    .aim = Das Gold eines Kobolds liegt in einem Raum eines Gebäudes, bei irgendeinem x, y und z. Anfangs hast du 200 Sekunden, und jeder Versuch kostet 10. Eine echte Uhr läuft nicht, also überleg in Ruhe.
    .detector = Liegst du daneben, zeigt der Detektor `1000 × (1 − Abstand / (100√3))`: je kürzer die Luftlinie, desto näher an 1000. In kleineren Gebäuden ersetzt deren Größe die 100.
    .ranges = Das Brett zeigt mit drei Bereichen, wo das Gold noch sein kann. Dafür vergleicht es, welche Tipps wärmer waren als andere; die Bereiche schrumpfen also ab dem zweiten.
    .nextTime = Nach jedem Sieg hast du beim nächsten Mal einen Versuch weniger, nach jeder Niederlage einen mehr (4 bis 40).
    .commandsHeading = Befehle
    .commands =
        `/gold start` beginnt eine Jagd. Wähle dazu `difficulty`, eine `id` zum Nachspielen oder `team`, um die Versuche mit dem Kanal zu teilen.
        `/gold guess x y z` oder der Knopf **Raten** gibt einen Tipp ab.
        `/gold daily` ist die private Jagd des Tages.
        `/gold show` holt dein Brett wieder nach unten.
        `/gold quit` gibt auf. Nach dem ersten Tipp ist das eine Niederlage ohne Extraversuch. Dasselbe gilt, wenn eine Jagd 24 Stunden liegen bleibt.
    .tipHeading = Vier Räume zur Wahl
    .tip = Nach dem ersten Versuch ist einer der vier viel wärmer als jeder bisherige Tipp. In der Bildmitte steht dein wärmster Tipp ★, und das Gold liegt irgendwo auf dem Ring darum. Der gestrichelte Ring gehört zum zweitwärmsten. Am aussichtsreichsten ist also der Raum, der einem Schnittpunkt der Ringe am nächsten liegt.

command =
    .gold = Koboldgold: Finde mit dem Detektor das Gold des Kobolds
    .start = Beginne eine Jagd
    .difficulty = Die Größe des Gebäudes (Standard: Klassisch)
    .difficultyChoice = { $difficulty } (0 bis { $most })
    .id = Eine Spiel-ID zum Nachspielen
    .team = Teile die Versuche mit dem ganzen Kanal
    .guess = Tippe auf einen Raum; läuft noch keine Jagd, beginnt eine
    .axis = Der { $axis }-Wert des Raums, 0 bis 99 in einer klassischen Jagd
    .daily = Spiel die Jagd des Tages, ganz privat
    .show = Hol dein Brett wieder nach unten
    .quit = Gib deine Jagd auf
    .help = So wird gespielt
