title = Gruft des Grauuuens
pitch = Gold schnappen, Monster meiden, raus!
banner = GRUFT DES GRAUUUENS
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes } min { $seconds } s

heat =
    .title = Gruftrennen
    .rules =
        Finde deine Figur und renn mit den Pfeilen zum Gold.
        Wer zuerst mit genug am Ausgang ist, gewinnt. Danach zählt das Gold.

creature =
    .fox = Fuchs
    .toad = Kröte
    .kraken = Krake
    .skull = Schädel
    .owl = Eule
    .crab = Krabbe
    .rabbit = Hase
    .unicorn = Einhorn
    .bee = Biene
    .whale = Wal
    .mushroom = Pilz
    .zebra = Zebra
    .imp = Teufel
    .dragon = Drache
    .lion = Löwe
    .alien = Alien
    .jack = Kürbis
    .hedgehog = Igel
    .vampire = Vampir
    .quail = Küken
    .penguin = Pinguin
    .butterfly = Falter
    .pig = Schwein
    .cactus = Kaktus
    .rainbow = Regenbogen
bot = Bot { $creature }
ownedProgram = Bot von { $owner }
namedProgram = { $name } (Bot von { $owner })
program = Programm

button =
    .pickUp = Nehmen
    .look = Zoom
    .addBot = Bot dazu
    .removeBot = Bot raus

setting =
    .race = Rennen
    .team = Team-Raubzug
    .fog = Nebel
    .noFog = kein Nebel
    .classic = klassisch
    .easy = leichte Bots
    .normal = normale Bots
    .hard = starke Bots
    .customMap = eigene Karte, ungewertet

lobby =
    .race = { $gold ->
        [0] Erreiche zuerst einen Ausgang. Alle laufen gleichzeitig.
       *[other] Schnapp dir **{ $gold } Gold** und erreiche zuerst einen Ausgang. Alle laufen gleichzeitig.
    }
    .team = Sammelt gemeinsam genug Gold und flieht, bevor das Verlies einstürzt. Alle laufen gleichzeitig.
    .running = Per Pfeil **rennst** du bis zur nächsten Entscheidung und nimmst Münzen mit.
    .stepping = Ein Pfeil ist ein Schritt. Drück auf einer Münze **Nehmen**.
    .monster = Ein Monster jagt die Reichsten und beraubt alle in Reichweite. Du bist schneller.
    .seats = { $taken } von { $capacity ->
        [one] { $capacity } Platz
       *[other] { $capacity } Plätzen
    } belegt
goal =
    .race = { $target ->
        [0] Wer zuerst am Ausgang ist, gewinnt.
       *[other] Wer zuerst mit **{ $target } Gold** flieht, gewinnt.
    }
    .ready = { $count ->
        [1] { $who } hat das Gold: **zum Ausgang!**
       *[other] { $count } haben das Gold: **zum Ausgang!**
    }
    .team = Gold für die Ausgänge: **{ $gold } von { $target }**.
    .exitsOpen = **Die Ausgänge sind offen. Alle raus!**
deadline =
    .race = Zeit bis zum Schluss: { $time }.
    .team = Zeit bis zum Einsturz: **{ $time }**.
    .paused = Noch { $time }.
monster =
    .asleep = Das Monster erwacht in { $wait }.
    .waiting = Das Monster ist wach und lauert auf Gold.
    .resting = Das Monster ruht noch { $wait }.
    .close = **Das Monster ist nah: Lauf!**
    .hunts = Das Monster jagt { $who }
    .huntsYou = **Das Monster jagt dich!**
    .safe = { $who } wurde erwischt: { $wait } Schutz.
    .youAreSafe = Erwischt! Du bist { $wait } sicher.
findYourself = **Zoom** zeigt dir, wo du bist.
others = und { $count } weitere. **Zoom** zeigt deine Figur und dein Gold.
purse =
    .plain = { $who } { $gold } Gold
    .outOf = { $who } { $gold }/{ $target } Gold
note =
    .out = draußen
    .kept = dann { $arrows }
    .hunted = gejagt
    .safe = sicher
    .needsExit = **zum Ausgang!**
    .onCoin = **Münze: Nehmen**
    .hitWall = gegen die Wand
    .hitRaider = rempelt jemanden an
    .foundNothing = greift ins Leere
    .outIn = raus nach { $time }
    .unranked = ungewertet
    .quit = gilt als aufgegeben
