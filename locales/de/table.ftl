cpu = CPU { $number }

button =
    .join = Dabei
    .start = Start
    .leave = Aufhören
    .rematch = Revanche
    .stay = Weiterspielen
    .standings = Plätze
    .higher = ▲ Höher
    .lower = ▼ Tiefer

lobby =
    .open = Wer mitspielen will, drückt **Dabei**. { $start }
    .hostStarts = { $host } drückt **Start**, sobald alle da sind.
    .anyoneStarts = Alle am Tisch dürfen **Start** drücken.

andMore = { $names } sowie { $more } weitere
queue = ⏳ In der Warteschlange: { $count }
ownPlace = **Platz { $place }** von { $count }
alsoTied = Dazu { $count } mehr auf diesem Platz.
page = Seite { $page } von { $pages }

walkover =
    .won = 🏆 { $who } gewinnt: Alle anderen sind gegangen.
    .tooEarly = { $rivals ->
        [one] Die Konkurrenz ging
       *[other] Alle anderen gingen
    } zu früh für einen gewerteten Sieg. { $who } verliert dadurch nichts.

unrankedWin =
    .late = Der Sieg ist ungewertet: später Einstieg.
    .cameBack = Der Sieg ist ungewertet: zwischendurch ausgestiegen.
    .noRival = Der Sieg ist ungewertet: Sonst spielte niemand von Anfang bis Ende.

refusal =
    .over = Dieses Spiel ist vorbei. Drück **Revanche** für ein neues.
    .notStarted = Das Spiel läuft noch nicht. Mit **Dabei** nimmst du Platz, mit **Start** geht’s los.
    .started = Dieses Spiel hat schon begonnen.
    .tooLate = Das Spiel läuft und nimmt niemanden mehr auf. Beim nächsten kannst du mitspielen.
    .seated = Du sitzt schon an diesem Tisch.
    .seatedInCrowd = ✅ Du bist dabei.
    .queued = ⏳ Alle Plätze sind belegt. Du bist Nummer { $place } in der Warteschlange und rückst nach, wenn einer frei wird.
    .leftQueue = Du hast die Warteschlange verlassen.
    .joinFirst = Du sitzt noch nicht an diesem Tisch. Drück **Dabei**.
    .watching = Du bist nicht in diesem Spiel. Beim nächsten kannst du mitspielen.
    .hasLeft = Du hast dieses Spiel verlassen. Beim nächsten kannst du mitspielen.
    .full = Dieser Tisch hat { $capacity ->
        [one] { $capacity } Platz
       *[other] { $capacity } Plätze
    } und ist voll.
    .notHost = Das entscheidet { $host } als Host. Dauert es zu lange, dürfen es alle am Tisch.
    .rejoinTooSoon = Du bist gerade erst gegangen. In { $wait } kannst du wieder einsteigen.
