title = Spieleabend
pitch = Ein paar Spiele für alle, dann das Podest.
formula = Jede Runde bringt 1 Punkt, plus 1 für jede Person oder CPU, die du hinter dir lässt.

command =
    .night = Spieleabend: ein paar Spiele am Stück für den ganzen Kanal
    .start = Eröffne einen Spieleabend in diesem Kanal
    .rounds = Wie viele Spiele (Standard: { $rounds })
    .teams = In wie viele Teams aufgeteilt wird (Standard: keine)
    .show = Hol das Brett des Abends oder der Runde nach unten
    .leave = Steig aus dem Abend aus. Deine Punkte bleiben
    .skip = Lass diese Runde aus (Host oder Mod)
    .end = Beende den Abend vorzeitig (Host oder Mod)
    .schedule = Plane einen Abend mit Tag und Uhrzeit (Server verwalten oder Events verwalten)
    .day = Etwa Freitag, morgen oder 2031-03-14
    .time = In der Zeitzone des Servers, etwa 20:00 oder 20 Uhr
    .weekly = Jede Woche wiederholen (Standard: aus)
    .channel = Wo gespielt wird (Standard: dieser Kanal)
    .public = Dem ganzen Server zeigen (Standard: nur, wenn alle den Kanal sehen)
    .list = Die geplanten Abende. Mods können hier einen absagen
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
    .teams = In **{ $teams } Teams**, die ich einteile.
    .heading = Dabei: { $count } von { $most }
    .startsAt = Drück **Dabei**. Es geht automatisch um { $time } los, { $at }.

team =
    .suns = Sonnen
    .moons = Monde
    .bolts = Blitze
    .waves = Wellen
findTeam = „Punkte“ zeigt dein Team.
line =
    .first = **{ $name }** · { $points }
    .later = **{ $name }** · { $points } (+{ $gain })
    .small = { $place }. { $name } **{ $points }**
    .team = **{ $team }** · { FIXED($points, digits: 1) }
findPlace = { $count } spielen mit. **Punkte** zeigt alle Plätze, auch deinen.
playing = Startklar: { $names }
away = 💤 Pausiert (zurück mit **Dabei**): { $names }
skipped = Runde { $round } wurde ausgelassen.
unscored = Runde { $round } wurde abgebrochen und bringt keine Punkte.
forfeited = Ans Ende gesetzt, weil beim Mitspielen Host-Rechte genutzt wurden: { $names }
newHost = { $host } ist jetzt Host.
inHeats = Gespielt wird in mehreren Läufen. Drück **Spielen**, wenn es losgeht. Die Punkte werden auf das ganze Feld umgerechnet.
next = Runde { $round } von { $rounds }: { $game }
startsIn = Automatischer Start: { $at }
waitsForSwitch = Für Runde { $round } von { $rounds } fehlt ein Spiel. Mods können in `/settings` eins einschalten.

roundOn = Runde { $round } von { $rounds } läuft unten: **{ $game }**. **Spielen** holt das Brett her.
roundDone = Runde { $round } von { $rounds } ist vorbei: **{ $game }**. Gleich kommen die Punkte.
endsAfterRound = Nach dieser Runde endet der Abend.
openPad = 👉 **Spielen** öffnet deine Steuerung.
heat =
    .open = Lauf { $heat }: im Gange
    .ledBy = Lauf { $heat }: **{ $name }** führt, { $has }/{ $needs }
    .tied = Lauf { $heat }: Gleichstand, { $has }/{ $needs }
    .won = Lauf { $heat }: 🏁 **{ $name }** siegt
    .over = Lauf { $heat }: vorbei
joinsAt = Ab Runde { $round } dabei: { $names }
joinFor = Drück „Dabei“ und spiel ab Runde { $round } mit.
full = Alle Plätze sind belegt. Drück „Dabei“, um auf einen zu warten.

late =
    .invited = Du bist in dieser Runde nicht dabei. Drück **Dabei** und spiel ab Runde { $round } mit.
    .seated = Ab Runde { $round } bist du automatisch dabei.
    .lastRound = Das ist die letzte Runde. **Nochmal** unter dem Podest eröffnet den nächsten Abend.

champion = { $count ->
        [one] { $names } gewinnt den Abend!
       *[other] { $names } teilen sich den Sieg!
    }
teamChampion = { $count ->
        [one] Die { $teams } gewinnen den Abend!
       *[other] { $teams } teilen sich den Sieg!
    }