news =
    .began = Das Tor kracht zu. Der Raubzug beginnt!
    .coinAppeared = Im Dunkeln glitzert etwas: Neues Gold ist da.
    .exitsOpened = **Ihr habt genug Gold. Rennt zum Ausgang!**
    .monsterWoke = Das Monster erwacht. Es jagt immer die Reichsten.
    .ended = Der Raubzug ist vorbei.
deed =
    .joined = { $who } ist dabei.
    .moved = { $who } macht einen Schritt.
    .ran = { $who } rennt.
    .caught = Das Monster erwischt { $who }: { $gold } Gold weg.
    .pickedUp = { $who } nimmt eine Münze und hat jetzt { $gold }.
    .escaped = { $who } ist draußen.
    .left = { $gold ->
        [0] { $who } geht.
        [one] { $who } geht und verliert { $gold } Münze.
       *[other] { $who } geht und verliert { $gold } Münzen.
    }
    .idled = { $gold ->
        [0] { $who } nickt ein und wird rausgetragen.
        [one] { $who } nickt ein, wird rausgetragen und verliert { $gold } Münze.
       *[other] { $who } nickt ein, wird rausgetragen und verliert { $gold } Münzen.
    }
    .hitWall = { $who } läuft gegen die Wand.
    .hitRaider = { $who } rempelt jemanden an.
    .foundNothing = { $who } greift ins Leere.
    .movedAside = { $who } steht im Weg und wird weggeschoben.

verdict =
    .stopped = Der Raubzug wurde abgebrochen und zählt nicht.
    .expired = Die Fackeln sind erloschen: Niemand kam zurück.
    .abandoned = Alle sind fort, und das Verlies behält sein Gold.
    .won = { $who } entkommt in { $time } und gewinnt!
    .timeUp = Die Zeit ist um, niemand gewinnt.
    .timeUpLed = Die Zeit ist um. { $others ->
        [0] { $who } gewinnt mit { $gold } Gold!
        [one] { $who } und noch jemand teilen sich den Sieg, mit { $gold } Gold!
       *[other] { $who } und { $others } weitere teilen sich den Sieg, mit { $gold } Gold!
    }
    .allOut = Der Trupp entkommt mit { $gold } Gold in { $time }!
    .someOut = Das Verlies ist eingestürzt. Entkommen: { $out } von { $party }.
    .nobodyOut = Das Verlies ist eingestürzt. Das Gold hat gereicht, aber niemand ist entkommen.
    .fellShort = Das Verlies ist eingestürzt. Gefundenes Gold: **{ $gold } von { $target }**.
unrankedWin =
    .customMap = Der Sieg ist ungewertet: Es war eine eigene Karte.
    .helped = Der Sieg ist ungewertet: Ein eigenes Programm war mit im Raubzug.
    .onlyPrograms = Der Sieg ist ungewertet: Programme zählen nicht als Gegner.
unrankedEscape =
    .late = Wer später dazukam, entkommt ungewertet.
    .cameBack = Wer ging und zurückkam, entkommt ungewertet.
    .noRival = Wer niemanden im Team hatte, der bis zum Schluss spielte, entkommt ungewertet.
    .customMap = Auf einer eigenen Karte ist die Flucht ungewertet.
    .helped = Wer ein eigenes Programm dabeihatte, entkommt ungewertet.
order =
    .rule = Bei gleichem Gold zählen die Schritte zum Ausgang: { $mark }
    .neverMoved = Nie bewegt: { $names }
    .own = Du landest auf { $place }.
    .unplaced = Du hast nicht durchgehend mitgespielt und wirst nicht platziert.
leftEarly = { $more ->
        [0] Früher gegangen: { $names }
       *[other] Früher gegangen: { $names } sowie { $more } weitere
    }

key =
    .gold = Gold
    .exit = Ausgang
    .unseen = unerkundet
    .monster = Monster
    .sleeper = Monster, schläft
    .wayOut = Weg nach draußen
    .offTheEdge = außer Sicht: { $emoji }
alt =
    .lobby = Der Trupp am Tor des Verlieses, { $count } an der Zahl.
    .map = Eine Verlieskarte mit { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } und { $exits ->
        [one] { $exits } Ausgang
       *[other] { $exits } Ausgängen
    }.
    .raider = { $creature }: Spalte { $column }, Zeile { $row }.
    .monster = Das Monster wacht in Zeile { $row }, Spalte { $column }.
    .sleeper = Das Monster schläft in Zeile { $row }, Spalte { $column }.
    .crowned = Mit Krone: { $creatures }.
    .closeUp = Nahansicht deiner Figur ({ $creature }): Spalte { $column }, Zeile { $row }. Freie Richtungen: { $ways }.
    .raiderFrom = { $creature }: { $where }.
    .monsterFrom = Zum Monster: { $where }.
