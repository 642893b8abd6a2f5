title = Spieleabend
pitch = Ein paar Spiele für alle, dann das Podest.
formula = Jede Runde bringt 1 Punkt, plus 1 für jede Person oder CPU, die du hinter dir lässt.

command =
    .night = Spieleabend: ein paar Spiele am Stück für den ganzen Kanal
    .start = Eröffne einen Spieleabend in diesem Kanal
    .rounds = Wie viele Spiele (Standard: { $rounds })
    .show = Hol das Brett des Abends oder der Runde nach unten
    .leave = Steig aus dem Abend aus. Deine Punkte bleiben
    .skip = Lass diese Runde aus (Host oder Mod)
    .end = Beende den Abend vorzeitig (Host oder Mod)
    .help = So läuft ein Spieleabend

button =
    .scores = Punkte
    .play = Spielen
    .host = Host
    .again = Nochmal

lobby =
    .pitch = **{ $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }**, alle gleichzeitig, aus diesen Spielen:
    .heading = Dabei: { $count } von { $most }
    .hostStarts = Drück **Dabei**. { $host } drückt **Start**, sobald alle da sind.
    .anyoneStarts = Drück **Dabei** und, wenn alle da sind, **Start**.
busy = ⚠️ { $count ->
        [one] { $games } läuft hier schon und wird ausgelassen, bis das Spiel endet.
       *[other] Diese Spiele laufen hier schon und werden so lange ausgelassen: { $games }.
    }

andMore = { $names } sowie { $more } weitere
line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
playing = Startklar: { $names }
away = 💤 Pausiert (zurück mit **Dabei**): { $names }
skipped = Runde { $round } wurde ausgelassen.
next = Runde { $round } von { $rounds }: { $game }
startsIn = { $wait } Pause: Los geht’s { $at }.
waitsForGame = Runde { $round } von { $rounds } beginnt, sobald eins dieser Spiele endet. Mods können in `/settings` eins beenden.
waitsForSwitch = Für Runde { $round } von { $rounds } fehlt ein Spiel. Mods können in `/settings` eins einschalten.

roundOn = Runde { $round } von { $rounds } läuft unten: **{ $game }**. **Spielen** holt das Brett her.
roundDone = Runde { $round } von { $rounds } ist vorbei: **{ $game }**. Gleich kommen die Punkte.
joinsAt = Ab Runde { $round } dabei: { $names }
joinFor = Drück „Dabei“ und spiel ab Runde { $round } mit.

late =
    .invited = Diese Runde begann ohne dich. Drück **Dabei** und spiel ab Runde { $round } mit.
    .seated = Ab Runde { $round } bist du automatisch dabei.
    .full = Der Abend ist voll. Wenn jemand geht, wird ein Platz frei.
    .lastRound = Das ist die letzte Runde. **Nochmal** unter dem Podest eröffnet den nächsten Abend.

champion = { $count ->
        [one] { $names } gewinnt den Abend!
       *[other] { $names } teilen sich den Sieg!
    }
runnerUp = **{ $names }** · { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
calledOff = Der Abend endete, bevor eine Runde gespielt war.
unranked =
    .stopped = Von der Moderation abgebrochen, daher ungewertet.
    .alone = Ein Abend wird ab zwei Personen gewertet.
    .tooShort = Mindestens die Hälfte der Runden fiel aus, daher ungewertet.

drawn =
    .number = { $number }
    .chart = Platz nach jeder Runde
alt =
    .podium = Ein Podest im Konfettiregen, darunter ein Diagramm aller Plätze nach jeder Runde.
    .line = Platz { $place }, Punkte: { $points }. Nach jeder Runde: { $places }.

own =
    .round = { $game }: Platz { $place }, +{ $points }
    .satOut = { $game }: nicht gespielt
    .none = Du hast heute Abend noch keine Punkte.

leaving =
    .ask = Aus dem Abend aussteigen? Deine Punkte bleiben, und du kannst zurückkommen.
    .askLast = Nur du bist noch da. Gehst du, endet der Abend. Wirklich gehen?
    .done = Du bist ausgestiegen. Deine Punkte bleiben, und **Dabei** bringt dich zurück.
    .doneInRound = Diese Runde kannst du noch beenden, dann bist du raus. **Dabei** bringt dich zurück.
    .doneInLobby = Du hast die Lobby des Abends verlassen.
    .doneLast = Du bist raus, und der Abend ist vorbei.

hosting =
    .menu = Du kannst eine Runde auslassen oder den Abend beenden. Ich frage vorher nach.
    .cancel = Zurück
    .skip = Auslassen
    .end = Beenden
    .askSkip = Runde { $round } für alle auslassen? Sie bringt keine Punkte.
    .askEnd = Den Abend für alle beenden? Fürs Podest zählen die bisher beendeten Runden.
    .nothingToSkip = Gerade läuft keine Runde, und keine steht an.
    .ended = Der Abend ist vorbei.
    .notYours = Nur { $host } als Host oder Mods können Runden auslassen oder den Abend beenden.

noNight = In diesem Kanal läuft kein Spieleabend. `/night start` eröffnet einen.
badRounds = Ein Abend hat 1 bis { $most } Runden.
refusal =
    .noGames = Alle Spiele für den Abend sind hier deaktiviert. Mods können das in `/settings` ändern.
    .roundOver = Die Runde ist schon vorbei, es wurde nichts ausgelassen.
    .over = Dieser Abend ist vorbei. **Nochmal** eröffnet einen neuen.
    .tooLate = Die letzte Runde läuft. **Nochmal** unter dem Podest eröffnet den nächsten Abend.

ranking =
    .rule = Meiste gewonnene Abende, dann meiste Podestplätze
    .howToJoin = Spiel mit anderen einen Abend: `/night start`.
    .line = { $wins } von { $nights ->
        [one] { $nights } Abend
       *[other] { $nights } Abenden
    } gewonnen · { $podiums ->
        [one] { $podiums } Podestplatz
       *[other] { $podiums } Podestplätze
    }

helpHeading =
    .points = Punkte
    .seats = Kommen und Gehen
    .host = Host
help =
    .course = Bis zu { $seats } Leute drücken einmal **Dabei**. Dann folgen { $rounds } Runden (1 bis { $most } mit `rounds`), jede ein Spiel, das alle gleichzeitig spielen. Ein Countdown erklärt die Regeln, und du bist automatisch dabei.
    .ranking = Wer die meisten Punkte hat, gewinnt. Der Abend zählt für `/leaderboard`, wenn mindestens zwei mitgespielt haben und mehr als die Hälfte der Runden beendet wurde.
    .seats = Mit **Dabei** spielst du ab der nächsten Runde mit. Mit `/night leave` steigst du aus und behältst deine Punkte. Spielst du eine Runde nicht zu Ende, setzt du aus, bis du **Dabei** drückst. `/night show` holt das Brett nach unten.
    .host = Wer den Abend eröffnet hat, kann **Host**, `/night skip` und `/night end` nutzen. Mods können das auch.
    .open = Abend eröffnen