teamPoints = Pro Runde bekommt ein Team den Schnitt derer, die sie gespielt haben.
bestPlayers = Die Besten:
onPodium = **{ $names }** · { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
calledOff = Der Abend endete, ohne dass jemand in der Wertung steht.
tooFewCame = Abgesagt, weil weniger als zwei Leute kamen.
cutShort = Vorzeitig beendet: { $played } von { $rounds } Runden gespielt.
unranked =
    .stopped = Abgebrochen, daher ungewertet.
    .allForfeited = Alle wurden ans Ende gesetzt, daher ohne Sieg und ungewertet.
    .alone = Ein Abend wird gewertet, sobald zwei Personen dieselbe Runde beenden.
    .tooShort = Mindestens die Hälfte der Runden fiel aus, daher ungewertet.

drawn =
    .number = { $number }
    .tenths = { FIXED($number, digits: 1) }
    .chart = Platz nach jeder Runde
alt =
    .podium = Ein Podest im Konfettiregen, darunter ein Diagramm aller Plätze nach jeder Runde.
    .teams = Ein Podest im Konfettiregen, darunter ein Punktebalken für jedes Team ({ $bars }).
    .line = Platz { $place }, Punkte: { $points }. Nach jeder Runde: { $places }.

own =
    .round = { $game }: Platz { $place }, vor { $beaten } anderen, +{ $points }
    .satOut = { $game }: nicht gespielt
    .none = Du hast heute Abend noch keine Punkte.
    .notIn = In der nächsten Runde bist du nicht dabei. Drück **Dabei**, um mitzuspielen.
    .heatsOn = 🎉 Die Punkte kommen, wenn alle Läufe vorbei sind:
    .place = 🎉 Heute Abend liegst du auf { $place }, mit { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkten
    }.
    .team = Dein Team: **{ $team }**
    .teamPlaced = Dein Team: **{ $team }**, { $place }
    .heat = { $game }: Platz { $place } in deinem Lauf, +{ $points }

leaving =
    .ask = Aus dem Abend aussteigen? Deine Punkte bleiben.
    .askLast = Nur du bist noch da. Gehst du, endet der Abend. Wirklich gehen?
    .askQueued = Deinen Platz in der Warteschlange aufgeben?
    .done = Du bist ausgestiegen. Deine Punkte bleiben.
    .doneInRound = Nach dieser Runde bist du raus. Du kannst sie noch beenden, sofern nicht alle gehen.
    .wayBack = **Dabei** bringt dich zurück.
    .roundUnpaid = Verlässt du eine Runde, bringt sie dir nichts.
    .sitsOut = Du setzt dann aus, bis du auf dem Brett des Abends **Dabei** drückst.
    .doneInLobby = Du hast die Lobby des Abends verlassen.
    .doneLast = Du bist raus, und der Abend ist vorbei.

hosting =
    .menu = Du kannst jemanden entfernen, eine Runde auslassen oder den Abend beenden. Ich frage vorher nach.
    .removeMenu = Jemanden aus dem Abend entfernen
    .cancel = Zurück
    .skip = Auslassen
    .end = Beenden
    .askSkip = Runde { $round } für alle auslassen? Sie bringt keine Punkte.
    .askEnd = Den Abend für alle beenden? Für die Platzierung zählen die bisher beendeten Runden.
    .askRemove = **{ $name }** aus diesem Abend entfernen? Die Person behält ihre Punkte und darf die Runde beenden, kann aber nicht zurückkommen.
    .askReplace = Hier läuft der Abend eines Mitglieds. Beenden und deinen eröffnen?
    .costsPlace = ⚠️ Du spielst mit und landest dadurch auf dem letzten Platz. Mods, die nicht mitspielen, kostet es nichts.
    .removed = Die Person ist für diesen Abend raus.
    .replaced = Der andere Abend ist beendet, deiner ist eröffnet.
    .nothingToSkip = Gerade läuft keine Runde, und keine steht an.
    .ended = Der Abend ist vorbei.
    .notYours = Das können nur { $host } als Host und Mods.
    .moderatorsOnly = Dafür brauchst du die Berechtigung **Server verwalten** oder **Events verwalten**.

noNight = In diesem Kanal läuft kein Spieleabend. `/night start` eröffnet einen.
badRounds = Ein Abend hat 1 bis { $most } Runden.
badTeams = Ein Abend hat { $least } bis { $most } Teams oder gar keine.
refusal =
    .noGames = Alle Spiele für den Abend sind hier deaktiviert. Mods können das in `/settings` ändern.
    .roundOver = Die Runde ist schon vorbei, es wurde nichts ausgelassen.
    .hasFinisher = Jemand ist mit dieser Runde schon fertig, daher wird sie zu Ende gespielt. Es dauert nicht mehr lange.
    .removed = Du wurdest aus diesem Abend entfernt. Beim nächsten kannst du mitspielen.
    .notHere = Diese Person ist bei dem Abend nicht dabei.
    .startsByItself = Dieser Abend beginnt automatisch. Die Uhrzeit steht auf dem Brett.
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
    .teams = Teams und geplante Abende
    .host = Host
help =
    .course = Bis zu { $seats } Leute drücken einmal **Dabei**. Dann folgen { $rounds } Runden (1 bis { $most } mit `rounds`), jede ein Spiel, das alle gleichzeitig spielen. Ein Countdown erklärt die Regeln, und du bist automatisch dabei.
    .ranking = Wer die meisten Punkte hat, gewinnt. Der Abend zählt für `/leaderboard`, wenn zwei dieselbe Runde beendet haben und mehr als die Hälfte der Runden beendet wurde.
    .seats = Mit **Dabei** spielst du ab der nächsten Runde mit oder kommst in die Warteschlange. Mit `/night leave` steigst du aus und behältst deine Punkte. Spielst du eine Runde nicht zu Ende, setzt du aus, bis du **Dabei** drückst. `/night show` holt das Brett nach unten.
    .teams = Mit `teams` teile ich alle in gleich große, gleich starke Teams ein. Pro Runde bekommt ein Team den Durchschnitt seiner Mitglieder. `/night schedule` plant einen Abend, `/night list` zeigt die kommenden.
    .host = Wer den Abend eröffnet hat, kann **Host**, `/night skip` und `/night end` nutzen. Mods können das auch. Wer dabei mitspielt und davon profitieren könnte, landet auf dem letzten Platz.
    .open = Abend eröffnen