compass =
    .N = Norden
    .S = Süden
    .E = Osten
    .W = Westen

controller =
    .still = Die Ansicht ändert sich nur, wenn du drückst.
    .rival = Stärkste Konkurrenz: { $purse }
    .you = Du bist { $who }
    .youPlaced = Du bist { $who }, { $place }
    .out = { $who }, du bist in Sicherheit!
    .paused = Pause. Drück einen Knopf, dann geht’s weiter.
    .pausedUntilStep = Pause. Mit einem Schritt geht’s weiter.
holding =
    .race = Du hast **{ $gold } Gold** und brauchst **noch { $needed }**.
    .team = Du hast **{ $gold } Gold**, ihr braucht **noch { $needed }**.
    .enough = Du hast **{ $gold } Gold**. **Ab zum Ausgang!**
advice =
    .onCoin = **Du stehst auf einer Münze: Nehmen!**
    .runOffCoin = Eine Münze! Jeder Pfeil nimmt sie mit.
    .kept = Du rennst noch. Danach: { $arrows }
    .onExit = Ein Ausgang. Komm mit genug Gold wieder.
    .hitWall = Du bist gegen die Wand gelaufen.
    .hitRaider = Du hast jemanden angerempelt.
    .foundNothing = Hier gibt es nichts zu nehmen.
    .movedAside = Du warst im Weg und wurdest weggeschoben.
    .nearestCoin = Nächste Münze: { $where }.
    .nearestExit = Nächster Ausgang: { $where }.
    .noCoin = Kein Weg zu Münzen bekannt. Sieh dich um!
    .noExit = Kein Weg hinaus bekannt. Sieh dich um!
leg =
    .N = { $steps } nördlich
    .S = { $steps } südlich
    .E = { $steps } östlich
    .W = { $steps } westlich
whoYouAre = Du bist { $who }, Startnummer **{ $seat }**.
leaving =
    .askLoss = Raubzug verlassen? Das zählt als Niederlage.
    .askFree = Raubzug verlassen? Das gilt nicht als Niederlage.
    .dropsGold = Du verlierst { $gold } Gold.
    .endsRaid = Sonst spielt niemand, also endet der Raubzug.
outside =
    .neverIn = Du bist nicht in diesem Raubzug. Drück **Dabei**, um hier mitzuspielen.
    .dozedLoss = Du hast { $seconds } Sekunden nichts getan und wurdest rausgetragen. Das ist eine Niederlage.
    .dozedFree = Du hast { $seconds } Sekunden nichts getan und wurdest rausgetragen. Das gilt nicht als Niederlage.
    .rejoinIn = Der Raubzug läuft weiter. In { $wait } bringt dich **Dabei** zurück, ohne Gold und ungewertet.
    .rejoin = Der Raubzug läuft weiter. **Dabei** bringt dich zurück, ohne Gold und ungewertet.
farewell =
    .lobby = Du hast den Trupp verlassen.
    .loss = Du hast den Raubzug verlassen. Das ist eine Niederlage.
    .free = Du hast den Raubzug verlassen. Das gilt nicht als Niederlage.
refusal =
    .over = Dieser Raubzug ist vorbei. Drück **Revanche** oder nutze `/dungeon start`.
    .notStarted = Der Raubzug läuft noch nicht. Er beginnt mit **Start**.
    .started = Der Raubzug hat schon begonnen.
    .notSeated = Du bist nicht in diesem Raubzug. Drück zuerst **Dabei**.
    .seated = Du bist schon in diesem Raubzug.
    .alreadyOut = Du bist in Sicherheit. Der Raubzug endet, wenn alle draußen sind.
    .noBots = Es gibt keinen Bot zum Entfernen.
    .full = Das Verlies ist voll ({ $capacity ->
        [one] { $capacity } Platz
       *[other] { $capacity } Plätze
    }). Warte auf einen Platz oder den nächsten Raubzug.
    .tooManyPrograms = Pro Person dürfen höchstens { $limit } Programme in einen Raubzug.

ranking =
    .rule = Höchste Spielstärke, dann meiste Rennsiege
    .howToJoin = Tritt mit `/dungeon start` gegen Bots oder Menschen an.
    .races = Spielstärke { FIXED($rating) } · { $wins } von { $races } Rennen gewonnen
    .teamEscapes = { $count }-mal im Team entkommen
    .best = entkommen in { $time }
    .classicBest = entkommen in { $time } (klassisch)
